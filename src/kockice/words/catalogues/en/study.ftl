### The coach's screens, the guide and the odds.

## The review

study-title = Review
study-question = The dice, or you?
study-working = Going over the game…

## A record to review

study-record = The record
study-paste = Paste the record of a game or a spreadsheet’s cells, and see what was luck and what was skill.
study-sheet-game = The spreadsheet’s game
study-sheet-number = Which game, if it has several
study-go = Review the game
study-file = Open a file
study-own-games = What was played on this device needs no pasting:
study-my-games = My games

## The totals

study-won = winner
study-right = Right moves: { $right } of { $count }
study-everybody = Show all { $count } players
study-fewer = Show only the first
study-means-par = what a perfect player scores on average.
study-means-luck = what the dice added to that, or took away.
study-means-skill = what the decisions gave away; 0 is perfect.
study-means-unjudged = what came of turns whose throws are not known, or of the computer’s decisions for a person.
study-means-unplayed = what the remaining rounds would have brought.

## The graph

study-course = How it went
study-graph-shows = The graph shows
study-expected = Expected total
study-wins = Chance of winning
study-expected-note = The total that each player was heading for, round by round.
study-wins-note = How likely each player was to win, round by round.
study-rings = Red rings are the worst mistakes.
study-graph-estimate = These are estimates, at least in part.
study-graph = { $what }, turn by turn. At the end: { $ends }.
study-follow = Tap a name to follow only that player.

## A turn

study-turn = Turn
study-whose = Round { $round }: { $name }
study-before = The turn before
study-after = The next turn
study-next-mistake = Next mistake
study-throw = throw { $throw }
study-last-throw = last throw
study-why = Why?
study-analyse = Every move of throw { $throw }, with its reason
study-played = Played
study-best = Best
study-for-points = For points
study-to-win = To win
study-only-points = Only the points of this turn are known, so it is not judged.
study-only-last = Only the last throw is known, so only the choice of box is judged.
study-undecided = The move is yet to be made.
study-big-general = A Big General: the game is won on the spot.

## Trying again

study-again = Try again
study-progress = Decision { $nth } of { $count }
study-in-the-game = In the game
study-next = Next decision
study-score = This time: { $right } of { $count } right.
study-to-review = Back to the review
study-won-with-stand-in = winner, with the computer
study-stand-in = The computer played this turn, so it is not judged.
study-mattered = The decisions that mattered
study-by-column = Lost by column
study-round = round { $round }

## The analysis board

analysis-title = Analysis board
analysis-afresh = Start from a blank board
analysis-game = Game
analysis-own-rules = { $game } (from the record)

## The dice

analysis-thrown = The throw
analysis-tap = Tap in the dice, or type them.
analysis-tap-again = Tap in new dice, or take back one above.
analysis-which-throw = Which throw of the turn
analysis-throw = Throw { $throw }
analysis-all-five = All the dice were thrown

## The moves

analysis-needs-dice = Once all the dice are there, every move is listed here with its reason.
analysis-best = Best: { $move }.
analysis-copy = Copy a link to this position
analysis-copied = The link is copied
analysis-link = The link to this position

## The sheets

analysis-sheets = The sheets
analysis-sheet-note = Tap a box to write what already stands in it. Add a rival to see the chance of winning.
analysis-sheets-note = Tap a box to write what already stands in it. A rival has filled as many boxes as you, or one more.
analysis-rival = Rival { $number }
analysis-add-rival = Add a rival
analysis-drop-rival = Remove a rival
analysis-clear = Clear all boxes
analysis-erase = Leave the box open
analysis-extra = { $name }: extra for jokers
analysis-only-here = This link opens on this computer only. For phones at home, start Kockice with --lan.
analysis-bound = Announced or called in this turn
analysis-unbound = Nothing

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

## My games

history-title = My games
history-working = Going over the games…
history-none = No games yet
history-none-note = Each game that you finish on this device is listed here, with averages, wins and how your skill grows.
history-play = Play a game

## The players

history-players = The players
history-game = Game and house rules
history-set =
    { $count ->
        [one] { $title } ({ $count } game)
       *[other] { $title } ({ $count } games)
    }
history-games = Games
history-wins = Wins
history-average = Average
history-best = Best
history-luck = Luck
history-skill = Skill
history-figures-note = Luck and skill are points per game, over the games whose every throw is known.
history-cut-short-note = A game that stopped before the sheets were full is left out of the averages. One that was ended early is nobody’s win.
history-estimated-note = Under these rules, luck and skill are estimates.

## Head to head

history-duels = Head to head
history-player = Player
history-level =
    { $count ->
        [one] { $count } tie
       *[other] { $count } ties
    }
history-duels-note = How often each finished ahead of the other.
history-no-duels = This player has no game against others that counts yet.

## Skill

history-skill-title = Skill over time
history-skill-note = The points that decisions gave away in each game, whatever the dice did. Higher is better.
history-no-skill = Skill shows once a game has been played out with every throw known.
history-skill-norm = perfect play
history-luck-title = Luck over time
history-luck-note = The points that the dice added in each game, or took away.
history-luck-norm = ordinary dice
history-shown = Show
history-latest = In each player’s latest game. Tap a name to see only that line.

## The games

history-played = The games
history-older = Older games
history-big-general = Big General
history-gone = no longer on the server
history-review = Review
history-record = Download the record of { $when }
history-csv = All results, as CSV
history-hinted = { $name } had hints
history-resigned = { $name } resigned
history-stood-in = the computer played for { $name }
history-ended = ended early
history-stood-in-note = A game in which the computer stood in counts only among that player’s games.

## The kinds

slip-figure = Breaking a made figure
slip-keep = Keeping the wrong dice
slip-keep-points = Keeping dice that score less
slip-keep-bonus = Keeping dice without the bonus in mind
slip-keep-difference = Keeping dice without the difference in mind
slip-keep-saved = Spending throws that are better saved
slip-keep-boxes = Keeping dice for a box that is better saved
slip-stopping = Stopping too soon
slip-chance = Spending Chance early
slip-bonus = Giving up the bonus
slip-crossing-out = Crossing out the wrong box
slip-box = Writing in the wrong box
slip-column = Choosing the wrong column
slip-announcing = Misjudging when to announce

## Practice

study-worst-column = the costliest
study-wins-coming = The chances of winning are still being worked out…
path-title = My path
path-none = Nothing to learn from yet
path-none-note = Finish a game with dice on the screen. Your level, your kinds of mistake and your own puzzles then show here.
path-level = You play like { $level }
path-flawless = You play like the coach
path-loss =
    { $games ->
        [one] In your last game a decision gave away { $loss } points on average.
       *[other] In your last { $games } games a decision gave away { $loss } points on average.
    }
path-better = That is better than the { $before } of the games before.
path-worse = In the games before it was { $before }.
path-hints-note = Decisions made after a hint count nowhere on this page.
path-graph = Points lost in a decision, game by game
path-mistakes = My mistakes, again
path-due =
    { $count ->
        [one] One mistake of yours is waiting
       *[other] { $count } mistakes of yours are waiting
    }
path-none-due = None is due. The next comes back on { $day }.
path-all-done = No mistake is waiting.
path-mistakes-note = A miss comes back tomorrow. A right answer comes back in 3 days, then in 10, and the third in a row is the last.
path-solve = Solve them
path-left = { $count } more to go
path-back = Back to my path
path-kinds = What costs most
path-kinds-note = Points given away in a game: before → lately.
path-kinds-first = Points given away in a game.
path-boxes = My boxes
path-mine = Mine
path-coach = The coach
slip-lesson = “{ $natural }” may tempt, but on average it gives away { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } points. The best is “{ $best }”.
slip-no-puzzle = These rules give no puzzle of the kind “{ $kind }”.
slip-unknown = There is no kind of mistake “{ $typed }”. Choose { $known }.
slip-by-kind = Lost by kind
slip-practise = Practise
slip-practice = Practice
slip-next = Next puzzle
slip-score = So far: { $right } of { $count } right.

## The strategy guide

guide-title = Strategy
guide-title-of = { $game }: strategy
guide-working = Working out the guide
guide-print = Print it on one sheet
guide-help-output = Write the guide as a PDF of one page, in place of showing it.
guide-method = Perfect play for points averages { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }. Averages and shares are from { $games } such games, and costs are exact.
guide-method-learned = This sheet is too large to solve, so every figure is an estimate by a learned player, who averages { NUMBER($par, maximumFractionDigits: 0) }. Averages and shares are from { $games } of its games, and small losses are good to about { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }; large ones are rougher.
guide-tenths = { NUMBER($number, minimumFractionDigits: 1, maximumFractionDigits: 1) }
guide-as-is = { $text }
guide-unseen = –
guide-band = { $low }…{ $high }

## The boxes

guide-boxes = What each box is worth
guide-boxes-claim = What stands there on average at the end of a game.
guide-head-box = Box
guide-head-mean = Average
guide-row-bonus = Bonus
guide-row-difference = Difference
guide-giving-up = What to give up first
guide-giving-up-claim = The boxes that cost least to cross out in the first turn, with what that takes off your expected total. The dearest is “{ $dearest }”, at { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
guide-head-cost = Costs
guide-head-crossed = Ends crossed out

## The bonus

guide-bonus = When to chase the bonus
guide-bonus-earned = The bonus of { $bonus } is earned in { $share } of games.
guide-bonus-earned-columns = The bonus of { $bonus } is earned in { $share } of columns.
guide-bonus-step = The step of { $points } at { $at } is reached { $share } of the time.
guide-bonus-pace = To reach { $at } you need { NUMBER($each, maximumFractionDigits: 1) } dice of each face. In the table, find how many number boxes you have filled, and how many points you are ahead of that pace or behind it: it says how often the bonus then comes.
guide-bonus-chase =
    So with { $filled } filled, chase it while you are { $pace ->
        [behind] at most { $by } behind
        [ahead] at least { $by } ahead
       *[even] not behind
    }: the table has { $share } there.
guide-bonus-drop = One step further behind, it has { $share }.
guide-keeping = Which dice to keep
guide-keeping-claim = A wrong keep breaks one of these rules.
principle-keep-points = Count the misses too. Keep the dice that bring most on average, not those that bring most if all goes well.
principle-keep-bonus = Play for the bonus while it is open. One die more in a number box brings its own points, and a better chance of the bonus as well.
principle-keep-difference = A few points in the difference are many. Its boxes work together, so set dice aside for them though they score little now.
principle-keep-saved = A throw has a price. Keep the dice that finish a box soonest, and throw again only for more than a saved throw is worth.
principle-keep-boxes = Save rich boxes for rich dice. With a poor throw, aim at a box that is cheap to fill, and compare each score with that box’s average.
guide-head-filled = Filled

## The difference

guide-difference = What to put in max and min
guide-difference-claim = { $formula } brings a column { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average.
guide-difference-high = In { $box } hold out for { $least } or more, as in nine columns of ten.
guide-difference-low = In { $box } hold out for { $most } or less.
guide-difference-times = A point in either is worth { NUMBER($point, minimumFractionDigits: 1, maximumFractionDigits: 1) }, and a point more in { $times } is worth { NUMBER($gap, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

## Throws

guide-announcing = When to announce
guide-announcing-claim = In the first { $rounds } rounds, { $share } of turns end in the Announced column. Wait for a first throw at least as good as the one shown, as the solver does three times in four. A box that is missing is left for later.
guide-announcing-throw = { $box }: then { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average.
guide-traps = Where the obvious move is wrong
guide-traps-claim = Common throws on a blank sheet. The obvious move is the one that brings most in this turn alone, leaving aside boxes that take any dice.
guide-traps-throw = Throw { $throw }: { $best }. “{ $natural }” loses { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
guide-written = The guide is in { $path }.
guide-game = Game
guide-boxes-weights = That is before a column is doubled or tripled.
guide-boxes-extras = The jokers’ extras add { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } to a game.

## The odds

odds-title = The odds of each total
odds-heading = { $game }: the total of perfect play
odds-mean = The mean is { $mean }, with a standard deviation of { $sd }.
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
