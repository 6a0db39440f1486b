record-too-large = A record has at most 1 MiB.
record-too-many-rules = A record has at most { $most } house rules.
record-no-game = This is not a record of a game: it lacks a tag like [Game "general"].
record-two-games = A second game begins here. A record holds one game.
record-no-players = The record names no players. Add a tag like [Player "Ana"] for each.
record-not-a-tag = “{ $typed }” is not a tag. A tag looks like [Player "Ana"] or [Rule "columns=2"].
record-no-name = “{ $typed }” is nobody's turn. A turn begins with a player's name ({ $known }) and a colon.
record-not-a-turn = “{ $typed }” is not a turn. A turn looks like 13356 (33) 23336 threes 9.
record-keep-missing = Between two throws, give the kept dice in brackets: (33), or () for none.
record-out-of-order = It is { $due }'s turn, not { $name }'s.
record-turn-unfinished = { $name }'s turn before this line has no box. Only the last turn may be unfinished.
record-like-a-rule = The tag { $typed } looks meant as a house rule, but there is none of that name.
record-in-tag = The tag { $tag } is read as a house rule. { $cause }
record-unknown-order = The tag Order can only be "any", not “{ $typed }”. Leave it out for turns in seating order.
record-not-an-extra = “{ $typed }” is not a row of extras. Write it like extra 100, or extra/2 100 for one column.
record-extra-twice = { $name }'s extra is given twice. Give the whole of it on one line.
record-too-many-lines = A record has at most { $most } tags and turns, and { $above } lines above its tags.
record-two-names = Give each player a tag of their own: [Player "Ana"] [Player "Bojan"].
