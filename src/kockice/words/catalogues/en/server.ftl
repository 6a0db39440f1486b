### The server: its refusals, and the commands that run it.

## Requests

server-no-page = There is nothing at this address.
server-wrong-method = This address does not take that kind of request.
server-not-json = The request must be a JSON object, sent as application/json.
server-wrong-field = The field “{ $field }” is wrong: { $cause }.
server-broken-off = The request broke off before its end.
server-too-large = The request is too large: the limit is { $limit }.
server-too-often =
    Too many { $kind ->
        [tables] new tables
        [sockets] connections
        [moves] moves
        [reads] reads
        [records] records
        [stored] KiB of records
        [solving] questions for the coach
       *[papers] requests for rules, sheets, links and corrections
    } from this address: the limit is { $most } a minute. Wait a little.
server-many-sockets = Too many open connections from this address: the limit is { $most }.
server-unknown-host = This server does not answer to the name “{ $host }”. Its operator can add the name to KOCKICE_HOSTS.
server-other-site = A page of another site can't use this server.
server-database-down = The server's database is not answering. No earlier move is lost; try again in a moment.

## Tables

server-unknown-game = This server has no game “{ $typed }”. It has { $known }.
server-game-twice = { $file }: there is a game of that name already. Rename the file.
server-what-seat = A seat has a "name", or a "bot", or is "open".
server-no-table = There is no such table. Check the link.
server-no-seat = There is no such seat. They count from 0 to { $last }.
server-table-full = All the seats are taken, but you can watch.
server-no-key = This needs a seat's key: Authorization: Bearer KEY.
server-wrong-key = This key holds no seat at this table.
server-creator-only = Only the one who made the table can do this.
server-nobody-to-return = No person has sat here, so there is nobody to give the seat back to.
server-no-coaching = This table plays without hints. Advice and the review come when the game ends.
server-not-finished = A rematch comes after the end of the game.

## Moves

server-stale = The table has moved on in the meantime, to version { $version }.
server-not-begun = The game begins when every seat is taken.
server-not-your-turn = It is not your turn. To move: { $name }.
server-not-your-seat = That is another player's sheet: { $name }.
server-keep-or-box = A move is either "keep" or "box".
server-dice-or-box = With real dice the server throws none: give "dice", or "box" and "points".
server-real-dice-only = That is only for a table with real dice.
server-no-undo = There is nothing to undo. A write can be taken back until the next throw.
server-same-entry = That is what is written there already.
server-many-corrections = This table has reached its limit of corrections: { $most }.
server-many-changes = This table has reached its limit of changes: { $most }.
server-joker = These five alike are a joker, and may go into any open box.
server-joker-in-columns = These five alike are a joker, which may go only into the boxes offered.
server-many-claims = This table has reached its limit of requests for a seat: { $most }. Its creator can still send you a new link.
server-claim-answered = That request for a seat has been answered, or another has taken its place.
server-creator-only-yet = Only the one who made the table can do this now. Any player can in { $seconds } s.
server-key-used = This key has made another table. Draw a new key for each.
server-damaged = Some of this table's stored moves are lost or unreadable, so it can't go on. Its record can still be downloaded, as far as the damage. The server's operator may have a backup.
server-damaged-whole = This table is damaged from its very start, so not even its record is left. The server's operator may have a backup.
server-record-breaks-off = The record breaks off here: the table's later moves are lost or unreadable.
server-database-damaged = The server's database is damaged, and some moves may be lost. Tell its operator.
server-nothing-written = Nothing is written in { $box } yet.
server-away = The computer plays for { $name }. Take the seat back first.
server-what-correction = A correction needs "points", "to" or "to_seat". To erase the entry, give "points": null.
server-no-column = There is no such column. They count from 0 to { $last }.
server-no-announcing = On a score pad an announced box is simply written.
server-sealed = Not before the contest closes. Until then a game shows only to its player, and has no review.
server-queued = Waiting for the coach, who is busy with others
server-doing =
    { $queue ->
        [solves] Getting the coach ready for these rules. The very first time takes up to a minute
        [learning] The coach is learning this sheet
        [odds] Playing through many games
        [puzzles] Looking for a puzzle
        [reviews] Going over the game
        [long-reviews] Going over the game
        [endgames] Solving the endgame
       *[other] The coach is thinking
    }

## What was taken back

undone-entry = Taken back: { $name }, { $box } { $points }
undone-announcement = Taken back: { $name }, the announcement
undone-dice = Taken back: { $name }, the dice
undone-erasure = Taken back: { $name }, erasing { $box }
undone-correction = Taken back: { $name }, correcting { $box }
undone-extra = Taken back: { $name }, the extra
undone-added = Taken back: adding { $name }
undone-renamed = Taken back: the new name { $name }
undone-removed = Taken back: removing { $name }
undone-copy = Taken back: the last change
undone-order = Taken back: the new order
undone-resigned = Taken back: { $name }, resigning
undone-end = Taken back: ending the game

## kockice serve

serve-help-host = The address to listen on; 127.0.0.1 unless given.
serve-help-port = The port; 5656 unless given. With 0, any free one.
serve-help-db = The database, as sqlite:///FILE or postgresql://USER@HOST/NAME. Unless given, a file among the saved games.
serve-help-workers = How many processes serve; 1 unless given.
serve-help-lan = Open to the home network, and show the address with a QR code.
serve-help-open = Open the page in the browser.
serve-epilog = To play with phones on the same Wi-Fi: kockice serve --lan

serve-running = Kockice is running at { $url }
serve-for-friends = Friends on the same network open { $url }
serve-only-here = Only this computer can reach it. To let in phones at home, use the button in a table's invitation, or start it with --lan.
serve-no-network = This computer is on no network, so other devices can't reach it yet.
serve-rules-folder = Rule files put in { $folder } appear as games.
serve-how-to-stop = Ctrl-C stops it. Every game is saved.

serve-port-taken = Port { $port } is taken. If Kockice is running already, it is at { $url }; else choose another port with --port.
serve-cannot-listen = Can't listen at { $url }: { $cause }. --host takes an address of this computer.
serve-not-a-number = { $variable } must be a number, 0 or more, and not “{ $typed }”.
serve-not-a-database = --db takes sqlite:///FILE or postgresql://USER@HOST/NAME.
serve-needs-postgres-extra = PostgreSQL needs its driver: pip install "kockice[postgres]"
serve-cannot-open = Can't open the database { $database }: { $cause }
serve-newer-database = The database { $database } is from a newer release of Kockice, and was left untouched. Upgrade Kockice to use it.
serve-old-sqlite = This Python has SQLite { $found }, and Kockice needs 3.35 or newer. Install a newer Python, or use PostgreSQL with --db.
serve-other-addresses = If phones can't open that, try this computer's other networks: { $urls }

## kockice backup

backup-help-file = The backup: a new file, or with --restore the one to read.
backup-help-restore = Copy the games from the file into an empty database.
backup-epilog = Nothing is ever overwritten. For example: kockice backup games.sqlite

backup-made =
    Copied { $count } { $count ->
        [one] game
       *[other] games
    } to { $path }
backup-restored =
    Restored { $count } { $count ->
        [one] game
       *[other] games
    } from { $path }

backup-file-exists = { $path } exists already, and was left as it is. Give the backup a new name, or add --restore to read from it.
backup-no-games = There is no database of Kockice at { $database }. Check the name; --db gives the server's database.
backup-not-empty = The database { $database } is in use, and was left as it is. Restore into a new one: give it with --db, or move this one away.
backup-failed = Nothing was copied: { $cause }. Check the file's folder and the database.
backup-unreadable = Some rows of “{ $name }” could not be read. All the others were copied.
backup-damaged-table = Table { $table } is damaged at version { $version }. Its record up to there is safe.
server-not-a-challenge = This link was cut short or altered. Ask your friend to send it again, and open all of it.
server-no-challenge = Only a game that one player finished with dice on the screen, and that can be played again alone, makes a challenge.
server-own-machine-only = Only a browser on the computer that runs Kockice can let in the home network, and only if it was started with no host or workers of its own.
