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
book-sum-all-dice = sum of all five
book-sum-highest = sum of the highest five
book-sum-lowest-dice = sum of the lowest five
book-or-throw = { $points }, on throw { $throw }: { $bonus }
book-difference = Difference
book-difference-rule = Once all three are filled, a column earns ({ $high } − { $low }) × { $times }. That is never below 0, and is 0 if any of them is crossed out. { $high } and { $low } count in no other way.
book-announcing =
    The turn must then end in that box. Writing there straight after the first throw is itself an announcement, and a player with no other box in reach must announce before throwing again.{ $served ->
        [0] { "" }
       *[1] { " " }Served dice may go there unannounced.
    }
book-calling = If that box is open, the turn must end there, and nothing may be announced. A player alone calls their own next turn. A player with nothing else in reach fills the column freely.
