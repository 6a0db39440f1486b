analysis-title = Analysis board
analysis-afresh = Start from a blank board
analysis-game = Game
analysis-own-rules = { $game } (from the record)

## The dice

analysis-thrown = The throw
analysis-tap = Tap in the dice, or type them.
analysis-tap-again = Tap in new dice, or take back one above.
analysis-which-throw = Which throw of the turn
analysis-throw = Throw { $throw }
analysis-all-five = All the dice were thrown

## The moves

analysis-needs-dice = Once all the dice are there, every move is listed here with its reason.
analysis-best = Best: { $move }.
analysis-copy = Copy a link to this position
analysis-copied = The link is copied
analysis-link = The link to this position

## The sheets

analysis-sheets = The sheets
analysis-sheet-note = Tap a box to write what already stands in it. Add a rival to see the chance of winning.
analysis-sheets-note = Tap a box to write what already stands in it. A rival has filled as many boxes as you, or one more.
analysis-rival = Rival { $number }
analysis-add-rival = Add a rival
analysis-drop-rival = Remove a rival
analysis-clear = Clear all boxes
analysis-erase = Leave the box open
analysis-extra = { $name }: extra for jokers
analysis-only-here = This link opens on this computer only. For phones at home, start Kockice with --lan.
analysis-bound = Announced or called in this turn
analysis-unbound = Nothing
