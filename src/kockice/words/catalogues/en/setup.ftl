## kockice play --help

setup-help-player = A player's name. Repeat it for each, in seating order.
setup-help-bot = A computer opponent: beginner, casual, expert, perfect, champion, or your own as FILE.py:FUNCTION. May be repeated; computers sit after people.
setup-help-real-dice = Throw your own dice, and use this as a score pad.
setup-help-save = Save the game in this new file, not in the usual folder.
setup-help-resume = Go on with the game in this record.
setup-epilog = What is left out is asked. During the game, type ? for help.
setup-other-table = The game in { $path } has other rules or other players. To go on with it, give --resume without them.
setup-other-seed = This game's seed is { $seed }, and its dice can't be changed. Leave out --seed.

## The questions

setup-number = Number (Enter for { $usual })
setup-not-a-choice = “{ $typed }” is not on the list. Type a number from 1 to { $most }.
setup-ended = No game was begun.

setup-go-on =
    { $count ->
        [1] Go on with the unfinished game?
       *[other] Go on with an unfinished game?
    }
setup-waiting = A game like this one is unfinished. To go on with it instead: { $command }
setup-new = No, start a new game
setup-new-and-forget =
    { $count ->
        [1] Start a new game, and offer this one no more
       *[other] Start a new game, and offer these no more
    }
setup-game = Which game? You can also type the path of a rule file.
setup-players = Who plays? Type a name a line, then Enter alone.
setup-players-how = For a computer opponent: { $levels }
setup-player = Player { $number }
setup-house = House rules
setup-house-prompt = Enter to play by these, or a number to change one
setup-dice = Whose dice?
setup-virtual = The program throws
setup-real = We throw our own, and the program keeps the score
setup-columns = A number of free columns, or kinds with commas between
