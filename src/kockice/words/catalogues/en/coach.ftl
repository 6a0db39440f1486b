### The coach's advice and verdicts.

## Levels

coach-level-beginner = Beginner
coach-level-casual = Casual
coach-level-expert = Expert
coach-level-perfect = Perfect
coach-level-champion = Champion

## Moves

coach-move-keep = Keep { $dice }
coach-move-keep-none = Throw all the dice again
coach-move-write = Write { $points } in { $box }
coach-move-write-extra = Write { $points } in { $box }, with { $extra } extra
coach-move-cross-out = Cross out { $box }

## Reasons

coach-part-points = the points of this turn
coach-part-bonus = the bonus
coach-part-difference = the difference
coach-part-boxes = the boxes left open
coach-in-column = { $name } ({ $column })
coach-why-better = Against “{ $move }”, it { $why }.
coach-why-worse = Against the best move, it { $why }.
coach-why-also = It also { $why }.
coach-why-less = A smaller matter: it { $why }.
coach-why-and = { $major }, and { $minor }
coach-why-but = { $major }, though it { $minor }
coach-why-balance =
    { $way ->
        [gains] gains { $points } on this turn and the boxes left together, mostly by { $box }
       *[loses] loses { $points } on this turn and the boxes left together, mostly by { $box }
    }
coach-why-in = { $clause } in { $column }
coach-why-points =
    { $way ->
        [gains] scores { $points } more this turn
       *[loses] scores { $points } less this turn
    }
coach-why-points-sure =
    { $way ->
        [gains] { $clause }, in { $box }
       *[loses] { $clause } than with { $box }
    }
coach-why-points-likely =
    { $way ->
        [gains] { $clause }, mostly in { $box }
       *[loses] { $clause }, mostly by missing { $box }
    }
coach-why-boxes =
    { $way ->
        [gains] leaves boxes worth { $points } more for later
       *[loses] leaves boxes worth { $points } less for later
    }
coach-why-boxes-sure =
    { $way ->
        [gains] { $clause }, as it saves { $box }
       *[loses] { $clause }, by using up { $box }
    }
coach-why-boxes-likely =
    { $way ->
        [gains] { $clause }, as it more often saves { $box }
       *[loses] { $clause }, as it more often uses up { $box }
    }
coach-why-bonus =
    { $way ->
        [gains] gains { $points } on the bonus
       *[loses] loses { $points } on the bonus
    }
coach-why-bonus-chance = { $clause }, which is then { $own } likely instead of { $other }
coach-why-difference =
    { $way ->
        [gains] gains { $points } on the difference
       *[loses] loses { $points } on the difference
    }
coach-part-saved = the saved throws
coach-why-saved =
    { $way ->
        [gains] gains { $points } in saved throws
       *[loses] loses { $points } in saved throws
    }
coach-why-each-saved = { $clause }, each of which is worth about { $worth }
coach-reason-saves =
    { $count ->
        [one] That leaves one throw saved, worth about { $worth }.
       *[other] That leaves { $count } throws saved, each worth about { $worth }.
    }
coach-few-saved = There is no throw { $typed } in a turn that began with { $saved } saved throws.
coach-why-times = { $clause }, where each point in { $box } multiplies a gap of about { $worth }
coach-why-gap = { $clause }, where each point in { $box } is worth about { $worth }
coach-reason-in = { $column }: { $reason }
coach-reason-as-good = No other move is better.
coach-reason-risk = The risk of crossing out a box is { $chance }, most often { $box }.
coach-reason-announced = The turn must then end in { $box }, with { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average.
coach-reason-announced-risk = The risk of crossing out { $box } is { $chance }.
coach-reason-moves-on = The column moves on to { $box }.
coach-note-columns = The figures are estimates: moves within { $error } of each other count as equal.
review-note-columns = The figures are estimates: a loss of up to { $error } is no mistake, and par differs a little between players.
coach-percent = { $percent }%
coach-percent-under = under 1%
coach-percent-over = over 99%
coach-prize = { $points } in { $box }
coach-prize-about = about { $points } in { $box }
coach-prize-extra = a joker with { $extra } extra
coach-aim = { $chance } for { $prize }
coach-reason-sure = The turn then ends with { $prize }.
coach-reason-big-general = One throw in { $odds } is a Big General, which wins at once and is left out of the other chances.
coach-reason-aims = The chance is { $aim }.
coach-reason-fallback = To fall back on: { $aim }.
coach-reason-bonus-earned = That earns the bonus of { $bonus }.
coach-reason-opens-extra = It brings { $points }, and every further five alike then earn { $extra } extra.
coach-reason-last-box = It is the last open box.
coach-reason-for-the-win = It gives up { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } points for the win: a chance of { $win }%, against { $usual }% after the best move for points.
coach-note-wins = A Big General: these dice win the game on the spot, and there is no move to make.
coach-note-win = The chances of winning are estimates.

## The tutor and the puzzle

coach-tutor-warns = That move gives away { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } points on average. There is a better one.
coach-lesson = The natural move is “{ $natural }”, but on average it gives away { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } points. The best is “{ $best }”.

## In the terminal

coach-help-throw = Which throw of the turn these dice are, from 1.
coach-help-sheet = Your filled boxes, like ones=3,pair=0. Add +100 for an extra already earned.
coach-help-rival = A rival's filled boxes, for the chance of winning; "" if there are none. Repeat it for more rivals.
coach-help-saved = The throws that were saved when the turn began. In a sheet, a rival’s too, write them as *N.
coach-help-all-five = No die was kept before this throw. It matters under served=all-five.
coach-help-epilog = Example: kockice advise jatzi 13356 --throw 1 --sheet ones=3,pair=12
coach-position = { $game }: { $dice }, throw { $throw }
coach-best = { $move }.
coach-estimated = { $move } (An estimate.)
coach-solving = Solving
coach-head-move = Move
coach-head-expected = Expected total
coach-head-loss = Loss
coach-head-win = Win
coach-whole = { NUMBER($number, maximumFractionDigits: 0, useGrouping: 0) }
coach-hundredths = { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: 0) }

## Refusals

coach-unknown-level = There is no opponent “{ $typed }”. Choose { $known }.
coach-no-such-throw = The throw is { $known }, not { $typed }.
coach-full-sheet = Every box of this sheet is filled, so there is no move to make. Leave at least one box open.
coach-at-rival = Rival { $number }: { $cause }
coach-rival-pace = A rival must have filled as many boxes as you ({ $same }) or one more ({ $more }), not { $filled }.
coach-too-large = These rules are too large for this server: solving them takes { $needs } MB, and the limit is { $most } MB. Use fewer boxes, or the terminal on your own computer.
coach-busy = The coach has too much to do just now. Try again in a moment.
coach-no-hints = Hints were not agreed at this table.
coach-no-tutor = A tutor was not agreed at this table.
coach-no-puzzle = These rules have no puzzle for that day: the natural move is hardly ever wrong.
coach-keep-or-box = Give one of these: the dice to keep, the box to announce, or the box to write in.
coach-not-a-day = “{ $typed }” is not a day. Write one like 2026-03-01.
coach-reason-two-aims = The chances are { $first } and { $second }.
coach-what-was-announced = Only the Announced column is left, so a box was announced after the first throw. Say which.
coach-announced-or-called = A turn is either announced or called, not both.
coach-move-announce = Announce { $box }
coach-help-announced = The box that was announced in this turn.
coach-help-called = The box that the player before has called.
coach-note-called = Calls from a rival are not foreseen: the Called column is valued as if the player called their own turns.
coach-reason-must-announce = Only the Announced column is left.
coach-reason-difference = The column's difference is then ({ $high } − { $low }) × { $times }, which brings { $points }.
coach-reason-difference-times = With { $count } in { $times }, each point between { $high } and { $low } brings { $count }.
coach-reason-difference-open = The gap between { $high } and { $low } will be multiplied by this column's { $times }, which are still open.
coach-reason-difference-lost = This column's difference is then 0.
coach-reason-difference-gone = This column's difference is 0 anyway, so any dice will do here.
coach-reason-span = The column's difference is then { $high } − { $low }, which brings { $points }.
coach-reason-span-open = Each point between { $high } and { $low } will bring one.

## The library

coach-not-rules = A coach needs rules, not { $typed }. Make them with kockice.load_rules.
coach-other-rules = This game is played by other rules than this coach’s. Make a coach of game.rules.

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
    Played: { $played }, to win { $win }% of the time.
    For points: { $best }, to win { $usual }%.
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
