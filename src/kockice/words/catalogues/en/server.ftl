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
