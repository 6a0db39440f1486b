bot-how-to-name = “{ $typed }” names no function. Give a bot of your own as FILE.py:FUNCTION.
bot-no-file = There is no file { $path }. Give a bot of your own as FILE.py:FUNCTION.
bot-no-function = { $path } has no function “{ $name }”. It has: { $known }.
bot-unloaded =
    The bot can’t be loaded. { $cause }
    At { $line }
bot-raised =
    The bot “{ $bot }” raised { $cause }
    At { $line }
    { $position }
bot-illegal =
    The bot “{ $bot }” made an illegal move. { $cause }
    At { $line }
    { $position }
bot-returned = It returned { $move }. { $why }
bot-line = { $path }, line { $line }: { $code }
bot-position = Round { $round }, throw { $throw }, dice { $dice }, { $sheet }
bot-sheet = with --sheet { $entries }
bot-blank-sheet = on a blank sheet.
bot-bound = The turn is bound to { $box }. { $position }
bot-not-named = This game has a bot of your own, and a record never runs code. Name its computers again: { $bots }

## The report

bot-loss = { $bot } gives away { $loss } points a game against perfect play, which averages { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Luck aside, it averages { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
bot-loss-learned = { $bot } gives away an estimated { $loss } points a game against the learned player, who averages { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Luck aside, it averages about { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
bot-head-kind = Kind of decision
bot-head-loss = Loss a game
bot-head-count = Times a game
bot-worst = The worst of the costliest kind lost { NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }. { $position }
