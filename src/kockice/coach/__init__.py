"""Private. What the solver means to a player: advice, review, opponents, simulation."""
