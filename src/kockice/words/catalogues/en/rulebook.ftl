### The rules in words, and the printed sheet.

## The rules explained

book-playing = How to play
book-rounds =
    Players take turns with { $dice ->
        [6] six
       *[5] five
    } dice, for { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }. One player alone is a game too.
book-throwing = A turn has up to { $throws } throws. The first is of all the dice. Before each later one, keep any dice but not all, and throw the rest; a die kept earlier may be thrown again. You may stop after any throw.
book-writing =
    Then write the dice into one open box, { $order ->
        [0] whichever you like
       *[1] as its column allows
    }. Where they are worth nothing the box is crossed out, which you may do even though another box would score.
book-sheet-own = Each player has a sheet of their own.
book-sheet-shared = Everybody shares one sheet. One person writes for all, and the thrower decides what is written.

book-box = Box
book-dice = Dice
book-points = Points
book-example = Example
book-sum-figure = their sum
book-or-served = { $points }, served { $bonus }

book-served = Served
book-served-first-throw = A figure is served when it is written straight after the turn's first throw.
book-served-all-five = A figure is served when it is written straight after any throw of all the dice.
book-served-figures = It is then worth more: { $figures }.
book-served-figure = { $name } { $points }
book-big-general = Big General
book-big-general-wins = Five alike, served, win the whole game on the spot, whatever the scores and whether or not their box is open. Nobody moves after that, and the others rank by their totals.
book-wild-aces = Wild aces
book-lesser = Bigger figures
book-bonus = Bonus
book-bonus-rule = When the number boxes add up to { $at } or more, they earn a bonus of { $points }.
book-joker = Joker
book-joker-rule =
    Once the box { $box } is filled, further five alike are a joker.{ $extra ->
        [0] { "" }
       *[other] { " " }Each earns { $extra } extra, unless that box was crossed out.
    }
book-joker-counts = If the number box of its face is filled, a joker is worth the full value of { $boxes }.
book-columns = Columns
book-columns-rule = Each player has { $count } columns, and a turn fills one box in any of them. Each column earns its own bonuses, and the total is their sum.

book-ending = Winning
book-winning = The game ends when every box is filled, and the highest total wins. Equal totals share the place, which is our choice where tradition is silent.
book-with-house-rules = This is the game as it is played with your house rules.
book-last-throws = A player's last turn has up to { $throws } throws.
book-best-five = A box takes the five dice that are best for it.
book-sum-all-six = sum of all six
book-sum-all-dice = sum of all five
book-sum-highest = sum of the highest five
book-sum-lowest-dice = sum of the lowest five
book-or-throw = { $points }, on throw { $throw }: { $bonus }
book-needs = { $points }, once { $box } holds points
book-step = { $points } at { $at }
book-steps = { $steps }
book-bonus-steps = The number boxes earn a bonus by their sum: { $steps }. Only the highest that they reach counts.
book-extra-rule = Once the box { $box } holds points, each further five alike earns { $extra } extra, and goes into any open box like other dice.
book-difference = Difference
book-difference-rule = A column earns { $formula }, once those boxes are filled. That is never below 0, and is 0 if any of them is crossed out. { $high } and { $low } count in no other way.
book-announcing =
    The turn must then end in that box. Writing there straight after the first throw is itself an announcement, and a player with no other box in reach must announce before throwing again.{ $served ->
        [0] { "" }
       *[1] { " " }Served dice may go there unannounced.
    }
book-calling = If that box is open, the turn must end there, and nothing may be announced. A player alone calls their own next turn. A player with nothing else in reach fills the column freely.

## House rules

house-lesser = May a bigger figure be written as a smaller one?
house-lesser-all = Any bigger figure counts as a smaller one
house-lesser-all-example = 5-5-5-5-5 counts as four alike, and as a full house too.
house-lesser-kinds = More alike count as fewer, but two groups need two faces
house-lesser-kinds-example = 5-5-5-5-5 counts as four alike, but not as a full house.
house-lesser-exact-count = A face must show exactly as often as the box asks
house-lesser-exact-count-example = 5-5-5-5-5 is not four alike, but 3-3-3-5-5 holds three alike.
house-lesser-none = A hand counts only as the very figure that it is
house-lesser-none-example = 3-3-3-5-5 is a full house and no other figure.

house-wild-aces = Are aces wild in the straight?
house-wild-aces-any = In a straight an ace stands for any face
house-wild-aces-any-example = 1-1-1-2-6 is a straight: the aces stand for 3, 4 and 5.
house-wild-aces-two-or-six = In a straight an ace is a 1, a 2 or a 6
house-wild-aces-two-or-six-example = 1-3-4-5-6 is a straight, but 1-2-3-5-6 is not.
house-wild-aces-off = No wild aces
house-wild-aces-off-example = 1-3-4-5-6 is no straight, so the straight is the hardest figure.

house-served = Which throws count as served?
house-served-first-throw = Only the first throw is served
house-served-first-throw-example = A full house on the second throw has its plain value.
house-served-all-five = Any throw of all the dice is served
house-served-all-five-example = Keep nothing, throw a full house, and it is served.

house-big-general = What do five alike do when served?
house-big-general-wins = A Big General wins the game on the spot
house-big-general-wins-example = 4-4-4-4-4 on the first throw ends the game, whatever the scores.
house-big-general-off = No Big General
house-big-general-off-example = 4-4-4-4-4 on the first throw is written like any five alike.

house-joker = What are five alike once their box is filled?
house-joker-forced = A joker, which must be placed in order
house-joker-forced-example = 4-4-4-4-4 goes into Fours if that is open, else into a lower box, else as 0 into a number box.
house-joker-free = A joker, placed freely
house-joker-free-example = 4-4-4-4-4 goes into any open box.
house-joker-off = No joker and no extra
house-joker-off-example = 4-4-4-4-4 scores like any other dice.

house-columns = Columns for each player
house-columns-agreed =
    { $count ->
        [one] { $count } column
       *[other] { $count } columns
    }
house-value-agreed = { $box } is worth { $points }
house-dice = How many dice?
house-dice-count = { $count } dice
house-throws = How many throws has a turn?
house-throws-count = { $count } throws
book-saved = Saved throws
book-saving = A turn also has all the throws that the player has saved. Those that are left when the box is written are saved again, without limit. At the end they are worth nothing.
house-counted = How many dice count?
house-counted-count = { $count } dice count
house-saved-throws = Are unused throws saved?
house-saved-throws-on = Unused throws are saved
house-saved-throws-on-example = Write after the first throw, and a later turn has two throws more.
house-saved-throws-off = No saved throws
house-saved-throws-off-example = Write after the first throw, and the other two are gone.
house-last-throws = How many throws has a player's last turn?
house-last-throws-count = { $count } throws in the last turn
house-announce = What may go into the Announced column?
house-announce-first-throw = Only what was announced after the first throw
house-announce-first-throw-example = Without an announcement, the column is closed after the second throw.
house-announce-or-served = Served dice too, without an announcement
house-announce-or-served-example = Keep nothing, throw a full house, and it may go there.
house-kinds-agreed = Columns: { $kinds }
house-off-agreed = No { $box }
house-bonus-at = The sum that earns the bonus
house-bonus-at-agreed = The bonus comes at { $points }
house-bonus-agreed =
    { $points ->
        [0] No bonus
       *[other] The bonus is { $points }
    }
house-plus = { $box }: the dice +
house-plus-agreed = { $box } adds { $points }
house-kind-down = In order, from the top down.
house-kind-free = In any order.
house-kind-up = In order, from the bottom up.
house-kind-announced = Only a box announced after the first throw.
house-kind-called = The box that the player before has just announced.
house-kind-served = Only served dice count: all thrown at once.
house-kind-outward = From Max upwards, and from Min downwards.
house-kind-inward = From the top to Max, and from the bottom to Min.
house-kind-maximum = Only a box's best value counts.
house-kind-last = From the top down, once all others are full.
house-kind-double = In any order; the column counts twice.
house-kind-triple = In any order; the column counts three times.

## Printed sheets

paper-player = Player
paper-date = Date
paper-game = Game { $number }
paper-subtotal = Subtotal
paper-bonus = Bonus
paper-bonus-rule = { $points } for a subtotal of { $at } or more
paper-extra = Extra
paper-extra-rule = { $extra } for each further five alike
paper-column = Column
paper-total = Total
paper-numbers = Sum
paper-numbers-rule = with { $points } more at { $at }
paper-difference = Difference
paper-figures = Sum
