"""Private. A game that people share: its seats, keys, dice and opponents, and how it is stored."""
