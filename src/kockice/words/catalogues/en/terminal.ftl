terminal-score-throw = Which throw of the turn this is; 3 unless given. The first is served.
terminal-score-epilog = With - for the dice, hands are read from standard input and answered, a line each.
terminal-score-wins = Big General: five alike, served, win the game on the spot.
