"""`kockice solve`: the mean score of perfect play."""

import click

from kockice.rules.ruleset import Rules
from kockice.terminal.arguments.options import command, json_option, with_rules
from kockice.terminal.drawing.screen import Screen

_Solved = tuple[float, float | None, float]
"""The mean, its error if it was measured, and the seconds that it took: none from the cache."""


@command()
@with_rules
@click.option("--no-cache", "fresh", is_flag=True, help="solve-help-no-cache")
@click.option("--duel", is_flag=True, help="solve-help-duel")
@json_option
def solve(screen: Screen, rules: Rules, fresh: bool, duel: bool, as_json: bool) -> None:
    solved_duel = None
    if duel:
        from kockice.terminal.commands.duel import solve_duel

        solved_duel = solve_duel(screen, rules, fresh=fresh)
    from kockice.solver.points import has_points_table

    expected, error, seconds = (_table if has_points_table(rules) else _sheet)(screen, rules, fresh)
    answer = {"expected": expected, "seconds": seconds, "exact": error is None}
    if error is not None:
        answer["error"] = error
    if solved_duel:
        seconds += solved_duel.seconds
        answer |= {"seconds": seconds, "first_player_wins": solved_duel.first_player_wins}
    if as_json:
        screen.json(answer)
        return
    if error is None:
        screen.say("solve-mean", game=rules.name, mean=expected)
    else:
        screen.say("solve-learned", game=rules.name, mean=expected, error=error)
    if rules.big_general:
        screen.say("solve-big-general")
    if solved_duel:
        screen.line(solved_duel.sentence)
    before = "solve-cached" if error is None else "solve-learned-before"
    screen.line(screen.words("solve-took" if seconds else before, seconds=seconds), "dim")


def _table(screen: Screen, rules: Rules, fresh: bool) -> _Solved:
    from kockice.solver import points

    table, seconds = None if fresh else points.cached_table(rules), 0.0
    tables = 2 if rules.bonus and not fresh else 1
    with screen.progress(screen.words("solve-solving")) as report:
        if table is None:
            table, seconds = points.solve(rules, lambda done: report(done, tables))
            if not fresh:
                points.keep(rules, table)
        if tables > 1:  # Advice then has all that it needs.
            points.richer_table(rules, lambda done: report(1 + done, tables))
    return table.expected, None, seconds


def _sheet(screen: Screen, rules: Rules, fresh: bool) -> _Solved:
    from kockice.solver.sheets import players

    player, seconds = None if fresh else players.cached_player(rules), 0.0
    if player is None:
        with screen.progress(screen.words("solve-solving")) as report:
            player, seconds = players.solve(rules, lambda done: report(done, 1))
        if not fresh:
            players.keep(rules, player)
    return player.mean, player.error, seconds
