import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.games import CASES, random_step, rows
from support.plain_solver import random_rules

from kockice import Coach, Game, InputError, Keep, MoveError, Write, load_rules, read_record, say
from kockice.coach.advice.moves import ranked_moves

JATZI = load_rules("jatzi")


def test_importing_loads_no_numpy():
    script = "import sys; from kockice import *; Coach; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    "rules",
    [
        load_rules("general", {"served": "all-five"}),
        load_rules("jahtzee"),
        load_rules("jahtzee", {"joker": "free"}),
        *(random_rules(seed, boxes=3 + seed) for seed in range(6)),
    ],
)
def test_quick_advice_has_the_legal_moves_with_the_commands_values(rules):
    coach, rng, game = Coach(rules), random.Random(1), Game.start(rules, ["Ana"])
    for _ in range(300):
        game = game.replayed(()) if game.finished else game
        alike = not (game.dice or rules.big_general) and rng.random() < 0.4
        game = game.throw([rng.randint(1, 6)] * rules.dice) if alike else random_step(game, rng)
        if game.awaits_move:
            moves, due = coach.advise(game), ranked_moves(game.position)
            assert sorted(repr(each.move) for each in moves) == sorted(
                map(repr, game.legal_moves())
            )
            expected = pytest.approx({each.move: each.expected for each in due}, abs=1e-9)
            assert {each.move: each.expected for each in moves} == expected
            assert [each.loss for each in moves] == pytest.approx([m.loss for m in due], abs=1e-9)


def test_a_keep_that_can_change_nothing_comes_after_the_write():
    game = Game.start(JATZI, ["Ana"])
    for box in JATZI.boxes:
        game = game if box.id == "four-of-a-kind" else game.write(box.id, box.values[0])
    best, second, *_ = Coach(JATZI).advise(game.throw("26666"))
    assert (best.move, second.move) == (Write("four-of-a-kind", 24, 0), Keep((6, 6, 6, 6)))


def test_moves_are_ranked_for_points_unless_the_win_is_asked_for():
    rules = load_rules("jahta")
    game = Game.start(rules, ["Ana", "Bojan"])
    for box in (box for box in rules.boxes if box.id != "chance"):
        game = game.write(box.id, 0).write(box.id, 0)
    game = game.write("chance", 29).throw("55555").keep("5555").throw("55555")
    for_points, to_win = (Coach(rules).advise(game, to_win=each)[0] for each in (False, True))
    assert (for_points.move, for_points.win) == (Write("chance", 25, 0), None)
    # Five sixes win and four with a five tie, so one five is kept or none: 1/1296 / 2 < 7/15552.
    assert (to_win.move, to_win.win) == (Keep(()), pytest.approx(3.5 / 7776, abs=1e-6))
    assert "for the win" in say(to_win.reasons[0])


def test_a_learned_coach_plays_a_whole_game_of_jamb():
    coach, rng = Coach(load_rules("jamb")), random.Random(0)
    game = Game.start(coach.rules, ["Ana"])
    while not game.finished:
        game = game.play(coach.advise(game)[0].move) if game.legal_moves() else game.throw_with(rng)
    assert (coach.exact, coach.par > 1654.7, game.totals["Ana"] > 1300) == (False, True, True)


def test_a_review_has_the_known_figures_and_sorts_the_slips():
    game = read_record((CASES / "jahta.txt").read_bytes())
    coach, known = (
        Coach(game.rules),
        [row for row in rows("results.csv") if row["record"] == "jahta.txt"],
    )
    totals = coach.odds().totals
    for player, row in zip(coach.review(game).players, known, strict=True):
        figures = [float(row[name]) for name in ("total", "luck", "skill")]
        assert [player.total, player.luck, player.skill] == pytest.approx(figures, abs=2e-3)
        higher = sum(chance for total, chance in totals.items() if total > player.total)
        assert player.beaten_by == pytest.approx(higher)
        slips = [each.loss for each in player.decisions if each.kind]
        assert sum(player.kinds.values()) == pytest.approx(sum(slips))


def test_an_unfinished_sheet_is_not_compared():
    game = Game.start(JATZI, ["Ana"]).throw("66666").write("five-of-a-kind")
    (ana,) = Coach(JATZI).review(game).players
    assert (ana.beaten_by, ana.luck > 0) == (None, True)
    assert ana.par + ana.luck + ana.skill + ana.unplayed == pytest.approx(50)


def test_threads_may_share_a_coach():
    coach, games = Coach(JATZI), [Game.start(JATZI, ["Ana"]).throw(hand) for hand in JATZI.hands]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(coach.advise, games * 4)) == list(map(coach.advise, games)) * 4


def test_a_keep_may_be_given_in_any_order():
    game = Game.start(JATZI, ["Ana"]).throw("13356").play(Keep([6, 3, 3]))
    assert (game.kept, game.throw_number, game.legal_moves()) == ((3, 3, 6), 1, [])


@pytest.mark.parametrize(
    ("mistake", "error", "cause"),
    [
        (lambda game: Coach("jatzi"), InputError, "load_rules"),
        (lambda game: Coach(load_rules("jahta")).advise(game), InputError, "other rules"),
        (lambda game: Coach(JATZI).advise(game), MoveError, "Throw the dice first"),
        (lambda game: game.throw("12345").play("chance"), MoveError, "legal_moves"),
    ],
)
def test_a_mistake_names_its_cause(mistake, error, cause):
    with pytest.raises(error, match=cause):
        mistake(Game.start(JATZI, ["Ana"]))
