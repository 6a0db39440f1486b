## The list of moves

moves-title = The moves, best first
moves-keep = Keep
moves-by-points = By points
moves-by-win = By the chance of winning
moves-expected = Expected total
moves-expected-note = The expected total is what the game ends on, on average, with the coach’s play from here.
moves-wins = { $percent }% to win
moves-all = Show all { $count } moves
moves-fewer = Show only the first
moves-you = You

## At the table

moves-hint = Hint
moves-compare = Compare all moves
moves-hinted = { $move }. { $why }
moves-hinted-estimate = { $move } (an estimate). { $why }
moves-which-throw = Which throw is this?
moves-these-dice = These dice are throw number
moves-throw = Throw { $throw }
moves-what-announced = Announced in this turn
moves-nothing-announced = Nothing
