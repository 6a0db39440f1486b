"""Private. The chance of winning, exact or estimated, and the opponent that plays for it."""
