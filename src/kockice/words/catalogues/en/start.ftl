### The first page, and the form for a new game.

start-welcome = Dice, a sheet and a pencil. Pull up a chair.
start-again = Once more
start-first = A first game
start-change = Change the players or the rules
start-best = Your record
start-run =
    { $days ->
        [one] day in a row
       *[other] days in a row
    }
start-today = Dice of the day
start-today-note = The same for everybody on this sheet
start-friend = a friend by link
start-unfinished = Unfinished games
start-go-on = Go on with the game
start-waiting = waiting for friends
start-older = Show older ones
start-new = New game
start-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
start-players = Players
start-name = Name of player { $number }
start-level = Level of the computer in seat { $number }
start-open = A friend who joins by the link
start-remove = Remove seat { $number }
start-add-person = Player here
start-add-computer = Computer
start-add-link = Friend by link
start-table-full = A table seats { $most } at most.
start-dice-virtual = On the screen
start-dice-real = Real ones
start-dice-real-note = This device is the score pad: you write for everybody, and the others can follow by the link.
start-help = Coach
start-no-help = no help
start-hints = hints
start-tutor = tutor
start-hints-question = Hints on request, and the chance of winning
start-tutor-question = A tutor warns before a move that loses more than
start-help-note = Everybody at the table gets the same help, and sees that it was agreed.
start-on = On
start-off = Off
start-play = Play
start-coach = The dice, or you?
start-link-path = My path
start-link-path-note = Your level, and your own mistakes as puzzles
start-link-puzzle = Puzzle of the day
start-link-puzzle-note = One decision, the same for everybody
start-link-analysis = Analysis board
start-link-analysis-note = Set any dice and see the best move
start-link-review = Review a record
start-link-review-note = Luck and skill, move by move
start-link-games = My games
start-link-games-note = Results and averages on this device
start-sheet = Sheet
start-change-sheet = Change the sheet
start-own-sheet = Your own sheet
start-to-sheet = See, send or change the sheet
start-own-rules = With your house rules, as listed below.
start-forget = Remove from the list
start-forget-yes = Remove
start-forget-note = The game stays on the server for the others, and its link still brings you back to your seat.
start-dice-real-note-shared = This device writes for the players named here. Each friend who joins by the link writes their own.
start-circles = Circles
start-app-note = The whole game on this device, with games of its own. A download of { $megabytes } MB, once.
start-link-guide = Strategy
start-link-guide-note = One sheet for your rules, and the odds
start-resigned = you have resigned
start-seat-moved = your seat has moved
