"""Private. A game at the terminal: setting it up, reading moves, showing and saving it."""
