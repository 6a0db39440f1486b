"""Private. The `kockice` program."""
