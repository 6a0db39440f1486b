"""Random legal games under every rule set and every combination of house rules."""

import random
from itertools import product

import pytest
from support.games import ALL_KINDS, EXAMPLES, random_step

from kockice import Game, KockiceError, load_rules, read_record, write_record
from kockice.answers.summary import summary
from kockice.rules.loading import SHIPPED

ROUNDS = {
    "general": 10,
    "jahta": 12,
    "jatzi": 15,
    "jahtzee": 13,
    "nordic-yatzy": 15,
    "twelve-box-yacht": 12,
    "jamb": 13,
    "jamb-fixed-straights": 13,
}
BONUS = {"jatzi": 50, "jahtzee": 35, "nordic-yatzy": 50, "twelve-box-yacht": 35}
NUMBERS = ("ones", "twos", "threes", "fours", "fives", "sixes")


def every_rule_set():
    best_five = (game for game in SHIPPED if load_rules(game).counted == 5)
    for game in (*best_five, *sorted(EXAMPLES.glob("*.toml"))):
        usual = load_rules(game)
        offered = dict(usual.offered)
        every_nth = 7 if usual.difference else 1
        for values in list(product(*usual.answers))[::every_nth]:
            yield load_rules(game, dict(zip(offered, values, strict=True)))
        for columns in (2, 6):
            yield load_rules(game, {"columns": columns, "five-of-a-kind": 77})
        yield load_rules(
            game, {"columns": ALL_KINDS if usual.difference else "up,announced,called,triple"}
        )


def step(game, rng):
    """Now and then a turn with real dice, or five alike, which fair dice seldom give."""
    luck = rng.random()
    if game.turn.throws or luck > 0.25:
        return random_step(game, rng)
    if luck < 0.15:
        return game.throw([rng.randint(1, 6)] * game.rules.dice, only_last=luck > 0.01)
    option = rng.choice(
        game.throw(rng.choices(range(1, 7), k=game.rules.dice), only_last=True).options()
    )
    return game.write(option.box, option.points, extra=option.extra)


def illegal_moves(game):
    yield lambda: game.keep(game.dice)
    yield lambda: game.throw("1234")
    yield lambda: game.write(next(iter(game.sheet.boxes), "no-such-box"), 0)
    yield lambda: game.write(next(iter(game.rules.places)), 999)


def total_by_hand(game, seat):
    writes = [turn.write for turn in game.turns[seat :: len(game.players)]]
    columns, total = {}, 0
    for write in writes:
        box, _, column = write.box.partition("/")
        columns.setdefault(column, {})[box] = write.points
        columns[column]["extra"] = columns[column].get("extra", 0) + write.extra
    for column, boxes in columns.items():
        at, bonus = (60, 30) if "jamb" in game.rules.id else (63, BONUS.get(game.rules.id, 0))
        high, low = boxes.pop("max", 0), boxes.pop("min", 0)
        points = sum(boxes.values()) + (max(high - low, 0) * boxes["ones"] if low else 0)
        points += bonus * (sum(boxes.get(box, 0) for box in NUMBERS) >= at)
        total += points * {"double": 2, "triple": 3}.get(column, 1)
    return total


@pytest.mark.parametrize("rules", list(every_rule_set()), ids=repr)
def test_a_random_game(rules):
    rng = random.Random(repr(rules))
    game = Game.start(rules, ["Ana", "Bojan", "Cveta"][: rng.randint(1, 3)])
    while not game.finished:
        game = step(game, rng)
        if rng.random() < 0.2 / rules.rounds or game.finished or len(game.turns) == 1:
            before = write_record(game), summary(game)
            for move in illegal_moves(game):
                with pytest.raises(KockiceError):
                    move()
            assert (write_record(game), summary(game)) == before
            assert read_record(write_record(game)) == game

    if game.big_general:
        assert len(set(game.dice)) == 1
        assert game.winners == (game.players[game.seat],)
    else:
        assert len(game.turns) == ROUNDS[rules.id] * rules.columns * len(game.players)
        best = max(game.totals.values())
        assert game.winners == tuple(name for name, total in game.totals.items() if total == best)
    for seat, name in enumerate(game.players):
        assert game.totals[name] == total_by_hand(game, seat)
