"""One column with saved throws.

A turn's worth depends on the throws that are left, and not on those used. So one chain of passes,
from none left upward, gives a position's value for every number of saved throws at once.
"""
