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
menu-loopback = For now this link opens on this computer only. To let in phones on your home network, start Kockice again with:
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

menu-rematch = Rematch
menu-to-rematch = Go to the rematch
menu-review = Review: the dice, or the play?
menu-record = Download the record

## Fair dice

menu-fair = Are the dice fair?
menu-check-dice = Check the dice
menu-fair-promise = Before the first throw the server chose a secret seed and published its fingerprint. Each player’s browser adds randomness of its own, so the server could not pick the dice in advance. At the end the seed is revealed, and this page works out every throw again.
menu-commitment = Fingerprint of the seed (SHA-256)
menu-seed = Seed
menu-fair-yes = The dice were fair
menu-fair-no = The check failed
menu-fair-seed-yes = The seed is the one promised before the first throw, as this browser saw.
menu-fair-seed-no = The seed is not the one that was promised.
menu-fair-salts-yes = This browser’s randomness was mixed in.
menu-fair-salts-no = This browser’s randomness was left out.
menu-fair-untouched-yes = Nothing was mixed in out of turn.
menu-fair-untouched-no = Something was mixed in that no player gave.
menu-fair-throws-yes = Every throw follows from the seed ({ $count } checked).
menu-fair-throws-no = Some throws don’t follow from the seed.
menu-fair-elsewhere = Worked out on this device. To check without this page, download the record and run:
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
menu-fair-fits = The throws fit the seed
menu-fair-seed-late = The seed fits the fingerprint that this browser saw during the game. For the throws before that, compare it with another player’s.
menu-fair-seed-unseen = The seed fits the fingerprint below. This browser saw none before the end, so it can’t tell that this one was promised.
menu-claim-alone = Asked, but only the device that made this table can answer. If its data is gone, nobody can vouch for you: the game's record, in the menu, is then all that is left.
menu-name-seated = { $name } is seated already. If that is you, tap “That’s me” below. If not, give another name.
menu-roster = Add, rename or remove players
menu-next-game = Next game, same players
menu-keep-score = Keep score for these players
menu-keep-score-note = A circle: who leads, evening after evening
menu-new-circle = A new circle
menu-to-circle = The circle’s standings
menu-to-contest = Back to the contest
menu-sealed = Keep your dice to yourself. The review opens when the contest closes.
menu-forget = Delete the game
