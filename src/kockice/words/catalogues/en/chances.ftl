chances-title = Chance of winning
chances-title-estimate = Chance of winning, estimated
chances-short = To win
chances-short-estimate = To win (estimate)
chances-note = Worked out exactly, for players who make no mistake from here on. A tie counts half.
chances-note-estimate = An estimate, from what each sheet can still bring to a player who makes no mistake.
