fair-epilog = For the record of a finished game from a server. Exits with 0 if the dice were fair, and with 1 if not.
fair-verified = The dice were fair: { $count ->
        [one] the one throw follows
       *[other] all { $count } throws follow
    } from the seed, and the seed fits the record's Commitment. Compare that with the one shown before the game.
fair-wrong-seed = The check failed: the seed is not the one that the server committed to.
fair-late-salt = The check failed: a salt was added after the first round, and with it the server could pick the dice.
fair-in-turn = The check failed in round { $round }, player { $name }: { $cause }
fair-wrong-dice = throw { $throw } shows { $dice }, but the seed gives { $due }.
fair-throws-missing = the record leaves out throws.
fair-no-commitment = This record has no Commitment tag. Only a game played on a server, with virtual dice, can be checked.
fair-no-seed = This record has no Seed tag. The seed is revealed when the game ends: take the record then.
fair-tag-twice = This record has more than one Commitment or Seed tag.
fair-not-a-salt = “{ $typed }” is not a salt. A Salt tag holds a turn's number and 32 hexadecimal digits.
