"""Users' own bots. Only the command line ever names one: no record or request runs code."""
