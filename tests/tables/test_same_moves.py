"""Random games in which every user of the rules must allow just the moves that the engine does."""

import json
import random
from contextlib import suppress
from itertools import combinations

import pytest
from support.evaluating import prospects_at
from support.games import ALL_KINDS, SMALL_JAMB
from support.plain_solver import random_rules, with_dice

from kockice import Game, KockiceError, load_rules
from kockice.api.moves import state_of
from kockice.coach.opponents.bots import choose
from kockice.coach.opponents.levels import LEVELS
from kockice.game.entries import Entry
from kockice.game.moves import Announce, Keep, Throw, Write
from kockice.game.pad import Pad
from kockice.rules.dice import faces_from, spell
from kockice.rules.kinds import Kind
from kockice.rules.loading import SHIPPED, agree
from kockice.solver.lattice import CLOSED, lattice_of
from kockice.tables.changes import Opened
from kockice.tables.fairness import FairCup
from kockice.tables.hosted import HostedTable
from kockice.tables.table import Seat
from kockice.terminal.playing.keys import box_keys
from kockice.terminal.playing.moves import after_line
from kockice.words.catalogue import Words

WORDS = Words("en")
RULE_SETS = {
    **{game: load_rules(game) for game in SHIPPED if game != "jamb"},
    "jamb": load_rules("jamb", {"columns": "up,announced"}),
    "all kinds": agree(SMALL_JAMB, {"columns": ALL_KINDS, "announce": "or-served"}),
    "jokers in kinds": load_rules("jahtzee", {"columns": "down,announced"}),
    "two columns": load_rules("jahtzee", {"columns": 2}),
    **{f"generated {seed}": random_rules(seed, boxes=3 + seed) for seed in range(6)},
    "generated, three columns": agree(random_rules(6, boxes=4), {"columns": 3}),
    "six dice": with_dice(random_rules(7, boxes=4), dice=6, throws=3),
    "four throws": with_dice(random_rules(8, boxes=4), dice=5, throws=4),
}


def accepted(attempt, candidates):
    taken = set()
    for each in candidates:
        with suppress(KockiceError):
            attempt(each)
            taken.add(each)
    return taken


def hosted(game):
    seats = tuple(Seat(name, "key") for name in game.players)
    opened = Opened(game.rules.id, "", (), seats, "key", "seed", 0)
    parts = {"seats": seats, "cup": FairCup("seed")}
    return HostedTable(
        id="id", opened=opened, change=opened, creator="key", moved=0, history=game, **parts
    )


def check_decision(game, rng):
    rules, legal = game.rules, game.legal_moves()
    writes = [move for move in legal if isinstance(move, Write)]
    keeps = {move.dice for move in legal if isinstance(move, Keep)}
    boxes = {write.box for write in writes}
    any_keep = {keep for size in range(rules.dice + 1) for keep in combinations(game.dice, size)}
    any_keep |= {(1,), (6, 6)}

    assert accepted(game.write, rules.places) == boxes
    assert accepted(game.keep, any_keep) == keeps

    announced = {move.box for move in legal if isinstance(move, Announce)}
    ids = [box.id for box in rules.boxes]
    assert accepted(game.announce, ids) == announced

    state = json.loads(state_of(hosted(game), WORDS))
    assert {place.split("/")[0] for place in state["turn"]["announcements"]} == announced
    assert [Write(o["box"], o["points"], o["extra"]) for o in state["options"]] == writes
    assert state["turn"]["can_throw"] == bool(keeps or announced)

    table, keys = hosted(game), box_keys(rules, WORDS)
    assert accepted(lambda box: after_line(table, box, keys), rules.places) == boxes
    assert accepted(lambda keep: after_line(table, spell(keep) or "0", keys), any_keep) == keeps

    assert accepted(lambda box: after_line(table, f"announce {box}", keys), ids) == announced

    prospects = prospects_at(game.position)
    assert game.how.throw > 1 or set(prospects.announcing) == announced
    worth = prospects.writes[game.how][lattice_of(rules.dice).index[game.dice]]
    assert {box for box, each in zip(rules.places, worth, strict=True) if each > CLOSED} == boxes
    assert (game.how.throw in prospects.turn.keeps) == bool(keeps)

    assert choose(rng.choice(list(LEVELS)), game, rng) in legal


def check_pad(game):
    """Between turns: the entries that can be made without dice."""
    possible = {place.id: game.sheet.possible_scores(place) for place in game.sheet.open_places}
    extras = {0, game.rules.joker.extra if game.rules.joker else 0}
    places = game.rules.places.items()
    any_entry = {Write(k, n, e) for k, at in places for n in (0, *at.box.values) for e in extras}
    due = {game.called.id} if game.called else {place.id for place in game.sheet.in_reach}
    offered = {Write(box, *score) for box in due for score in possible[box]}
    assert accepted(game.play, any_entry) == offered

    entries = tuple(Entry(turn.seat, turn.write, turn) for turn in game.turns)
    pad = Pad(game.rules, game.players, entries, turn=game.turn)
    assert pad.game == game
    for orderly in sorted(offered, key=repr)[::23]:
        assert pad.write(game.seat, orderly).game == game.play(orderly)


def play_and_check(rules, seed):
    rng, game = random.Random(seed), Game.start(rules, ["Ana", "Bojan"][: 1 + (rules.rounds < 20)])
    while not game.finished:
        if not game.dice and game.seat == 0 and game.round % (1 + rules.dice // 6 * 3) == 0:
            check_pad(game)
        kept = game.turn.kept or ()
        lucky = (game.dice or kept) and rng.random() < 0.3  # So that jokers come up.
        faces = iter([max(kept, default=6)] * rules.dice) if lucky else faces_from(rng)
        game = game.play(Throw(rules.thrown(kept, faces)))
        while game.awaits_move:
            check_decision(game, rng)
            game = game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("name", RULE_SETS)
def test_everything_allows_the_engines_moves(name):
    assert play_and_check(RULE_SETS[name], seed=name).winners


def test_a_rule_changed_in_the_engine_alone_is_obeyed_by_everything(monkeypatch):
    monkeypatch.setattr(Kind, "runs", lambda kind, rows, middle: (rows[1::2] + rows[::2],))
    # Rules of its own, for the caches' sake.
    rules = load_rules("jahta", {"small-straight": 31, "columns": "down"})
    game, boxes = play_and_check(rules, seed=0), list(rules.places)
    assert [turn.write.box for turn in game.turns_of(0)] == boxes[1::2] + boxes[::2]
