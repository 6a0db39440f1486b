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
cli-record = The record of a game.
cli-rule = A house rule, such as columns=2. May be repeated; kockice rules lists them.
cli-json = Answer in JSON, for other programs.
cli-seed = The same number always gives the same dice.
cli-lang = sr-Latn, sr-Cyrl or en. The system's language unless given.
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
cli-about-pad = Write a score pad that works on a phone with no server.
cli-about-guide = Work out one sheet of strategy for a game and its house rules.
cli-about-odds = Give the chance of every total that perfect play can make.
