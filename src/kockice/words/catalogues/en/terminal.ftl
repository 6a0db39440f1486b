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
terminal-pad-output = The folder to write: a new one, or one with an earlier pad.
terminal-pad-not-empty = { $path } holds other files. Name a new or empty folder.
terminal-pad-written = The pad is in { $path }. Put that folder on any HTTPS host, and open its address on a phone.
