"""Private. Sheet, turn, game and record: immutable values and pure functions."""
