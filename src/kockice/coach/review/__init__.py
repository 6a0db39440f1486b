"""Games gone over: luck, skill, and the kinds of slip."""
