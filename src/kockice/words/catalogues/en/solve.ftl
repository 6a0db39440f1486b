## solve

solve-help-no-cache = Solve afresh, and leave the cache as it is.
solve-help-duel = Also solve the whole game between two players who play to win.
solve-solving = Solving
solve-mean = { $game }: perfect play averages { NUMBER($mean, minimumFractionDigits: 4, maximumFractionDigits: 4) } points.
solve-big-general = That is over the games that go the distance, with no Big General.
solve-took = Solved in { NUMBER($seconds, minimumFractionDigits: 3, maximumFractionDigits: 3) } s.
solve-cached = Solved earlier, and read from the cache.

## simulate

solve-help-bot = A seat’s player: beginner, casual, expert, perfect, champion, or your own as FILE.py:FUNCTION. Repeat it for more seats.
solve-help-games = How many games to play.
solve-playing = Playing
solve-games =
    { $games ->
        [one] { $game }: one game
       *[other] { $game }: { $games } games
    }
solve-head-seat = Seat
solve-head-mean = Mean
solve-head-sd = Standard deviation
solve-head-wins = Wins
solve-head-total = Total
solve-points = { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) }
solve-percent = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
solve-cut-short =
    { $games ->
        [one] A Big General ended one game, which counts as a win but not in the totals.
       *[other] A Big General ended { $games } games, which count as wins but not in the totals.
    }
solve-playing-columns = On this sheet the opponents play by an estimate, so none is perfect. Except against a champion or a bot of your own, they go without their exact endgame.
solve-learned = { $game }: too many positions to solve. The learned player averages { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, maximumSignificantDigits: 1) } points, as measured without its exact endgame.
solve-learned-before = Learned earlier, and read from a file.
solve-help-records = Also save each game as a record in this folder.
solve-recorded = The records are in { $path }.
solve-with-error = { $figure } ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }
