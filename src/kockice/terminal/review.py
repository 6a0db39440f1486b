"""`kockice review`, and the review at the end of `play`. NumPy is imported only for one."""

from pathlib import Path
from typing import TYPE_CHECKING

from kockice.game.game import Game
from kockice.game.record import open_record
from kockice.rules.dice import spell
from kockice.terminal.advise import prepare
from kockice.terminal.options import command, json_option, record_argument
from kockice.terminal.screen import Screen

if TYPE_CHECKING:
    from rich.table import Table

    from kockice.coach.review import Account, Decision, Review

_COSTLIEST = 5


@command()
@record_argument
@json_option
def review(screen: Screen, file: Path, as_json: bool) -> None:
    game = open_record(file)
    if as_json:
        from kockice.web.review_json import review_json

        screen.json(review_json(_review(screen, game), screen.words))
    else:
        show_review(screen, game, _COSTLIEST)


def show_review(screen: Screen, game: Game, most: int = 3) -> None:
    """The verdict, each total's parts, and so many of each player's costliest decisions."""
    from kockice.coach.verdict import notes, verdict

    reviewed = _review(screen, game)
    screen.line(screen.words.say(verdict(reviewed)), "bold")
    screen.line()
    screen.show(_parts(screen, reviewed))
    for account in reviewed.accounts:
        if account.decisions and most:
            screen.line()
            _show_slips(screen, account, most)
    if remarks := [screen.words.say(note) for note in notes(reviewed)]:
        screen.line()
        for remark in remarks:
            screen.line(remark, "dim")


def _review(screen: Screen, game: Game) -> "Review":
    from kockice.coach import review

    prepare(screen, game.rules)
    with screen.progress(screen.words("review-working")) as report:
        return review.review(game, lambda share: report(share, 1))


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
        cells = [_figure(screen, account.parts[part], signed=part != "par") for part in parts]
        table.add_row(account.name, *cells, str(account.total))
    return table


def _figure(screen: Screen, points: float, signed: bool) -> str:
    rounded = round(points, 1)
    sign = "−" if rounded < 0 else "+" if rounded and signed else ""
    return sign + screen.words("review-tenths", number=abs(rounded))


def _show_slips(screen: Screen, account: "Account", most: int) -> None:
    right, count = len(account.decisions) - len(account.slips), len(account.decisions)
    screen.line(screen.words("review-right", name=account.name, right=right, count=count), "bold")
    if account.slips:
        screen.terms(_slip(screen, decision) for decision in account.slips[:most])


def _slip(screen: Screen, decision: "Decision") -> tuple[str, str]:
    from kockice.coach.moves import describe

    position, played = decision.position, decision.played
    told = screen.words(
        "review-slip",
        round=decision.round,
        throw=position.throw,
        dice=spell(position.dice, " "),
        grade=played.grade.phrase,
        played=describe(played.action, position.rules),
        best=describe(decision.best.action, position.rules),
    )
    return _figure(screen, -played.loss, signed=True), told
