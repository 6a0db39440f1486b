"""Ways to learn a game away from the table: puzzles, odds and the guide."""
