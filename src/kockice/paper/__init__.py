"""Private. Blank sheets to print."""
