"""What must be solved or learned before the coach can speak of a rule set."""

from contextlib import suppress
from functools import cache
from threading import Thread

from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Rules
from kockice.solver import points
from kockice.solver.workers import Progress

_ready: dict[Rules, bool] = {}
"""Sheets without a points table: False if good enough to play on, and True once all is done."""
_MOST_REMEMBERED = 16


def is_prepared(rules: Rules, *, hasty: bool = False) -> bool:
    """Known at once. `hasty`: enough to play on, though a better player may still be learned."""
    if points.has_points_table(rules):
        return points.is_solved(rules)
    return rules in _ready and (hasty or _ready[rules])


def prepare(rules: Rules, progress: Progress | None = None, *, hasty: bool = False) -> None:
    tell = progress or (lambda _: None)
    if points.has_points_table(rules):
        points.points_table(rules, lambda share: tell(share / 2))
        points.richer_table(rules, lambda share: tell((1 + share) / 2))
    elif not is_prepared(rules, hasty=hasty):
        tell(0)
        _prepare_sheet(rules, progress, hasty)


def _prepare_sheet(rules: Rules, progress: Progress | None, hasty: bool) -> None:
    """It ends by asking a question, for the first on a machine waits for the compiler."""
    from kockice.coach.prospects import expected_total, prospects_of
    from kockice.solver.sheets import exact, players

    if not hasty:
        players.player_of(rules, progress)
        exact.compile_for(rules)
    elif not players.cached_player(rules):
        (players.player_of if players.all_positions(rules) else players.hasty_net)(rules, progress)
    prospects_of(Sheet.blank(rules))
    expected_total(Sheet.blank(rules))
    _ready[rules] = _ready.pop(rules, False) or not hasty
    for stale in list(_ready)[:-_MOST_REMEMBERED]:
        _ready.pop(stale, None)


@cache
def learn_meanwhile(rules: Rules) -> None:
    """After a hasty start, in a thread that the program's end doesn't wait for."""
    if not points.has_points_table(rules):
        from kockice.solver.sheets.players import player_of

        def learn() -> None:
            with suppress(RuntimeError):  # No thread pool takes work once the program ends.
                player_of(rules)

        Thread(target=learn, name="learning", daemon=True).start()
