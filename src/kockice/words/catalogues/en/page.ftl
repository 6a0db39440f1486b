page-name = Kockice
page-back = Back
page-close = Close
page-home = To the first page
page-nowhere = There is nothing at this address
page-loading = One moment…
page-unreachable = The server can’t be reached. Check the connection and try again.
page-retry = Try again
page-settings = Language and theme
page-language = Language
page-theme = Theme
page-theme-system = Automatic
page-theme-light = Light
page-theme-dark = Dark
page-rules = Rules
page-print = Sheet to print (PDF)
page-house-rules = House rules
page-house-usual = the usual
page-house-values = What the boxes are worth
page-house-reset = Back to the usual rules
page-round = round { $round } of { $rounds }
page-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
page-dice = Dice
page-die =
    { $face ->
        [0] Die { $position }: not thrown
       *[other] Die { $position }: { $face }
    }
page-kept = kept
page-sheet = Sheet
page-reasons = Why these points?
page-box = Box
page-in-column = { $box } (column { $column })
page-open = open
page-crossed = crossed out
page-served = served
page-corrected-from = corrected from
page-cell = { $name }, { $box }: { $score }
page-cell-offer = { $box }: { $score }, { $why }
page-bonus = Bonus { $points }
page-bonus-at = at { $at } or more
page-bonus-missing = { $missing } to go
page-bonus-ahead = { $by } ahead
page-bonus-behind = { $by } behind
page-bonus-earned = earned
page-bonus-lost = out of reach
page-extra = Extra
page-extra-each = { $points } for each joker
page-total = Total
page-with-extra = With further five alike, for { $extra } extra
page-column-total = Column total
page-open-seat = Open seat
page-no = No, go back
page-no-connection = No connection
page-your-turn = Your turn
page-turn-of = { $name } to play
page-player = Player { $number }
page-column = Column
page-house-refused = not allowed: open to see why
page-behind = { $count } behind
page-type = Type
page-type-pencil = Pencil
page-type-plain = Large and plain
page-in-kind = { $box } ({ $kind })
page-announce = Announce { $box }
page-announced = announced
page-called = called
page-numbers = Sum
page-numbers-note = +{ $points } at { $at }
page-difference = Difference
page-figures = Sum
page-columns = Columns
page-kinds = Columns of a kind
page-kinds-more = More columns
page-to-pad = Keep score with no connection
page-redrawn = Something went wrong on this screen, so it was drawn anew. Nothing is lost.
page-broken = This screen can’t be drawn. The fault is ours, and your games are safe.
page-forgetful = This browser’s storage is full or switched off, so it will forget your seats when the page closes. Keep the link from “Carry my seat to another device”, in the table’s menu.
