"""One turn in plain NumPy: what its moves are worth, and how it ends."""
