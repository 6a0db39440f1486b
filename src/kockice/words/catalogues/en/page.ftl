### The page, from the first screen to the ending. Every visit loads this file.

## Every screen

page-language-name = English
page-name = Kockice
page-back = Back
page-close = Close
page-home = To the first page
page-nowhere = There is nothing at this address
page-loading = One moment…
page-unreachable = The server can’t be reached. Check the connection and try again.
page-retry = Try again
page-settings = Language and theme
page-language = Language
page-theme = Theme
page-theme-system = Automatic
page-theme-light = Light
page-theme-dark = Dark
page-rules = Rules
page-print = Sheet to print (PDF)
page-house-rules = House rules
page-house-usual = the usual
page-house-reset = Back to the usual rules
page-round = round { $round } of { $rounds }
page-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
page-dice = Dice
page-die =
    { $face ->
        [0] Die { $position }: not thrown
       *[other] Die { $position }: { $face }
    }
page-kept = kept
page-sheet = Sheet
page-reasons = Why these points?
page-box = Box
page-in-column = { $box } (column { $column })
page-open = open
page-crossed = crossed out
page-served = served
page-corrected-from = corrected from
page-cell = { $name }, { $box }: { $score }
page-cell-offer = { $box }: { $score }, { $why }
page-bonus = Bonus { $points }
page-bonus-at = at { $at } or more
page-bonus-missing = { $missing } to go
page-bonus-ahead = { $by } ahead
page-bonus-behind = { $by } behind
page-bonus-earned = earned
page-bonus-lost = out of reach
page-extra = Extra
page-extra-each = { $points } for each joker
page-total = Total
page-with-extra = With further five alike, for { $extra } extra
page-column-total = Column total
page-open-seat = Open seat
page-no = No, go back
page-no-connection = No connection
page-your-turn = Your turn
page-turn-of = { $name } to play
page-player = Player { $number }
page-column = Column
page-house-refused = not allowed: open to see why
page-behind = { $count } behind
page-type = Type
page-lively = Sound, vibration and cheers
page-lively-true = Lively
page-lively-false = Quiet
page-type-pencil = Pencil
page-type-plain = Large and plain
page-in-kind = { $box } ({ $kind })
page-announce = Announce { $box }
page-announced = announced
page-called = called
page-numbers = Sum
page-numbers-note = +{ $points } at { $at }
page-difference = Difference
page-bonus-short = Bonus
page-difference-short = Diff.
page-figures = Sum
page-columns = Columns
page-kinds-more = More columns
page-to-pad = Play with no connection
page-redrawn = Something went wrong on this screen, so it was drawn anew. Nothing is lost.
page-broken = This screen can’t be drawn. The fault is ours, and your games are safe.
page-forgetful = This browser’s storage is full or switched off, so it will forget your seats when the page closes. Keep the link from “Carry my seat to another device”, in the table’s menu.

## At the table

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
game-skip = Skip
game-nudge = Nudge { $name }
game-watching = You are watching
game-undo = Undo the last change
game-may-write = Tap a box of yours to write
game-how-keep = Tap a die to keep it. Hold it to keep all alike.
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
game-how-announce = Hold a die to keep all alike. “!” announces.
game-saved = Saved throws: { $count }
game-last-turn = The last turn has { $throws } throws.
game-sealed = This game is part of a contest
game-sealed-note = Until the contest closes, only its player sees it. If that is you, go on from the circle’s link.
game-claiming = You have asked for your seat

## Inviting and seating

menu-call-friends = Call your friends over
menu-invite = Invite others
menu-invite-to-seat = A friend scans the code or opens the link, gives a name and is seated.
menu-invite-to-watch = Anybody with this link can follow the game, but not move in it.
menu-carry = Carry my seat to another device
menu-carry-note = Open this on your other device. Keep it to yourself: whoever has it can move for you.
menu-qr = The link as a QR code
menu-link = Link
menu-copy = Copy
menu-copied = Copied
menu-share = Send
menu-loopback = For now this link opens on this computer only.
menu-loopback-flag = To let in phones at home, add this to the command that starts Kockice:
menu-let-in = Let in the home network
menu-let-in-note = Anybody on this network can then play here, until Kockice is stopped.
menu-nudge = Nudge the player on turn
menu-nudge-note = Send this in any chat. The link leads straight to the table.
menu-nudge-message = { $name }, it’s your turn in { $game }:
menu-pace = The computer’s pace
menu-pace-slow = Slow
menu-pace-usual = Usual
menu-pace-quick = Quick
menu-waiting =
    { $count ->
        [one] Waiting for one more
       *[other] Waiting for { $count } more
    }
menu-seat-waits = A seat is waiting for you
menu-your-name = Your name
menu-sit = Take the seat

## What was agreed

menu-agreed = Agreed at this table
menu-real-dice = Real dice
menu-hints-on = Hints for everybody
menu-hints-off = No hints
menu-tutor-on = The tutor warns of a loss over { $points }
menu-corrections = Corrections

## The end

menu-review = Review: the dice, or the play?
menu-record = Download the record

## Fair dice

menu-fair = Are the dice fair?
menu-seats = Who sits where
menu-thats-me = That’s me
menu-claim-note = Lost your seat, as on a new phone or after clearing the browser? Say which is yours.
menu-claim-sent = Asked. Whoever made the table can give it back now, and any other player in { $minutes } min. This page then lets you in by itself.
menu-claim-refused = The request was refused. Talk to the others, and ask again.
menu-give-back = Give it back
menu-to-computer = To the computer
menu-hand-over = Hand the seat to the computer?
menu-hand-over-yes = Hand it over
menu-hand-over-note = The computer plays on for { $name }, who can take the seat back at any time.
menu-hand-over-open = The computer takes this seat for the whole game, and no friend can join in its place.
menu-level = How well it plays
menu-away = the computer stands in
menu-rekeyed = moved to a new device
menu-stood-in = { $count ->
        [one] the computer played one turn
       *[other] the computer played { $count } turns
    }
menu-resign = Resign
menu-resign-note = The game ends now, and the other player wins. This can’t be taken back.
menu-resign-others = You take the last place, and the others play on. Dice that you have thrown are written where they bring most. This can’t be taken back.
menu-resign-who = Who resigns
menu-charge = Take charge of the table
menu-charge-yes = Take charge
menu-charge-note = For when its maker can’t. Their seats come to this device, and so does the right to end, correct or delete the game.
game-after-adopt = Another device has taken charge
menu-end = End the game
menu-end-note = The game stops for everybody, with the totals as they stand. It is marked as ended early, and counts as nobody’s win.
menu-delete = Delete the table
menu-delete-note = The game, its record and its review are gone for everybody, for good.
menu-calling = Tell me when it’s my turn
menu-calling-note = The tab’s title and icon always show it. Besides that:
menu-calling-sound = A sound
menu-calling-vibration = A vibration, while this page is on the screen
menu-calling-notification = A notification, when I am in another tab or app
menu-calling-refused = The browser does not allow notifications for this page. Change that in its site settings.
menu-calling-limit = These work while the page stays open. A phone may put a hidden page to sleep after a few minutes.
menu-claim-alone = Asked, but only the device that made this table can answer. If its data is gone, nobody can vouch for you: the game's record, in the menu, is then all that is left.
menu-name-seated = { $name } is seated already. If that is you, tap “That’s me” below. If not, give another name.
menu-roster = Add, rename or remove players
menu-forget = Delete the game

## The score pad

pad-title = { $name }: { $box }
pad-tap-dice = Tap in the dice
pad-change-dice = Change the dice
pad-clear-dice = Write only the points instead
pad-tap-note = Tap the faces. Tap a die above to take it back.
pad-served = These dice were served
pad-correct = Now: { $score }. Choose other points, or another place. Everybody will see the correction.
pad-move-to = In the box
pad-player = Player
pad-move = Move it there: { $score }
pad-swap = Swap the two: { $score } and { $other }
pad-erase = Erase
pad-taken = That box is filled. Choose an open one, or erase that entry first.
pad-extra-note = Now: { $now }. Each further five alike earn { $each }.
pad-big-general-note = Five alike, served, win the game on the spot. Which five?
pad-move-up = Move { $name } earlier
pad-rename = Rename { $name }
pad-new-name = New name for { $name }
pad-save = Save
pad-remove = Remove { $name }
pad-remove-yes = Remove
pad-remove-note = Their column goes with them. Undo brings it back.
pad-latecomer = A latecomer’s name
pad-add = Add
pad-latecomer-note = A latecomer gets an empty column, and the pad suggests them until they have caught up.
pad-next = This column is filled in order, and { $box } comes first. You can write here all the same.
pad-waits = This column waits until the others are full. You can write here all the same.

## The chance of winning

chances-title = Chance of winning
chances-title-estimate = Chance of winning, estimated
chances-short = To win
chances-short-estimate = To win (estimate)
chances-note = Worked out exactly, for players who make no mistake from here on. A tie counts half.
chances-note-estimate = An estimate, from what each sheet can still bring to a player who makes no mistake.

## The list of moves

moves-title = The moves, best first
moves-keep = Keep
moves-by-points = By points
moves-by-win = By the chance of winning
moves-expected = Expected total
moves-expected-note = The expected total is what the game ends on, on average, with the coach’s play from here.
moves-wins = { $percent }% to win
moves-all = Show all { $count } moves
moves-fewer = Show only the first
moves-you = You

## At the table

moves-hint = Hint
moves-compare = Compare all moves
moves-hinted = { $move }. { $why }
moves-hinted-estimate = { $move } (an estimate). { $why }
moves-which-throw = Which throw is this?
moves-saved = Throws saved when the turn began
moves-these-dice = These dice are throw number
moves-throw = Throw { $throw }
moves-what-announced = Announced in this turn
moves-nothing-announced = Nothing

## Grades

coach-grade-best = best
coach-grade-good = good
coach-grade-inaccuracy = inaccuracy
coach-grade-mistake = mistake
coach-grade-blunder = blunder
coach-grade-for-the-win = gave up points for the win
