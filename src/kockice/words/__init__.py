"""Private. The catalogues of each language, and the rules of a game put into words."""
