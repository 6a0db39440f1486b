game-no-table = There is no such table
game-no-table-note = Its creator may have deleted it. Or the link is cut short, or belongs to another server.
game-menu = This table
game-round = { $round }/{ $rounds }
game-players = Players
game-computer = Computer
game-turn = The turn
game-throw-of = throw { $throw } of { $throws }
game-throw = Throw
game-throw-again =
    { $count ->
        [0] Throw all again
        [one] Throw { $count } die
       *[other] Throw { $count } dice
    }
game-choose-box = Choose a box
game-wait = Wait for your turn
game-watching = You are watching
game-undo = Undo the last change
game-how-keep = Tap the dice to keep, or a box to write them in.
game-how-pad = Tap any open box to write its points.
game-keys = 1–{ $dice } keep a die · ↑ ↓ choose a box · Enter throws or writes
game-offline = No connection. The game is saved, and goes on as soon as the connection is back.
game-cross-question = Cross it out?
game-cross-note = These dice bring nothing in { $box }. The box will be used up, for 0 points.
game-cross-yes = Cross out
game-entry = { $box } { $score }
game-wrote = { $name }: { $entry }
game-thrown = { $name }, throw { $throw }: { $dice }
game-corrected = Corrected for { $name }: { $was } → { $now }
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
game-tutor = Are you sure?
game-anyway = Play it anyway
game-think-again = Think again
game-moved-on = Something changed at the table meanwhile, so that was not saved. Look, and try again.
game-take-back = Take my seat back
game-absent = { $name } is away? Let the computer play
game-watching-or-mine = You are watching. Is a seat yours?
game-claim = Somebody on another device says: “I am { $name }.” Is that true?
game-claim-call = A player asks for a seat
game-claim-yes = Give the seat back
game-claim-no = Refuse
game-rekeyed = { $name } is back, on a new device
game-resigned = { $name } resigned
game-out = resigned
game-ended = The game was ended early
game-damaged = This table is damaged
game-damaged-note = Some of its stored moves are lost or unreadable, so the game can't go on here. The server's operator may have a backup.
game-damaged-record = Download the record, as far as it goes
game-claim-own = That seat is on this device, which would lose it.
game-big-general = Big General!
game-erased = Erased for { $name }: { $entry }
game-extra-set = { $name }: the extra was set
game-after-remove = A player was removed
game-after-reorder = The players changed places
game-after-undo = The last change was undone
game-announced = { $name } announced { $box }
game-called = { $name } is called to { $box }
game-must-announce = Announce a box first
game-must-announce-note = Only the Announced column is left. Tap the box that you announce. This turn has { $throws } throws.
game-how-announce = Keep dice, write in a box, or announce one under N.
game-last-turn = The last turn has { $throws } throws.
game-sealed = This game is part of a contest
game-sealed-note = Until the contest closes, only its player sees it. If that is you, go on from the circle’s link.
game-claiming = You have asked for your seat
