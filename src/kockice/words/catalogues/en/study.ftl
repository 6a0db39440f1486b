study-title = Review
study-question = The dice, or you?
study-working = Going over the game…

## A record to review

study-paste = Paste the record of a game, and see what was luck and what was skill.
study-record = The record
study-go = Review the game
study-file = Open a file
study-own-games = What was played on this device needs no pasting:
study-my-games = My games

## The totals

study-won = winner
study-right = Right moves: { $right } of { $count }
study-estimated = The split is an estimate.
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
