## The verdict

review-big-general = { $name } won on the spot with a Big General.
review-not-begun = No dice have been thrown yet.
review-unknown = Without the dice there is no telling luck from skill.
review-both = { $dice }; { $play }.
review-in-part = Not every turn is known in full. { $verdict }
review-first-two = The first two are { $names }. { $verdict }
review-so-far = The game is not over. { $verdict }
review-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
review-dice-better = { $name }'s dice were worth { review-points } more
review-dice-even = The dice were even
review-dice-above = The dice were worth { review-points } more than usual
review-dice-below = The dice were worth { review-points } less than usual
review-dice-usual = The dice were as good as usual
review-dice-unknown = The luck of the dice can't be judged
review-play-better = { $name } played { review-points } better
review-play-even = the play was even
review-play-lost = the decisions gave away { review-points }
review-play-clean = the decisions gave away next to nothing

## How things were counted

review-note-big-general = A Big General wins the game but brings no points, so it counts as neither luck nor skill. Both are counted up to that throw, and what the remaining rounds would have brought is shown as not played.
review-note-distance = Par and luck are those of games that go the distance: the chance of a Big General is left out.
review-note-unfinished = What the remaining rounds are expected to bring is shown as not played.
review-note-points =
    { $count ->
        [one] Of one turn only the points are known. It is not judged
       *[other] Of { $count } turns only the points are known. They are not judged
    }, as either luck or skill.
review-note-last-throw =
    { $count ->
        [one] Of one turn
       *[other] Of { $count } turns
    } only the last throw is known. The choice of box is judged; the throws and keeps before it are not.
review-note-for-the-win = { $name } gave up { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } points for the win. That is no mistake, but skill counts points, so they are in it.
review-note-columns = This sheet is too large to solve, so until the last few boxes the figures are a learned player's estimates. A loss of up to { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) } is within their error, and is not called a mistake. Par takes up their small corrections, so it differs between players.
review-note-win = Some of the chances of winning are estimates.

## The parts of a total

review-par = Par
review-luck = Luck
review-skill = Skill
review-unjudged = Not judged
review-unplayed = Not played
review-total = Total

## In the terminal

review-working = Reviewing
review-tenths = { NUMBER($number, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) }
review-right =
    { $count ->
        [one] { $name }: { $right } of { $count } decision right
       *[other] { $name }: { $right } of { $count } decisions right
    }
review-graph = The chance of winning, from the first throw to the last
review-decision = Round { $round }, throw { $throw }: { $dice } ({ $grade })
review-slip = Played: { $played }. Better: { $best }.
review-to-win = Best for the win: { $move }.
review-sacrifice =
    Played: { $played }, to win { NUMBER($win, minimumFractionDigits: 2, maximumFractionDigits: 2) }% of the time.
    For points: { $best }, to win { NUMBER($usual, minimumFractionDigits: 2, maximumFractionDigits: 2) }%.
review-stand-in = The computer played some turns for { $names }, so the players' decisions can't be compared.
review-cut-short = The game was not played out by all. { $verdict }
review-note-stand-in = { $name }: the computer played { $count ->
        [one] one turn
       *[other] { $count } turns
    }. What its decisions cost is shown as not judged.
review-count = { $points }
review-only-one = Only { $name } has played. { $verdict }
review-by-column = Lost by column
review-beaten = Perfect play beats { $total } in { $share } of its games.
review-beaten-simulated = The solver beats { $total } in { $share } of its simulated games.
