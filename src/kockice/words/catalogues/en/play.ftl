### A game in the terminal.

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

## Orders: the key first, then words that do the same. No key may mean two things across languages.

play-order-throw = t throw roll
play-order-undo = u undo
play-order-hint = h hint
play-order-why = w why
play-order-sheets = a all sheets
play-order-rules = r rules
play-order-help = ? help
play-order-quit = q quit exit

## Words that may stand before a move

play-verb-keep = k keep hold
play-verb-write = write score

## The screen

play-round = round { $round } of { $rounds }
play-orders = { $hint } hint · { $why } why · { $quit } quit · ? help
play-prompt = { $name }, throw { $throw } of { $throws }
play-more = Enter for more
play-back = Enter to go back

play-to-throw = Type { $key } and Enter to throw
play-to-go-on = Type { $key } and Enter to let the computer play
play-to-undo = { $key } to undo
play-to-keep-or-write = Type the dice to keep (like { $kept }, or 0 for none), or a box to write (like { $key })
play-to-write-or-keep = Type a box to write (like { $key }), or keep dice from a first throw (like { $kept })
play-to-write = Type a box to write (like { $key })
play-to-hurry = Enter to hurry
play-to-type-dice = Type the dice ({ $dice }), or a box and its points ({ $example })
play-to-type-thrown =
    { $count ->
        [1] Type the die just thrown, or all the dice
       *[other] Type the { $count } dice just thrown, or all the dice
    }
play-to-finish = Enter for the results and the review

## What happened

play-wrote =
    { $points ->
        [0] { $box } crossed out
       *[other] { $box } { $points }
    }
play-with-extra = , { $points } extra!
play-with-bonus = , and the bonus of { $points }!
play-keeps =
    { $dice ->
        [none] { $name } throws all the dice again.
       *[other] { $name } keeps { $dice }.
    }

## Worth knowing

play-joker =
    { $extra ->
        [0] Joker: five alike, and their box is filled.
       *[other] Joker: five alike again, for { $extra } extra.
    }
play-joker-only = It must go into { $boxes }.
play-joker-marked = It must go into a box marked with +.
play-if-served = If that was { $all ->
        [1] a throw of all the dice
       *[0] the first throw
    }, type ! and the figure counts as served.
play-if-big-general = If that was the first throw, type ! for a Big General.
play-extra-by-points = For further five alike, add the extra to the points: { $example }

## Lines that spend nothing

play-nothing-typed = Enter alone does nothing. Type ? for help.
play-not-understood = “{ $typed }” is no move. Type ? for help.
play-how-to-keep = “{ $typed }” is no move. Give the numbers on the dice that you keep, as in 66, or 0 for none.
play-how-to-write = “{ $typed }” is no move. Give the key or the name of a box.
play-no-such-box = “{ $typed }” is no box or key.
play-keyed-box = { $box } ({ $key })
play-which-column = Say which column: { $choices }.
play-needs-points = Add the points, as in { $key } { $points }, or { $key } 0 to cross it out. Or type the dice first.
play-thrown-count = Type as many dice as were thrown ({ $count }), or all of them.
play-not-first = ! marks a turn's first throw. Type it with those dice, as in 23456!
play-thrown-already =
    { $more ->
        [0] No throws are left. Write the dice into a box.
       *[other] To throw again, type the dice that you keep, or 0 to keep none.
    }
play-throw-your-own = Throw your own dice and type what they show, as in { $dice }.
play-computer-next = { $name } plays next.
play-undo-too-late = Thrown dice stay thrown: a write can be taken back only until the next throw.

## Help

play-help = Type one of these, then Enter. A slip that is no move costs nothing.
play-help-keep = Keep the dice that show these numbers, and throw the rest.
play-help-keep-none = Throw all the dice again.
play-help-write = Write the dice into { $box }. Each box's key is beside it; its name works too. A box that shows +0 is crossed out.
play-help-column = The same in the second column. Its number stands at its head.
play-help-points = Write a box with its points, without typing the dice.
play-help-dice = The dice as they lie at the end, with the box or before it.
play-help-first = The turn's first throw, which is served. Dice that you go on to keep from count as the first throw too.
play-help-extra = Further five alike, where only the points are typed.
play-help-throw = Make the turn's first throw, or let the computer play.
play-help-undo = Undo, until the program throws again.
play-help-hint = A hint: the best move, and why.
play-help-why = Why the dice bring what they bring in each box.
play-help-sheets = All the players' sheets.
play-help-rules = The rules, as agreed.
play-help-quit = Quit. The game is saved after every move.

## The game's file

play-saved = The game is saved. To go on, start kockice play again, or:
play-saved-finished = The game is saved. To see its review again:
play-taken = { $path } exists already, and is left alone. Choose another name, or go on with the game in it with --resume.
play-in-use = The game in { $path } is being played in another window. Quit it there first.
play-moved = Something else has changed the game's file. It is now saved in { $path }.
play-unsaved = The game can't be saved: { $cause }.
play-unsaved-record = The game could not be saved. Copy its record from here:
play-hint-if-throw = If this is throw { $throw }: { $move }
play-order-rematch = n rematch again
play-to-rematch = { $key } for a rematch
play-help-rematch = After the end, the next game with the same players.
play-behind = { $count ->
        [one] { $name } is a box behind.
       *[other] { $name } is { $count } boxes behind.
    }
play-which-player = “{ $typed }” is not one of the players. Choose { $known }.
play-computers-sheet = { $name } is the computer, and keeps its own sheet.
play-mend-how = Type it like this: { $example }
play-mend-fix = fix correct
play-mend-move = move
play-mend-erase = erase delete
play-mend-add = add
play-mend-rename = rename
play-mend-remove = remove
play-mend-order = order
play-mend-end = end
play-mend-fix-example = fix Ana: sixes 24
play-mend-move-example = move Ana: sixes > Bojan
play-mend-erase-example = erase Ana: sixes
play-mend-add-example = add Cveta
play-mend-rename-example = rename Ana > Anka
play-mend-remove-example = remove Cveta
play-mend-order-example = order Bojan, Ana
play-mend-end-example = end
play-help-anybody = Write for anybody, whoever's turn it is. The start of a name will do.
play-help-extra-row = Set the row of extras, of the player named or the one who wrote last.
play-help-fix = Change an entry. Without a name, it is of the one who wrote last.
play-help-move = Move an entry to another player, another box, or both: > Bojan: fours 12.
play-help-erase = Erase an entry.
play-help-add = Add a latecomer, who then catches up.
play-help-rename = Rename a player.
play-help-remove = Remove a player, with their sheet.
play-help-order = Seat the players anew.
play-help-end = End the game as it stands.
play-mended = Done: { $typed }
play-verb-announce = announce
play-how-to-announce = “{ $typed }” is no move. Give the key or the name of a box.
play-bound-announced = Announced: { $box }.
play-bound-called = Called: this turn must end in { $box }.
play-how-many-saved = Throws saved when the turn began:
play-not-a-count = “{ $typed }” is not a number of throws.
play-counters = Saved throws: { $counters } { $count }
play-last-turn = The last turn has { $throws } throws.
play-to-announce = Type ! and a box to announce it (like !{ $key })
play-to-keep-write-or-announce = Keep dice (like { $kept }, or 0), write (like { $key }) or announce (like !{ $box })
play-help-announce = Announce { $box }, after the first throw.
play-overruled = { $why } It is written all the same; { $key } takes it back.
