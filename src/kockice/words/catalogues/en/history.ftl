history-title = My games
history-working = Going over the games…
history-none = No games yet
history-none-note = Each game that you finish on this device is listed here, with averages, wins and how your skill grows.
history-play = Play a game

## The players

history-players = The players
history-game = Game and house rules
history-set =
    { $count ->
        [one] { $title } ({ $count } game)
       *[other] { $title } ({ $count } games)
    }
history-games = Games
history-wins = Wins
history-average = Average
history-best = Best
history-luck = Luck
history-skill = Skill
history-figures-note = Luck and skill are points per game, over the games whose every throw is known.
history-cut-short-note = A game that stopped before the sheets were full is left out of the averages. One that was ended early is nobody’s win.
history-estimated-note = Under these rules, luck and skill are estimates.

## Head to head

history-duels = Head to head
history-player = Player
history-level =
    { $count ->
        [one] { $count } tie
       *[other] { $count } ties
    }
history-duels-note = How often each finished ahead of the other.
history-no-duels = This player has no game against others that counts yet.

## Skill

history-skill-title = Skill over time
history-skill-note = The points that decisions gave away in each game, whatever the dice did. Higher is better.
history-no-skill = Skill shows once a game has been played out with every throw known.
history-skill-norm = perfect play
history-luck-title = Luck over time
history-luck-note = The points that the dice added in each game, or took away.
history-luck-norm = ordinary dice
history-shown = Show
history-latest = In each player’s latest game. Tap a name to see only that line.

## The games

history-played = The games
history-older = Older games
history-big-general = Big General
history-gone = no longer on the server
history-review = Review
history-record = Download the record of { $when }
history-csv = All results, as CSV
history-resigned = { $name } resigned
history-stood-in = the computer played for { $name }
history-ended = ended early
history-stood-in-note = A game in which the computer stood in counts only among that player’s games.
history-csv-serbian = For a spreadsheet set to Serbian: semicolons, and decimal commas
