### After a game: what it meant, the ways on, and challenges.

menu-rematch = Rematch
menu-to-rematch = Go to the rematch
menu-next-game = Next game, same players
menu-keep-score = Keep score for these players
menu-keep-score-note = A circle: who leads, evening after evening
menu-new-circle = A new circle
menu-to-circle = The circle’s standings
menu-to-contest = Back to the contest
menu-sealed = Keep your dice to yourself. The review opens when the contest closes.
company-partings = Where the ways parted
company-round = Round { $round }
company-kept = kept
company-kept-none = all again
ending-record = New record!
ending-record-note = The old one was { $best }.
ending-first = The first game on this sheet, and the score to beat.
ending-level = Level with the record.
ending-place = Number { $place } of { $games } games on this sheet. The record is { $best }.
ending-hinted = Played with hints, so it sets no record.
ending-run =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
ending-another = Another game
challenge-title = A challenge
challenge-today = Dice of the day
challenge-from = { $name } challenges you
challenge-about = You play the same sheet with the same dice, and no hints. The score to beat stays hidden until your game ends.
challenge-today-about = Everybody who plays this sheet today gets the same dice. One try, and no hints.
challenge-trust = Nothing checks that a player had only one try, or no help. It is a game among friends.
challenge-play = Play
challenge-go-on = Go on with your game
challenge-peek = I have played these dice: show the results
challenge-results = The same dice
challenge-hinted = with hints
challenge-partings-all = All { $count } rounds
challenge-friend = Challenge a friend
challenge-friend-note = A link to play your dice, for any chat
challenge-back = Send the result back
challenge-share = Share the result
challenge-whose = Whose game
challenge-make = Make the link
challenge-send-note = The link holds the whole game, and shows no score until the friend has played.
challenge-back-note = The link holds all these games. Whoever has not played the dice yet can do so.
challenge-share-note = The link leads to the dice of the day, and gives none of them away.
challenge-message = Can you beat me at { $game }, with the same dice?
challenge-back-message = I have played your dice at { $game }. See how it went:
challenge-share-message = 🎲 Kockice · { $game } · { $day }: { $total }
