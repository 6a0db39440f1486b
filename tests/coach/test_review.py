from functools import cache

import pytest
from support.games import CASES, random_game, rows
from support.positions import ALL_RULES

from kockice import Game, load_rules, read_record, say
from kockice.coach.review.review import review
from kockice.coach.review.verdict import notes, verdict
from kockice.solver.lattice import lattice_of

GENERAL_PAR = 162.714555


@cache
def case(name):
    return review(read_record((CASES / name).read_bytes()))


def reviewed(*turns, players=("Ana",)):
    tags = ['[Game "general"]', *(f'[Player "{name}"]' for name in players)]
    return review(read_record("\n".join([*tags, *turns])))


def remarks(review):
    return " ".join(map(say, notes(review)))


@pytest.mark.parametrize("row", rows("results.csv"), ids=lambda row: row["record"] + row["player"])
def test_the_recorded_games_have_their_known_luck_and_skill(row):
    account = next(each for each in case(row["record"]).accounts if each.name == row["player"])
    known = {part: float(row[part]) for part in ("par", "luck", "skill")}
    assert account.parts == pytest.approx({**known, "unjudged": 0, "unplayed": 0}, abs=0.001)


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_the_parts_add_up_to_the_total_at_any_moment(rules):
    game = random_game(rules, ["Ana"], seed=4)
    for events in (0, 1, 2, 3, 17, 18, 19, None):
        (account,) = review(game.replayed(game.events[:events])).accounts
        assert sum(account.parts.values()) == pytest.approx(account.total, abs=1e-9)
        assert sum(account.rounded.values()) == pytest.approx(account.total, abs=1e-9)
        assert account.rounded == pytest.approx(account.parts, abs=0.1 if account.exact else 1)
        assert (account.unplayed == 0) == (events is None and not game.big_general)


@pytest.mark.parametrize("columns", [1, 2])
def test_the_luck_of_a_throw_is_nothing_on_average(columns):
    start = Game.start(load_rules("jahta", {"columns": columns}), ["Ana"])
    start = start.throw("11123").write("ones" if columns == 1 else "ones/1")
    lucks = [review(start.throw(hand)).turns[1].luck for hand in start.rules.hands]
    assert lattice_of(5).chances @ lucks == pytest.approx(0, abs=1e-3)


def test_a_turn_of_points_alone_is_neither_luck_nor_skill():
    result = reviewed("Ana: five-of-a-kind 60", "Ana: sixes 0")
    (account,) = result.accounts
    assert (account.luck, account.skill, account.decisions) == (0, 0, ())
    assert account.unjudged == pytest.approx(result.expected[-1][0] - GENERAL_PAR, abs=1e-3)
    assert "no telling luck from skill" in say(verdict(result))
    assert "Of 2 turns only the points are known" in remarks(result)


def test_of_a_last_throw_alone_the_choice_of_box_is_judged():
    whole = reviewed("Ana: 12356 () 12356 () 44446 sixes").accounts[0]
    result = reviewed("Ana: ? 44446 sixes")
    (account,) = result.accounts
    assert account.luck == 0
    assert account.skill == -whole.decisions[-1].played.loss
    assert account.decisions[0].best.move.points == 40
    assert "in full. The luck of the dice can't be judged" in say(verdict(result))


def test_a_player_without_dice_is_not_said_to_play_better():
    result = reviewed("Ana: sixes 18", "Bojan: 44446 sixes", players=("Ana", "Bojan"))
    assert "no telling luck from skill" in say(verdict(result))


def test_a_big_general_is_neither_luck_nor_skill():
    turns = "Ana: 11345 straight", "Bojan: 12246 twos"
    before = reviewed(*turns, players=("Ana", "Bojan"))
    after = reviewed(*turns, "Ana: 33333", players=("Ana", "Bojan"))
    assert [each.parts for each in after.accounts] == [each.parts for each in before.accounts]
    assert say(verdict(after)) == "Ana won on the spot with a Big General."
    assert "counts as neither luck nor skill" in remarks(after)


def test_several_columns_are_marked_as_estimates():
    result = review(random_game(load_rules("jatzi", {"columns": 2}), ["Ana"]))
    assert not result.exact
    assert result.accounts[0].par > 2 * 248.674883
    assert "estimates" in remarks(result)


def test_the_expected_totals_run_from_par_to_the_totals():
    graph = case("general.txt").expected
    assert len(graph) == 21
    assert graph[0] == pytest.approx([GENERAL_PAR] * 2, abs=1e-3)
    assert graph[-1] == [135, 205]


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "Ana's dice were worth 45 points more; Bojan played 9 points better."),
        ("sr-Latn", "Ana: kockice su donele 45 bodova više. Bojan: odluke su donele 9 više."),
    ],
)
def test_the_verdict_compares_luck_and_skill(language, said):
    assert say(verdict(case("jahta.txt")), language) == said


def test_the_verdict_of_a_larger_table_is_of_the_first_two():
    turns = "Ana: 12246 sixes", "Bojan: 44446 four-of-a-kind", "Vera: 22333 full-house"
    said = say(verdict(reviewed(*turns, players=("Ana", "Bojan", "Vera"))))
    assert said.startswith("The game is not over. The first two are Bojan and Vera. Bojan's dice")


def test_the_verdict_of_a_player_alone_is_against_the_usual():
    turns = [line for line in (CASES / "general.txt").read_text().split("\n") if line[:4] == "Ana:"]
    assert say(verdict(reviewed(*turns))) == (
        "The dice were worth 18 points less than usual; the decisions gave away 10 points."
    )
