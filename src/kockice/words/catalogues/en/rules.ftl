### What the engine says: figures, reasons, refused moves, and faults in files.

core-and = and
core-or = or
core-in-column = { $box }, column { $column }
core-served = { $box }, served

## Figures

core-figure-number = the dice that show { $face }
core-figure-pair = two alike
core-figure-two-pairs = two alike, twice
core-figure-three-of-a-kind = three alike
core-figure-four-of-a-kind = four alike
core-figure-full-house = three alike and two alike
core-figure-five-of-a-kind = five alike
core-figure-one-to-five = 1-2-3-4-5
core-figure-two-to-six = 2-3-4-5-6
core-figure-four-in-a-row = four in a row
core-figure-five-in-a-row = five in a row
core-figure-three-pairs = two alike, three times
core-figure-castle = three alike, twice
core-figure-tower = four alike and two alike
core-figure-six-of-a-kind = six alike
core-figure-one-to-six = 1-2-3-4-5-6
core-figure-faces = { $sets }
core-span = { $high } − { $low }
core-span-times = ({ $span }) × { $times }
core-numbered-kind = { $kind } { $column }
core-figure-anything = any dice

## Why a score is what it is

core-why-both = { $first }; { $second }
core-why-number =
    { $count ->
        [0] no die shows { $face }
       *[other] { $count } × { $face }
    }
core-why-needs = needs { $figure }
core-why-needs-with-aces = needs { $figure }, and an ace is only a 1, a 2 or a 6
core-why-two-faces = needs two different faces
core-why-too-big = a bigger figure doesn't count as this one
core-why-bigger = a bigger figure counts as this one
core-why-higher-pair = the higher pair
core-why-aces =
    { $count ->
        [1] an ace stands for { $faces }
        [2] two aces stand for { $faces }
        [3] the three aces stand for { $faces }
       *[other] four aces stand for { $faces }
    }
core-why-all-six = all six dice count
core-why-all-dice = all five dice count
core-why-these-dice = only { $sum } count
core-why-served = { $name }, +{ $bonus }
core-why-joker = the joker is worth the full value
core-why-extra = { $extra } extra for further five alike

## What people type

core-near-miss = { $complaint } Did you mean { $meant }?
core-at-line = Line { $line }: { $cause }
core-in-file = { $path }: { $cause }
core-not-a-face = A die shows 1 to 6, not “{ $typed }”. Type dice like 11126.
core-unknown-game = There is no game “{ $typed }”. Choose { $known }, or give the path of a rule file.
core-unknown-box = There is no box “{ $typed }” in this game. Choose { $known }.
core-unknown-language = There is no language “{ $typed }”. Choose { $known }.
core-which-column =
    { $columns ->
        [1] This game has one column: write just { $box }.
       *[other] Say which column, from { $box }/1 to { $box }/{ $columns }.
    }
core-not-an-entry = “{ $typed }” is not a box with its points. Write a sheet like ones=3,full-house=0.
core-player-count = A game has 1 to { $most } players.
core-long-name = A name has at most { $longest } characters.
core-empty-name = A player needs a name.
core-unprintable-name = The name “{ $name }” holds a control character. Use only what can be printed.
core-same-name = Two players are called “{ $name }”. Give each a different name.
core-no-file = There is no file { $path }.
core-is-folder = { $path } is a folder. Give the path of a file.
core-unreadable-file = The file { $path } can't be read: { $cause }.
core-unknown-encoding = The encoding can't be told (see line { $line }). Save the file as UTF-8.
core-not-text = This is not plain text. Save it as a text file in UTF-8.

## House rules

core-at-rule = House rule { $rule }: { $cause }
core-not-a-rule = “{ $typed }” is not a house rule. Write KEY=VALUE, like columns=2.
core-unknown-rule = There is no house rule “{ $typed }”. Choose { $known }.
core-rule-not-offered = This game has no house rule “{ $typed }”. Choose { $known }.
core-unknown-value = it can't be “{ $typed }”. Choose { $known }.
core-rule-range = House rule { $rule }: it can't be “{ $typed }”. Give a whole number from { $low } to { $high }.
core-no-fixed-value = The box “{ $typed }” has no one value to change. A house rule can only take it off the sheet, with off.
core-out-of-order = Without wild aces, { $box } ({ $worth }) must be worth more than { $other } ({ $than }).

## Moves

core-game-over = The game is over: every box is filled.
core-won-outright = The game is over: a Big General has won it, and goes into no box.
core-no-throws-left = No throw is left in this turn. Write the dice into a box.
core-throw-first = Throw the dice first.
core-keep-first = Say which dice are kept before throwing again.
core-keep-all = Keeping all the dice is no throw. Write them into a box, or keep fewer.
core-keep-not-held = { $kept } can't be kept: the dice are { $dice }.
core-kept-dice-gone = The throw { $dice } lacks the kept dice { $kept }. Give all the dice, the kept ones too.
core-only-last-alone = A turn with only its last throw known has no other throw.
core-box-filled = { $box } is already filled. Choose an open box.
core-joker-forced = These five alike are a joker, and must go into { $boxes }.
core-dice-or-points = No dice are thrown yet. Throw them, or with real dice give the points.
core-wrong-points = { $dice } in { $box } is worth { $points }, not { $told } ({ $why }).
core-impossible-points = No dice give { $points } in { $box }. It can hold { $possible }.
core-points-range = No dice give { $points } in { $box }. It can hold { $low } to { $high }.
core-total-and-boxes = A player has either boxes or one total, and not both.
core-impossible-total = No sheet of this game has the total { $points }. The most is { $most }.
core-impossible-extra = The extra here can't be { $extra }. It comes with every five alike written after their own box has scored, and only then.
core-nothing-to-undo = There is nothing to undo.
core-big-general-stands = That would leave no open box, and so no turn for { $name }’s Big General. Take that back first.
core-ended-early = The game is over: it was stopped before its end.
core-only-a-joker = Only { $dice } gives { $points } in { $box }. { $cause }
core-extra-row = The extra can't be { $extra }. It comes in steps of { $each }, up to { $most }.
core-resigned = { $name } has resigned.
core-not-an-order = Name each player once, in the new order.
core-no-extras = This game has no row of extras.
core-in-kind = { $box }, { $kind }
core-not-five-dice =
    { $dice ->
        [6] A throw has six dice, not { $count }. Type them like 111266.
       *[5] A throw has five dice, not { $count }. Type them like 11126.
    }
core-why-sum = { $sum }
core-why-throw = on throw { $throw }, +{ $bonus }
core-why-not-served = only served dice count here
core-why-not-maximum = only { $best } counts here
core-unknown-kind = there is no kind of column “{ $typed }”. Choose { $known }.
core-kind-twice = { $kind } is named twice. A sheet has at most one column of that kind.
core-why-locked = counts only once { $box } holds points
core-locked = { $box } is worth 0 unless { $other } holds points.
core-many-columns = a sheet has at most { $most } columns.
core-no-boxes = No box would be left on the sheet.
core-box-needs = { $box } needs { $other }. Take both off the sheet, or neither.
core-difference-needs = The difference needs { $box }. To play without it, take both { $high } and { $low } off the sheet.
core-bonus-out-of-reach = The bonus asks for { $at }, and the number boxes can hold only { $most }. Lower it with bonus-at, or play with bonus=0.
core-steps-rise = The bonus’s first step must stay below its second, of { $points } at { $at }.
core-not-a-code = This sheet’s link is cut short or altered. Ask for it again.
core-which-kind = Say which column: { $known }.
core-needs-middle = The columns Outward and Inward run from or to the middle of a sheet, between Max and Min. This game has no such boxes.
core-called-needs-announced = The Called column needs the Announced column, from which its boxes are called.
core-announce-needs-column = The house rule on announcing needs the Announced column.
core-difference-counts-five = A difference needs a sheet on which five dice count.
core-counts-too-many = Six dice can count only where six are thrown.
core-saving-announced = Saved throws can’t be had beside an announced column, whose point is to make a box in a turn’s own throws.
core-none-saved = No throw is left in this turn, and none is saved. Write the dice into a box.
core-no-saving = Throws are not saved in this game.
core-impossible-saved = With this sheet at most { $most } throws can have been saved, and not { $saved }.
core-needs-five-dice = Jokers and the Big General need five dice.
core-no-announced-column = This game has no announced column.
core-no-called-column = This game has no called column.
core-next-in-column = The column { $kind } is filled in order. Next is { $boxes }.
core-waits-called = A box of the Called column is written only when the player before has just written it in Announced.
core-waits-last = The Last column waits until all the others are full.
core-bound-announced = This turn must end in the box that was announced: { $box }.
core-bound-called = This turn must end in the box that was called: { $box }.
core-not-announced = Nothing was announced in this turn. The Announced column takes only a box announced after the first throw.
core-must-announce = Only the Announced column is left. Announce a box before throwing again.
core-announce-late = A box can be announced only straight after the turn's first throw.
core-announce-elsewhere = { $box } can't be announced. Choose a box of the Announced column.
core-column = Column { $column }
core-not-a-move = { $typed } is not a move. Give one of game.legal_moves().

## Rule files

file-long-line = line { $line } is too long: a line of a rule file has at most { $longest } characters.
file-many-dots = line { $line } has too many dots: a line of a rule file has at most { $most }.
file-not-toml = line { $line } of the rules is not valid TOML, or repeats a key: “{ $typed }”. A line looks like points = 25 or base = "jatzi".
file-at-key = the key { $key } { $cause }
file-unknown-key = is unknown. Here a key can be { $known }.
file-spell-key = is spelled { $meant }.
file-missing-key = is missing.
file-missing-choice = is missing. Choose { $known }.
file-belongs-under-rules = is a house rule, and belongs under the heading [rules].
file-misspelled-box = is a new box without a figure. Did you mean { $meant }?
file-unknown-points = can't be “{ $typed }”. Give a number without quotes, or choose { $known }.
file-unknown-value = can't be “{ $typed }”. Choose { $known }.
file-wants-table = must be a table of keys, in braces or under the heading [{ $heading }].
file-wants-number = must be a whole number from { $low } to { $high }.
file-wants-choice = must be { $known }, in quotes.
file-wants-list = must be a list of boxes, like ["full-house"].
file-wants-text = must be one line of text in quotes, of 1 to { $longest } characters.
file-box-count = must hold 1 to { $most } boxes.
file-box-id = is no id for a box. An id has up to 40 small letters a-z, digits and hyphens, begins with a letter, and is not a house rule's.
file-same-column = is what another column goes by. Give it another name.
file-same-name = has the same name as the box { $other }. Give it another.
file-same-face = counts the same face as the box { $other }. A face has one box.
file-bonus-needs-numbers = needs number boxes to add up, and the game has none.
file-joker-needs-both = needs both its [joker] table and a joker line under [rules].
file-joker-needs-box = needs a box whose figure is five-of-a-kind, and the game has none.
file-wants-tables = must be a list of 1 to { $most } tables, like [{ "{" } figure = "pair", points = 10 { "}" }].
file-wants-figure = must be a figure’s name, or groups like { "{" } alike = [3, 2] { "}" }, or up to { $most } sets like { "{" } faces = ["12345", "13456"] { "}" }.
file-too-large = a rule file has at most 64 KiB.
file-too-many-dice = asks for { $dice } dice, and only { $counted } count on this sheet.
file-only-way = can’t be one of several ways. A number box and the lowest dice need a box of their own.
file-many-needed = names one box too many. At most { $most } boxes of a sheet can be needed by others.
file-needs-itself = leads back to this very box, which could then never score.
file-wants-steps = must hold 1 to { $steps } sums from 1 to { $most }, each with its points, like { "{" } 60 = 30, 70 = 50 { "}" }.
file-steps-rise = must give more points for each higher sum.
file-plus-needs-sum = is added to a sum of dice, and this box has a fixed value.
file-difference-needs-boxes = needs two boxes that hold the plain sum of any dice and, if it is multiplied, a number box.

## Records

record-too-large = A record has at most 1 MiB.
record-too-many-rules = A record has at most { $most } house rules.
record-no-game = This is not a record of a game: it lacks a tag like [Game "general"].
record-two-games = A second game begins here. A record holds one game.
record-no-players = The record names no players. Add a tag like [Player "Ana"] for each.
record-not-a-tag = “{ $typed }” is not a tag. A tag looks like [Player "Ana"] or [Rule "columns=2"].
record-no-name = “{ $typed }” is nobody's turn. A turn begins with a player's name ({ $known }) and a colon.
record-not-a-turn = “{ $typed }” is not a turn. A turn looks like 13356 (33) 23336 threes 9.
record-keep-missing = Between two throws, give the kept dice in brackets: (33), or () for none.
record-out-of-order = It is { $due }'s turn, not { $name }'s.
record-turn-unfinished = { $name }'s turn before this line has no box. Only the last turn may be unfinished.
record-like-a-rule = The tag { $typed } looks meant as a house rule, but there is none of that name.
record-in-tag = The tag { $tag } is read as a house rule. { $cause }
record-unknown-order = The tag Order can only be "any", not “{ $typed }”. Leave it out for turns in seating order.
record-not-an-extra = “{ $typed }” is not a row of extras. Write it like extra 100, or extra/2 100 for one column.
record-extra-twice = { $name }'s extra is given twice. Give the whole of it on one line.
record-too-many-lines = A record has at most { $most } tags and turns, and { $above } lines above its tags.
record-two-names = Give each player a tag of their own: [Player "Ana"] [Player "Bojan"].
record-extra-in-doubt = These points show a further five alike. But the record is no game in this order, and as a card it would lose the extra. { $disorder } Put that right, or give the whole extra in a line like “{ $name }: extra { $extra }”, or add the tag [Order "any"] to count only the extras that are written.
