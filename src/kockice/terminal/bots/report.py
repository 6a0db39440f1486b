"""How a user's bot has played: its loss against the best moves, and its worst kinds of decision."""

from collections import Counter
from statistics import fmean

from rich.table import Column, Table

from kockice.answers.review import cost_json
from kockice.coach.figures import standard_error
from kockice.coach.review.scorecard import Scorecard
from kockice.game.described import describe
from kockice.terminal.bots.own import position_told
from kockice.terminal.drawing.screen import Screen
from kockice.words.catalogue import Words


def card_json(card: Scorecard, words: Words) -> dict[str, object]:
    """A kind's `loss` is that of a game, on average. Its `count` is over all games."""
    losses = card.of_whole_games
    return {
        "loss": fmean(losses) if losses else None,
        "loss_error": standard_error(Counter(losses)),
        "losses": card.losses,
        "kinds": [
            {**cost_json(cost, words), "loss": cost.loss / len(losses)}
            for cost in card.costs.costliest_first
        ],
    }


def with_error(words: Words, points: float, error: float | None) -> str:
    figure = words("solve-points", points=points)
    return figure if error is None else words("solve-with-error", figure=figure, error=error)


def show_card(screen: Screen, name: str, card: Scorecard) -> None:
    words, losses, coach = screen.words, card.of_whole_games, card.coach
    loss = with_error(words, fmean(losses), standard_error(Counter(losses)))
    message = "bot-loss" if coach.exact else "bot-loss-learned"
    screen.line()
    screen.say(message, bot=name, loss=loss, par=coach.par, mean=coach.par - fmean(losses))
    if not (costs := card.costs.costliest_first):
        return
    figures = [Column(words(f"bot-head-{head}"), justify="right") for head in ("loss", "count")]
    table = Table(words("bot-head-kind"), *figures, box=None, pad_edge=False)
    for cost in costs:
        cells = [
            words("solve-points", points=each / len(losses)) for each in (cost.loss, cost.count)
        ]
        table.add_row(words.say(cost.kind.phrase), *cells)
    screen.show(table)
    worst = card.worst[costs[0].kind]
    played, best = (describe(move, coach.rules) for move in (worst.played, worst.best))
    screen.say("bot-worst", loss=worst.loss, position=position_told(worst.position))
    screen.say("review-slip", played=played, best=best)
