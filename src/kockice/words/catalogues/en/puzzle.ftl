## A position to solve

puzzle-ask = What would you play?
puzzle-when = Round { $round } of { $rounds } · throw { $throw } of { $throws }
puzzle-how-keep = Tap the dice to keep and throw, or tap a box to write in it.
puzzle-how-last = No throw is left. Tap the box that you would write in.
puzzle-throw =
    { $count ->
        [one] Throw { $count } die
       *[other] Throw { $count } dice
    }
puzzle-choose-box = Choose a box
puzzle-rivals =
    { $count ->
        [one] Rival: { $totals }
       *[other] Rivals: { $totals }
    }

## The answer

puzzle-right = Right!
puzzle-close = Very close
puzzle-wrong = There is a better move
puzzle-found = That is the best move.
puzzle-as-good = That is as good as the best move.
puzzle-for-the-win = That gives up points, but it wins more often.
puzzle-for-points = That is the best move for points, though another wins more often.
puzzle-loses = On average that gives away { $loss } points.
puzzle-yours = Your move
puzzle-best = The best move
puzzle-to-win = The best for the win
puzzle-analyse = See every move
puzzle-solved = solved
puzzle-missed = missed

## The puzzle of the day

puzzle-title = Puzzle of the day
puzzle-games = Games
puzzle-days = Days
puzzle-day-before = The day before
puzzle-day-after = The day after
puzzle-next-game = Next: { $game }
puzzle-tomorrow = That was the last of this day. There are new ones every day.
puzzle-today = Today’s puzzle
puzzle-how-announce = Only the Announced column is left. Tap the box that you would announce.
