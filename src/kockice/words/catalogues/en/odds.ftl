odds-title = The odds of each total
odds-heading = { $game }: the total of perfect play
odds-mean = The mean is { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }, with a standard deviation of { NUMBER($sd, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
odds-range = The median is { $median }, and at least eight games in ten end from { $low } to { $high }.
odds-bonus = The bonus is earned in { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% of games.
odds-bonuses = On average { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% of the columns earn their bonus.
odds-exact = These figures are exact.
odds-simulated = These figures are simulated, not exact: they come from { $games } of the solver’s games.
odds-working = Working out the odds
odds-chance = Chance
odds-help-sheet = The boxes already filled, like ones=3,pair=0. Unless given, the sheet is blank.
odds-help-epilog = Example: kockice odds jatzi --sheet ones=3,pair=12
odds-at-least = { $total } or more: { $chance }
odds-tap = Tap a bar for the chance of at least that total.
odds-slider = A total to reach
odds-of-your-sheet = From your sheet at the start of the turn, with perfect play for points.
odds-usual = At least eight games in ten end at { $total }.
