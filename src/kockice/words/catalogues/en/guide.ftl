guide-title = Strategy
guide-title-of = { $game }: strategy
guide-working = Working out the guide
guide-print = Print it on one sheet
guide-help-output = Write the guide as a PDF of one page, in place of showing it.
guide-method = Perfect play for points averages { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }. Averages and shares are from { $games } such games, and costs are exact.
guide-method-learned = This sheet is too large to solve, so every figure is an estimate by a learned player, who averages { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }. Averages and shares are from { $games } of its games, and small losses are good to about { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }; large ones are rougher.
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
guide-bonus-chase =
    With { $filled } of the number boxes filled, chase it if you are { $pace ->
        [behind] at most { $by } behind
        [ahead] at least { $by } ahead of
       *[even] not behind
    } an even pace: even then it comes { $share } of the time.
guide-bonus-drop = Below that it comes { $share } of the time.
guide-bonus-pace = An even pace to { $at } is { NUMBER($each, maximumFractionDigits: 1) } dice of each face. The table shows how often the bonus comes, by the number boxes filled and your points ahead of that pace.
guide-head-filled = Filled

## The difference

guide-difference = What to put in max and min
guide-difference-claim = ({ $high } − { $low }) × { $times } brings a column { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average.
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
