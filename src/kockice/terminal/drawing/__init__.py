"""Private. Putting text, sheets and dice on a terminal."""
