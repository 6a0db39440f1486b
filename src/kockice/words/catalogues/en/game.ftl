game-no-table = There is no such table
game-no-table-note = The link may be cut short, or belong to another server. Ask for it again.
game-menu = This table
game-round = { $round }/{ $rounds }
game-players = Players
game-computer = Computer
game-turn = The turn
game-your-turn = Your turn
game-turn-of = { $name } to play
game-throw-of = throw { $throw } of { $throws }
game-throw = Throw
game-throw-again =
    { $count ->
        [5] Throw all five again
        [one] Throw { $count } die
       *[other] Throw { $count } dice
    }
game-choose-box = Choose a box
game-wait = Wait for your turn
game-watching = You are watching
game-away = The computer plays for you
game-undo = Undo the last entry
game-how-keep = Tap the dice to keep, or a box to write them in.
game-how-pad = Tap a box to write its points.
game-keys = 1–5 keep a die · ↑ ↓ choose a box · Enter throws or writes
game-offline = No connection. The game is saved, and goes on as soon as the connection is back.
game-cross-question = Cross it out?
game-cross-note = These dice bring nothing in { $box }. The box will be used up, for 0 points.
game-cross-yes = Cross out
game-cross-no = No, go back
game-entry = { $box } { $score }
game-wrote = { $name }: { $entry }
game-thrown = { $name }, throw { $throw }: { $dice }
game-corrected = Corrected for { $name }: { $was } → { $now }
game-undone = { $name }: the entry was undone
game-joined = { $name } is at the table
game-handed-over = The computer plays for { $name }
game-won =
    { $count ->
        [1] { $names } wins!
       *[other] { $names } share the win!
    }
game-won-outright = { $name } wins on the spot!
game-over-alone =
    { $points ->
        [one] Finished with { $points } point
       *[other] Finished with { $points } points
    }
