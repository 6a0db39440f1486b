"""Private. What every position is worth. `evaluators.evaluator_of` is the way in."""
