"""`kockice review`, and the review at the end of `play`. NumPy is imported only for one."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import TYPE_CHECKING

from kockice.game.described import describe
from kockice.game.game import Game
from kockice.game.sheet import Sheet
from kockice.rules.dice import spell
from kockice.terminal.arguments.games import of_each_game
from kockice.terminal.commands.advise import prepare
from kockice.terminal.drawing.screen import Screen

if TYPE_CHECKING:
    from rich.table import Table

    from kockice.coach.review.review import Account, Decision, Review

_COSTLIEST = 5
_BARS = "▁▂▃▄▅▆▇█"
_LONGEST_GRAPH = 36


def _as_data(screen: Screen, game: Game) -> object:
    from kockice.answers.review import review_json

    return review_json(_review(screen, game), screen.words)


review = of_each_game(
    "review", lambda screen, game: show_review(screen, game, _COSTLIEST), _as_data
)


def show_review(screen: Screen, game: Game, most: int = 3) -> None:
    """The verdict, each total's parts, and so many of each player's costliest decisions."""
    from kockice.coach.review.review import is_slow
    from kockice.coach.review.verdict import beaten, notes, verdict

    reviewed = _review(screen, game, to_win=not is_slow(game))
    screen.line(screen.words.say(verdict(reviewed)), "bold")
    screen.line()
    screen.show(_parts(screen, reviewed))
    for seat, name in enumerate(game.players):
        if compared := beaten(reviewed, seat):
            screen.line(f"{name}: {screen.words.say(compared)}")
    _show_wins(screen, reviewed)
    for account in reviewed.accounts:
        if account.decisions and most:
            screen.line()
            _show_decisions(screen, account, most)
    if remarks := [screen.words.say(note) for note in notes(reviewed)]:
        screen.line()
        for remark in remarks:
            screen.line(remark, "dim")
    if is_slow(game):
        _show_wins(screen, _review(screen, game))


def _show_wins(screen: Screen, reviewed: "Review") -> None:
    if reviewed.wins and reviewed.turns:
        graphs = map(_graph, zip(*reviewed.wins, strict=True))
        screen.line()
        screen.line(screen.words("review-graph"), "bold")
        screen.terms(zip(reviewed.game.players, graphs, strict=True))


def _review(screen: Screen, game: Game, to_win: bool = True) -> "Review":
    from kockice.coach.review import review
    from kockice.coach.study.odds import odds_of

    prepare(screen, game.rules)
    if review.has_full_sheet(game):
        with screen.progress(screen.words("odds-working")) as report:
            odds_of(Sheet.blank(game.rules), lambda share: report(share, 1))
    with screen.progress(screen.words("review-working")) as report:
        return review.review(game, lambda share: report(share, 1), to_win=to_win)


def _parts(screen: Screen, reviewed: "Review") -> "Table":
    from rich.table import Column, Table

    words, accounts = screen.words, reviewed.accounts
    parts = ["par", "luck", "skill"]
    parts += ["unjudged"] * any(account.unjudged_turns for account in accounts)
    parts += ["unplayed"] * any(account.unplayed for account in accounts)
    heads = [words(f"review-{part}") for part in (*parts, "total")]
    figures = [Column(head, justify="right", no_wrap=True) for head in heads]
    table = Table(Column(overflow="fold"), *figures, box=None, pad_edge=False)
    for account in accounts:
        cells = [
            _figure(screen, account.rounded[part], part != "par", account.exact) for part in parts
        ]
        table.add_row(account.name, *cells, str(account.total))
    return table


def _figure(screen: Screen, points: float, signed: bool, tenths: bool = True) -> str:
    rounded = round(points, tenths)
    sign = "−" if rounded < 0 else "+" if rounded and signed else ""
    return sign + screen.words("review-tenths" if tenths else "coach-whole", number=abs(rounded))


def _graph(wins: Sequence[float]) -> str:
    """The graph, counted back from the last moment so that a long game's end is never left out."""
    shown = wins[:: -ceil(len(wins) / _LONGEST_GRAPH)][::-1]
    return "".join(_BARS[round(win * (len(_BARS) - 1))] for win in shown)


def _show_decisions(screen: Screen, account: "Account", most: int) -> None:
    right, count = len(account.decisions) - len(account.slips), len(account.decisions)
    screen.line(screen.words("review-right", name=account.name, right=right, count=count), "bold")
    if len(columns := account.column_losses) > 1:
        words, rules = screen.words, account.decisions[0].position.rules
        losses = [
            f"{words.say(rules.column_name(column))} {_figure(screen, -loss, True, account.exact)}"
            for column, loss in enumerate(columns)
        ]
        screen.line(f"{words('review-by-column')}: {' · '.join(losses)}")
    if kinds := [
        f"{screen.words.say(cost.kind.phrase)} {_figure(screen, -cost.loss, True, account.exact)}"
        for cost in account.costs
    ]:
        screen.line(f"{screen.words('slip-by-kind')}: {' · '.join(kinds)}")
    if shown := [*account.slips[:most], *account.sacrifices[: ceil(most / 2)]]:
        screen.terms(
            (_figure(screen, -each.played.loss, signed=True), "\n".join(_tell(screen, each)))
            for each in shown
        )


def _tell(screen: Screen, decision: "Decision") -> Iterator[str]:
    words, position, played = screen.words, decision.position, decision.played
    when = {"round": decision.round, "throw": position.how.throw, "dice": spell(position.dice, " ")}
    moves = {
        "played": describe(played.move, position.rules),
        "best": describe(decision.best.move, position.rules),
    }
    yield words("review-decision", grade=played.grade.phrase, **when)
    if played.grade.is_right:
        wins = {"win": played.shown_win, "usual": decision.best.shown_win}
        yield words("review-sacrifice", **moves, **wins)
    else:
        yield words("review-slip", **moves)
        yield " ".join(map(words.say, decision.reasons))
        if decision.to_win:
            yield words("review-to-win", move=describe(decision.to_win.move, position.rules))
