"""`kockice solve`: the mean score of perfect play."""

import click

from kockice.rules.ruleset import Rules
from kockice.terminal.arguments.options import command, json_option, with_rules
from kockice.terminal.drawing.screen import Screen


@command()
@with_rules
@click.option("--no-cache", "fresh", is_flag=True, help="solve-help-no-cache")
@click.option("--duel", is_flag=True, help="solve-help-duel")
@json_option
def solve(screen: Screen, rules: Rules, fresh: bool, duel: bool, as_json: bool) -> None:
    from kockice.solver.evaluators import evaluator_of
    from kockice.terminal.commands.duel import solve_duel

    solved_duel = solve_duel(screen, rules, fresh=fresh) if duel else None
    with screen.progress(screen.words("solve-solving")) as report:
        expected, error, seconds = evaluator_of(rules).solve(
            lambda done: report(done, 1), fresh=fresh
        )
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
