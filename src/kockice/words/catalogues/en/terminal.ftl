### The commands: their help and their output.

## The program

cli-about = Kockice: General, Jahta, Jatzi, Američki Jamb and Jamb, with a solver for a coach.
cli-usage = Usage: { $usage }
cli-more = With no command, the game opens in your browser. More on each: kockice play --help
cli-placeholder =
    { $name ->
        [RULE] KEY=VALUE
       *[other] { $name }
    }

## Commands

cli-about-play = Play a game in the terminal, with virtual dice or your own.
cli-about-serve = Serve the game to browsers, on this computer or the home network.
cli-about-rules = Explain a game and its house rules, with examples.
cli-about-sheet = Write blank sheets to print, as a PDF.
cli-about-score = Say what dice are worth in each box, and why.
cli-about-replay = Check the record of a game and show its sheets.
cli-about-advise = Rank every move in a position, best first.
cli-about-review = Split a recorded game into par, luck and skill.
cli-about-solve = Work out the mean score of perfect play.
cli-about-simulate = Let computer opponents play many games.
cli-about-verify = Check from a record that a table's dice were fair.
cli-about-backup = Copy a server's games, even while it runs.

## Arguments and options that commands share

cli-game = general, jahta, jatzi, jahtzee, jamb, or the path of a rule file.
cli-dice = The dice in any order: 11126 or 1 1 1 2 6.
cli-record-or-sheet = One or more records, or a spreadsheet: CSV, .xlsx or .ods.
cli-game-of-file = The game, for a file that names none.
cli-record = The record of a game.
cli-rule = A house rule, such as columns=2. May be repeated; kockice rules lists them.
cli-json = Answer in JSON, for other programs.
cli-seed = The same number always gives the same dice.
cli-lang = en, es, sr-Latn or sr-Cyrl. The system's language unless given.
cli-help = Show this help.
cli-version = Show the version.

## Usage errors

cli-misuse = { $cause } See: kockice { $command } --help
cli-unknown-command = There is no command “{ $typed }”. Choose { $known }.
cli-unknown-option = There is no option { $typed }.
cli-extra-argument = “{ $typed }” is one argument too many.
cli-needs-value = The option { $option } needs a value.
cli-takes-no-value = The option { $option } takes no value.
cli-missing = { $what } is missing.
cli-bad-value = Bad value: { $cause }
cli-not-a-number = { $option } can't be “{ $typed }”. Give a whole number from { $low } to { $high }.
cli-unwritable = The file { $path } can't be written: { $cause }.
cli-about-pad = Write the app, which plays on a phone with no server.
cli-about-guide = Work out one sheet of strategy for a game and its house rules.
cli-about-odds = Give the chance of every total that perfect play can make.

## Scores

terminal-score-throw = Which throw of the turn this is; 3 unless given. The first is served.
terminal-score-epilog = With - for the dice, hands are read from standard input and answered, a line each.
terminal-score-wins = Big General: five alike, served, win the game on the spot.

## Sheets and results

terminal-subtotal = Subtotal
terminal-bonus = Bonus { $at }+
terminal-extra = Extra
terminal-column = Column
terminal-total = Total
terminal-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
terminal-winner = { $name } wins with { terminal-points }.
terminal-tie = { $names } share the win with { terminal-points }.
terminal-alone = { $name } finishes with { terminal-points }.
terminal-big-general = Big General! { $name } wins on the spot with { $dice }, served.
terminal-unfinished = Unfinished: round { $round } of { $rounds }, { $name } to play.

## kockice rules

terminal-rules-more = For a game's rules and house rules: kockice rules general
terminal-rules-need-game = A house rule needs a game, as in: kockice rules jatzi --rule columns=2
terminal-rules-agreed = Agreed at this table
terminal-house = House rules
terminal-house-how = Those marked * are in force. Ask for another with --rule KEY=VALUE.
terminal-house-amounts = Numbers that can be changed:

## kockice sheet

terminal-sheet-output = The PDF file to write.
terminal-sheet-player = A name to print on the sheet. May be repeated.
terminal-sheet-not-pdf = { $path } exists and is no PDF, so it is left alone. Choose another name.
terminal-sheet-blank = The sheet's font lacks these letters, so room is left to write them by hand: { $letters }
terminal-sheet-written = The sheets are in { $path }, ready to print.
terminal-resigned = { $name } resigned.
terminal-ended = The game was ended early.
terminal-numbers = Numbers
terminal-difference = Difference
terminal-figures = Figures
terminal-house-kinds = Kinds of column, for a list like columns=down,free,up:
terminal-pad-files = Rule files to offer beside the shipped games.
terminal-pad-output = The folder to write: a new one, or one with an earlier app.
terminal-pad-not-empty = { $path } holds other files. Name a new or empty folder.
terminal-pad-written = The app is in { $path }. Put that folder on any HTTPS host, and open its address on a phone.

## solve

solve-help-no-cache = Solve afresh, and leave the cache as it is.
solve-help-duel = Also solve the whole game between two players who play to win.
solve-solving = Solving
solve-mean = { $game }: perfect play averages { NUMBER($mean, minimumFractionDigits: 4, maximumFractionDigits: 4) } points.
solve-big-general = That is over the games that go the distance, with no Big General.
solve-took = Solved in { NUMBER($seconds, minimumFractionDigits: 3, maximumFractionDigits: 3) } s.
solve-cached = Solved earlier, and read from the cache.

## simulate

solve-help-bot = A seat’s player: beginner, casual, expert, perfect, champion, or your own as FILE.py:FUNCTION. Repeat it for more seats.
solve-help-games = How many games to play.
solve-playing = Playing
solve-games =
    { $games ->
        [one] { $game }: one game
       *[other] { $game }: { $games } games
    }
solve-head-seat = Seat
solve-head-mean = Mean
solve-head-sd = Standard deviation
solve-head-wins = Wins
solve-head-total = Total
solve-points = { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) }
solve-percent = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
solve-cut-short =
    { $games ->
        [one] A Big General ended one game, which counts as a win but not in the totals.
       *[other] A Big General ended { $games } games, which count as wins but not in the totals.
    }
solve-playing-columns = On this sheet the opponents play by an estimate, so none is perfect. Except against a champion or a bot of your own, they go without their exact endgame.
solve-learned = { $game }: too many positions to solve. The learned player averages { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, maximumSignificantDigits: 1) } points, as measured without its exact endgame.
solve-learned-before = Learned earlier, and read from a file.
solve-help-records = Also save each game as a record in this folder.
solve-recorded = The records are in { $path }.
solve-with-error = { $figure } ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }

## duel

duel-first-player = When two players both play perfectly to win, the first to throw wins { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }% of the games, a tie counting half.
duel-solving = Solving the duel
duel-progress = Solved: { $percent }%
duel-needs = Solving this duel takes about { $time } and { $memory } of memory.
duel-disk = It needs about { $disk } of disk, in { $folder }. Ctrl-C stops it, and the same command goes on from there.
duel-resumed = Going on from where the last solve stopped.
duel-interrupted = Stopped. The finished turns are saved, and the same command goes on from them.
duel-not-kept = The duel could not be saved in { $folder }. Is the disk full, or the folder read-only?
duel-columns = A duel can be solved only with one column that is free, and no difference. Otherwise the chance of winning is estimated.
duel-too-large = { $game } with these rules is too large to solve whole for two players: it would need more than { $memory } of memory. Its last rounds are solved exactly as they come, and earlier ones are estimated; see “kockice advise --rival”.
duel-minutes =
    { $count ->
        [one] a minute
       *[other] { $count } minutes
    }
duel-megabytes = { $size } MB
duel-gigabytes = { NUMBER($size, maximumFractionDigits: 1) } GB

## A user's own bots

bot-how-to-name = “{ $typed }” names no function. Give a bot of your own as FILE.py:FUNCTION.
bot-no-file = There is no file { $path }. Give a bot of your own as FILE.py:FUNCTION.
bot-no-function = { $path } has no function “{ $name }”. It has: { $known }.
bot-unloaded =
    The bot can’t be loaded. { $cause }
    At { $line }
bot-raised =
    The bot “{ $bot }” raised { $cause }
    At { $line }
    { $position }
bot-illegal =
    The bot “{ $bot }” made an illegal move. { $cause }
    At { $line }
    { $position }
bot-returned = It returned { $move }. { $why }
bot-line = { $path }, line { $line }: { $code }
bot-position = Round { $round }, throw { $throw }, dice { $dice }, { $sheet }
bot-sheet = with --sheet { $entries }
bot-blank-sheet = on a blank sheet.
bot-bound = The turn is bound to { $box }. { $position }
bot-not-named = This game has a bot of your own, and a record never runs code. Name its computers again: { $bots }

## The report

bot-loss = { $bot } gives away { $loss } points a game against perfect play, which averages { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Luck aside, it averages { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
bot-loss-learned = { $bot } gives away an estimated { $loss } points a game against the learned player, who averages { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Luck aside, it averages about { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
bot-head-kind = Kind of decision
bot-head-loss = Loss a game
bot-head-count = Times a game
bot-worst = The worst of the costliest kind lost { NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }. { $position }

## kockice verify

fair-epilog = For the record of a finished game from a server. Exits with 0 if the dice were fair, and with 1 if not.
fair-verified = The dice were fair: { $count ->
        [one] the one throw follows
       *[other] all { $count } throws follow
    } from the seed, and the seed fits the record's Commitment. Compare that with the one shown before the game.
fair-wrong-seed = The check failed: the seed is not the one that the server committed to.
fair-late-salt = The check failed: a salt was added after the first round, and with it the server could pick the dice.
fair-in-turn = The check failed in round { $round }, player { $name }: { $cause }
fair-wrong-dice = throw { $throw } shows { $dice }, but the seed gives { $due }.
fair-throws-missing = the record leaves out throws.
fair-no-commitment = This record has no Commitment tag. Only a game played on a server, with virtual dice, can be checked.
fair-no-seed = This record has no Seed tag. The seed is revealed when the game ends: take the record then.
fair-tag-twice = This record has more than one Commitment or Seed tag.
fair-not-a-salt = “{ $typed }” is not a salt. A Salt tag holds a turn's number and 32 hexadecimal digits.
