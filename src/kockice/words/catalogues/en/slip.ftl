## The kinds

slip-figure = Breaking a made figure
slip-keep = Keeping the wrong dice
slip-stopping = Stopping too soon
slip-chance = Spending Chance early
slip-bonus = Giving up the bonus
slip-crossing-out = Crossing out the wrong box
slip-box = Writing in the wrong box
slip-column = Choosing the wrong column
slip-announcing = Misjudging when to announce

## Practice

slip-lesson = “{ $natural }” may tempt, but on average it gives away { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } points. The best is “{ $best }”.
slip-no-puzzle = These rules give no puzzle of the kind “{ $kind }”.
slip-unknown = There is no kind of mistake “{ $typed }”. Choose { $known }.
slip-by-kind = Lost by kind
slip-costliest = What costs most
slip-costliest-note = Points given away in a game, on average, by the kind of mistake that costs each player most.
slip-practise = Practise
slip-practice = Practice
slip-next = Next puzzle
slip-score = So far: { $right } of { $count } right.
