"""Private. What the API's routes do: each is a function of a store and a request.

They await only their store and their worker, so they need no event loop where those answer at once.
"""

from importlib import import_module

from kockice.api.route import ROUTES, Route

OF_TABLES = (".challenges", ".games", ".moves", ".pad", ".seats", ".sheets", ".tables")
"""The modules of routes that need no NumPy."""
OF_THE_COACH = (".coach", ".learning", ".opponents", ".positions")


def routes_in(*modules: str) -> list[Route]:
    names = [import_module(module, __name__).__name__ for module in modules]
    return [route for name in names for route in ROUTES if route.function.__module__ == name]
