"""Private. A game as it is played: sheets, turns, legal moves and the record. All immutable."""
