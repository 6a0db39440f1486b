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
menu-keep-open = Keep waiting
menu-in-person = In person
menu-who-plays = Who plays seat { $number } ({ $name })
menu-hand-over = Hand a seat to the computer
menu-hand-over-note = If somebody has to leave, the computer can play on in their place. You can give the seat back at any time.

## What was agreed

menu-agreed = Agreed at this table
menu-real-dice = Real dice
menu-hints-on = Hints for everybody
menu-hints-off = No hints
menu-tutor-on = The tutor warns of a loss over { $points }
menu-corrections = Corrections

## The end

menu-big-general = Big General!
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
menu-fair-seed-yes = The seed is the one promised before the first throw.
menu-fair-seed-no = The seed is not the one that was promised.
menu-fair-salts-yes = This browser’s randomness was mixed in.
menu-fair-salts-no = This browser’s randomness was left out.
menu-fair-untouched-yes = Nothing was mixed in out of turn.
menu-fair-untouched-no = Something was mixed in that no player gave.
menu-fair-throws-yes = Every throw follows from the seed ({ $count } checked).
menu-fair-throws-no = Some throws don’t follow from the seed.
menu-fair-elsewhere = Worked out on this device. To check without this page, download the record and run:
