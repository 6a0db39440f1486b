import json
import re
from collections import Counter
from hashlib import sha256
from itertools import islice
from types import SimpleNamespace

import pytest
from support.games import ROOT
from support.tables import ANA, OPEN, app_client, sit_down

from kockice import read_record
from kockice.tables import fairness
from kockice.tables.fairness import FairCup
from kockice.terminal.app import main

SALTS = [digit * 32 for digit in "abcd"]


def formula_of_the_manual():
    page, names = (ROOT / "docs" / "fair-dice.md").read_text("utf-8"), {}
    exec(re.search("```python\n(.*?)```", page, re.DOTALL)[1], names)
    return names["dice"]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A game of two browsers, with an undo in it."""
    with app_client(f"sqlite:///{tmp_path_factory.mktemp('fair') / 'tables.sqlite'}") as client:
        ana = sit_down(client, ANA, OPEN, salt=SALTS[0])
        first = ana.state
        bojan = ana.invite("Bojan", salt=SALTS[1])
        ana.take_turn(salt=SALTS[2])
        ana.do("/undo")
        ana.do(keep=[], salt="e" * 32)
        ana.do(box="chance")
        bojan.take_turn(salt=SALTS[3])
        early = ana.get("/record").text + ana.get().text
        for player in [ana, bojan] * 11:
            last = player.take_turn(salt="f" * 32)
        return SimpleNamespace(first=first, early=early, last=last, record=ana.get("/record").text)


@pytest.fixture
def verify(tmp_path, capsys):
    def run(record, *flags):
        (tmp_path / "game.txt").write_text(record, "utf-8")
        code = main(["verify", str(tmp_path / "game.txt"), *flags])
        return code, "".join(capsys.readouterr())

    return run


def test_the_seed_is_committed_to_first_and_shown_last(played):
    seed = played.last["fairness"]["seed"]
    assert played.first["fairness"]["commitment"] == sha256(seed.encode()).hexdigest()
    assert seed not in played.early + json.dumps(played.first)


def test_every_throw_follows_from_the_seed_and_both_browsers_salts(played):
    fair, due = played.last["fairness"], formula_of_the_manual()
    salts = [(each["turn"], each["salt"]) for each in fair["salts"]]
    assert salts == list(zip([0, 0, 0, 1], SALTS, strict=True))
    assert len(fair["turns"]) == 24
    for index, turn in enumerate(fair["turns"]):
        keeps = enumerate([[], *turn["keeps"]], start=1)
        assert turn["throws"] == [due(fair["seed"], salts, index, *each, 5) for each in keeps]


@pytest.mark.parametrize("game", ["jatzi", "jamb"])
def test_the_manuals_formula_gives_the_dice_of_a_record(tmp_path, game):
    with app_client(f"sqlite:///{tmp_path / 'tables.sqlite'}") as client:
        ana = sit_down(client, game=game, salt=SALTS[0])
        for _ in range(4):
            ana.take_turn(salt=SALTS[1])
        ana.do("/end")
        recorded = read_record(ana.get("/record").text)
    (seed,), due = recorded.tagged("Seed"), formula_of_the_manual()
    salts = [(int(turn), salt) for turn, salt in map(str.split, recorded.tagged("Salt"))]
    assert len(recorded.turns) == 4
    for index, turn in enumerate(recorded.turns):
        for throw, (kept, dice) in enumerate(zip([(), *turn.keeps], turn.throws, strict=True), 1):
            assert list(dice) == due(seed, salts, index, throw, kept, len(dice))


def test_no_face_has_more_bytes_than_another(monkeypatch):
    def faces_of(byte):
        digests = iter([bytes([byte]) * 32, bytes(range(5))])
        hashed = SimpleNamespace(digest=lambda: next(digests))
        monkeypatch.setattr(fairness, "hashlib", SimpleNamespace(sha256=lambda _: hashed))
        return tuple(sorted(islice(FairCup("seed").faces(0, 1), 5)))

    hands = Counter(map(faces_of, range(256)))
    assert hands == {(face,) * 5: 42 for face in range(1, 7)} | {(1, 2, 3, 4, 5): 4}


def test_verify_accepts_the_record(played, verify):
    code, said = verify(played.record, "--json")
    assert (code, json.loads(said)["fair"], json.loads(said)["throws"]) == (0, True, 49)
    assert verify(played.record.replace("\n", "\r\n"), "--lang", "sr-Latn")[0] == 0


@pytest.mark.parametrize(
    ("pattern", "instead", "code", "says"),
    [
        (r'Seed "', 'Seed "0', 1, "not the one"),
        ("d" * 32, "0" * 32, 1, "but the seed gives"),
        (r"Bojan: .*\) (\d{5}.*)\n$", r"Bojan: ? \1", 1, "round 12, player Bojan"),
        (r'Salt "1 ', 'Salt "2 ', 1, "after the first round"),
        (r"\[Seed .*", rf'[Salt "23 {"0" * 32}"]\n\g<0>', 1, "after the first round"),
        (r"\[Seed .*", "", 2, "no Seed tag"),
        (r"\[Commitment .*", "", 2, "no Commitment tag"),
        (r"\[Seed .*", r"\g<0>\n\g<0>", 2, "more than one"),
        ("a" * 32, "pepper", 2, "not a salt"),
    ],
)
def test_verify_finds_what_was_changed(played, verify, pattern, instead, code, says):
    found, said = verify(re.sub(pattern, instead, played.record))
    assert (found, says in said) == (code, True), said
