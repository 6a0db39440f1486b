### A house's own sheet: its editor, and passing it on.

editor-title = Your own sheet
editor-our = Our { $game }
editor-start = Start from
editor-open-file = Open a rule file
editor-name = Name
editor-how = Tap a row or a column to change it.
editor-dice = Dice
editor-throws = Throws in a turn
editor-counted = Dice that count
editor-saving = Unused throws are saved
editor-last-throws = Throws in the last turn
editor-save = Save the sheet
editor-save-new = Save as a new sheet
editor-done = Done
editor-remove = Take off the sheet

## Rows

editor-add-row = Add a row
editor-add-above = Add a row above
editor-add-difference = Max, Min and their difference
editor-add-own = A row of your own
editor-own-row = Our row
editor-stands = Stands
editor-above = above { $row }
editor-at-bottom = at the bottom
editor-way = Way { $number }
editor-figure = Asks for
editor-figure-faces = certain faces
editor-faces = The faces, such as 12345 13456
editor-pays = Pays
editor-pays-fixed = fixed points
editor-pays-figure = the figure’s dice
editor-pays-lowest-dice = the lowest dice that count
editor-pays-all-dice = all the dice that count
editor-points = Points
editor-plus = Plus
editor-tame = Points if aces are not wild
editor-add-way = Another way to score
editor-remove-way = Remove way { $number }
editor-served = More if served
editor-on-throw = More on throw { $throw }
editor-needs = Counts only once this has scored
editor-needs-nothing = counts always
editor-values = It can bring { $values }.
editor-value-range = It can bring { $low } to { $high }.

## Sums and columns

editor-bonus = Bonus
editor-step-at = For a sum of
editor-add-step = Another step
editor-remove-step = Remove step { $number }
editor-times = Multiplied by
editor-times-nothing = not multiplied
editor-extra = For each further five alike
editor-column = Column { $number }
editor-add-column = Add a column
editor-column-kind = How it is filled
editor-left = Left
editor-right = Right

## A saved sheet

editor-worth = A perfect player scores { NUMBER($mean, maximumFractionDigits: 1) } on average.
editor-worth-estimate = The coach scores about { NUMBER($mean, maximumFractionDigits: 0) } on average.
editor-play = Play this sheet
editor-change = Change the sheet
editor-send = Send to somebody
editor-send-note = The link holds the whole sheet. Whoever opens it can play it, and keep it.
editor-download = Download as a rule file
editor-forget = Delete the sheet
editor-forget-note = Games that were played on it stay, and so does any link to it.

## Why a sheet can't be

editor-fault-wants-number = A number here must be from { $low } to { $high }.
editor-fault-wants-text = Give it a name of up to { $longest } characters.
editor-fault-same-name = The row { $other } goes by this name already. Give it another.
editor-fault-same-face = The row { $other } counts this face already.
editor-fault-box-count = A sheet has 1 to { $most } rows.
editor-fault-bonus-needs-numbers = A bonus needs rows of numbers to add up. Add one, or take the bonus off.
editor-fault-wants-steps = A bonus has up to { $steps } steps, each for a sum from 1 to { $most }.
editor-fault-steps-rise = Each step needs a higher sum than the one before, and more points.
editor-fault-wants-figure = Type up to { $most } sets of faces from 1 to 6, with spaces between them.
editor-fault-too-many-dice = That takes { $dice } dice, and only { $counted } count.
editor-fault-many-needed = At most { $most } rows can have others waiting for them.
editor-fault-needs-itself = These rows wait for each other, so none could ever score.
editor-fault-only-way = A row that takes the lowest dice can have only one way.
editor-fault-difference = The difference needs its two rows, each with the plain sum of any dice, and the row that multiplies it. Put those right, or take the difference off.
editor-fault-joker = The extra needs a row for five alike. Put that back, or take the extra off.
editor-fault-twice = A sheet can have only one column { $kind }.
editor-fault-same-column = Each column needs a name that no other goes by.
editor-fault-other = This can’t be played. Change it, or take it off the sheet.
