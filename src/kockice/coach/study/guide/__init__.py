"""One sheet of strategy for a rule set, each claim with the figure that it rests on."""
