"""Private. What the API's routes do: each is a function of a store and a request.

They await only their store and their worker, so they need no event loop where those answer at once.
"""

from kockice.api import coach, games, learning, moves, pad, positions, seats, tables
from kockice.api.route import ROUTES

__all__ = ["ROUTES", "coach", "games", "learning", "moves", "pad", "positions", "seats", "tables"]
