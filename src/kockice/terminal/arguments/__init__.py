"""Private. Reading a command line, and explaining it in the player's language."""
