"""Private. Two players who both play to win: their exact chances, at every lead.

A *standing* is what matters of a column between turns, a *lead* is one's total less the rival's,
and a *ply* is all the pairs of standings with the same number of turns to go.
"""
