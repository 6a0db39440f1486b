"""Private. Hands, figures, boxes and rule sets; the shipped games are the files in games/."""
