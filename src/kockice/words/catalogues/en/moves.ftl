## The list of moves

moves-title = The moves, best first
moves-keep = Keep
moves-by-points = By points
moves-by-win = By the chance of winning
moves-expected = Expected total
moves-wins = { $percent }% to win
moves-all = Show all { $count } moves
moves-fewer = Show only the first
moves-you = You

## At the table

moves-hint = Hint
moves-compare = Compare all moves
moves-hinted = { $move }. { $why }
moves-hinted-estimate = { $move } (an estimate). { $why }
moves-tutor = Are you sure?
moves-anyway = Play it anyway
moves-think-again = Think again
moves-chances = Chance of winning
moves-chances-estimate = Chance of winning, estimated
moves-chances-short = To win
moves-chances-short-estimate = To win (estimate)
moves-chances-note = Worked out exactly, for players who make no mistake from here on. A tie counts half.
moves-chances-note-estimate = An estimate, from what each sheet can still bring to a player who makes no mistake.
