"""Private. Exact values of every position: the turn, the tables and their cache."""
