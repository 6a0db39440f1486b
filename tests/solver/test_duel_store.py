"""Whole duels on disk: resumed, damaged, evicted, and built in the background."""

import errno
import os
import subprocess
import sys
import time

import numpy as np
import pytest
from support.duels import EIGHT_BOXES, JOKERS, late_sheet, small_rules
from support.evaluating import win_prospects

from kockice import load_rules
from kockice.game.sheet import Sheet
from kockice.solver.duel import background, endgame, kernel
from kockice.solver.duel.store import Plies, pack, unpack
from kockice.solver.duel.whole import whole_duel
from kockice.solver.evaluators import by_column
from kockice.solver.memory import Memory

RULES = small_rules(EIGHT_BOXES)


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("KOCKICE_HOME", str(tmp_path))
    monkeypatch.delenv("KOCKICE_BACKGROUND", raising=False)
    by_column._exact_prospects.cache_clear()


@pytest.fixture
def started(monkeypatch):
    """The rules of each background solve that would have been started."""
    started = []
    monkeypatch.setattr(background, "_start", started.append)
    return started


def is_exact(rules):
    blank = Sheet.blank(rules)
    return win_prospects(blank, [blank])[1]


def test_packing_keeps_any_chance_to_a_hundred_thousandth():
    values = np.concatenate([[0, 1, 0, 0.5, 1 + 1e-7, -1e-7], np.random.default_rng(0).random(999)])
    unpacked = unpack(pack(values.astype(np.float32)))
    assert unpacked[:6].tolist() == [0, 1, 0, 0.5, 1, 0]
    assert abs(unpacked - values).max() < 8e-6


def test_an_interrupted_solve_goes_on_from_its_last_ply(monkeypatch):
    duel = whole_duel(RULES)
    at_once, _ = duel.solve(keep=False)
    assert not duel.store.folder.exists()

    def interrupt(share):
        if share > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        duel.solve(interrupt)
    missing, solved, solve = duel.missing, [], kernel.solve_movers
    assert 1 < missing[0] < missing[-1] == 16
    monkeypatch.setattr(kernel, "solve_movers", lambda *a: solved.append(a[1]) or solve(*a))
    assert duel.solve()[0] == pytest.approx(at_once, abs=1e-5)
    assert duel.solve() == (pytest.approx(at_once, abs=2e-5), 0)
    assert solved == missing


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: content[:40] + bytes([content[40] ^ 1]) + content[41:],
    ],
    ids=["empty", "cut short", "one bit"],
)
def test_a_damaged_ply_is_never_believed_and_is_solved_again(damage, started):
    duel = whole_duel(RULES)
    chance, _ = duel.solve()
    path = duel.store.folder / "15.zip"
    path.write_bytes(damage(path.read_bytes()))
    assert not is_exact(RULES)
    assert (duel.missing, started) == ([15], [RULES])
    assert duel.solve()[0] == pytest.approx(chance, abs=2e-5)
    assert is_exact(RULES)


def test_a_passing_error_of_the_system_removes_nothing(monkeypatch, started):
    def too_many_files(path):
        raise OSError(errno.EMFILE, "Too many open files")

    duel = whole_duel(RULES)
    duel.solve()
    monkeypatch.setattr("kockice.solver.duel.store.ZipFile", too_many_files)
    assert not is_exact(RULES)
    assert duel.missing == []


def test_with_nowhere_to_write_a_duel_is_solved_but_never_unasked(tmp_path, started):
    (tmp_path / "cache").write_text("a file where the folder should be")
    duel = whole_duel(RULES)
    assert duel.solve()[0] == duel.solve(keep=False)[0]
    assert not is_exact(RULES)
    assert started == []


def test_only_the_rules_that_bear_on_chances_tell_tables_apart():
    def folder(definition, **house):
        return whole_duel(small_rules(definition, **house)).store.folder

    assert folder(JOKERS) == folder('name = "Ours"\n' + JOKERS)
    others = [
        folder(JOKERS, joker="free"),
        folder(JOKERS, **{"full-house": 4}),
        folder(JOKERS.replace("at = 3", "at = 4")),
        folder(JOKERS.replace("extra = 6", "extra = 7")),
    ]
    houses = [{}, {"served": "all-five"}, {"big-general": "off"}, {"wild-aces": "two-or-six"}]
    others += [whole_duel(load_rules("general", house)).store.folder for house in houses]
    assert len({folder(JOKERS), *others}) == 9


def test_the_longest_unused_duel_makes_room(tmp_path):
    stores = [Plies(tmp_path / "duels" / name, most_bytes=2500) for name in "abc"]
    content = pack(np.random.default_rng(0).random(400).astype(np.float32))
    for age, store in enumerate(stores[:2]):
        store.write(1, [content])
        os.utime(store.folder, (age, age))
    assert stores[0].read(1, [(0, np.empty(400, dtype=np.float32))])
    stores[2].write(1, [content])
    assert [store.has(1) for store in stores] == [True, False, True]


def test_remembered_endgames_keep_to_their_memory(monkeypatch):
    monkeypatch.setattr(endgame, "_in_memory", memory := Memory(200_000, lambda each: each.size))
    rules = load_rules("jahta")
    columns = [late_sheet(rules, "ones twos sixes", chance=n).columns[0] for n in range(5, 31)]
    solved = [endgame.endgame_of(column, columns[0]) for column in columns]
    assert (
        sum(each.size for each in solved)
        > 200_000
        >= sum(each.size for each in memory.all().values())
    )
    assert endgame.endgame_of(columns[-1], columns[0]) is solved[-1]


def test_only_a_small_duel_is_solved_unasked_and_only_once(started):
    assert not is_exact(load_rules("jahta"))
    assert is_exact(small_rules(JOKERS))
    assert started == []
    general = load_rules("general")
    assert not any(is_exact(rules) for rules in (general, general, RULES))
    assert started == [general]


def test_general_is_small_whatever_its_boxes_are_worth_but_not_every_ten_boxes_are():
    figures = ["straight", "full-house", "four-of-a-kind", "five-of-a-kind"]
    assert whole_duel(load_rules("general", dict.fromkeys(figures, 200))).is_small
    boxes = [f'box-{letter} = {{ figure = "pair", points = 200 }}' for letter in "abcdefghij"]
    assert not whole_duel(small_rules("\n".join(["[boxes]", *boxes]))).is_small


def test_solving_unasked_can_be_forbidden(started, monkeypatch):
    monkeypatch.setenv("KOCKICE_BACKGROUND", "off")
    assert not is_exact(RULES)
    assert started == []


def test_a_short_command_ends_first_and_leaves_the_duel_for_the_next(tmp_path):
    path = tmp_path / "eight.toml"
    path.write_text(EIGHT_BOXES)
    duel = whole_duel(RULES)
    script = "import sys; from kockice.terminal.app import main; sys.exit(main(sys.argv[1:]))"
    arguments = ["advise", str(path), "11256", "--throw", "1", "--rival", "", "--json"]
    with duel._lock():  # The solve can't even begin until the command has ended.
        subprocess.run([sys.executable, "-c", script, *arguments], check=True, capture_output=True)
    for _ in range(3000):
        if duel.missing:
            time.sleep(0.1)
    assert is_exact(RULES)
