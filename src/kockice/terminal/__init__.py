"""Private. Commands and screens."""
