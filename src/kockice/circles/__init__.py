"""Circles: the same people evening after evening, with their games, standings and contests."""
