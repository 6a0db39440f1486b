"""A position's moves weighed, graded and explained."""
