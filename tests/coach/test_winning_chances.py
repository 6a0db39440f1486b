"""Every seat's chance through whole games, and the champion that plays by them."""

import random
from itertools import product

import pytest
from support.duels import SERVED, late_sheet, small_rules
from support.evaluating import win_prospects
from support.games import random_step, simulate

from kockice import Game, load_rules, read_record
from kockice.coach.chances import chances
from kockice.coach.opponents.bots import choose
from kockice.game.moves import Keep, Write
from kockice.game.sheet import Sheet
from kockice.game.turn import Turn
from kockice.rules.dice import FACES
from kockice.solver.duel.whole import whole_duel

NAMES = ["Ana", "Bojan", "Ceca", "Dule"]


def last_turn(rules, second, first):
    """The second of two players is to throw for the last time."""
    return Game(rules, ("Ana", "Bojan"), (first, second), turn=Turn(1))


@pytest.mark.parametrize(
    ("game", "house", "players"),
    [
        ("general", {"served": "all-five"}, 4),
        ("jahta", {}, 2),
        ("jatzi", {}, 3),
        ("jahtzee", {}, 2),
        ("jahtzee", {"columns": 2}, 2),
    ],
)
def test_chances_add_up_at_every_moment_and_end_with_the_winners(game, house, players):
    game, rng = Game.start(load_rules(game, house), NAMES[:players]), random.Random(4)
    exact = []
    while not game.finished:
        now = chances(game)
        assert sum(now.seats) == pytest.approx(1)
        assert min(now.seats) >= 0
        exact.append(now.exact)
        game = random_step(game, rng)
    assert exact == sorted(exact)
    assert (exact[0], exact[-1]) == (False, players == 2 and game.rules.columns == 1)
    assert chances(game).seats == tuple(
        (name in game.winners) / len(game.winners) for name in game.players
    )


@pytest.mark.parametrize("players", [2, 3])
def test_a_keep_is_worth_the_mean_of_its_throws(players):
    game = Game.start(load_rules("jatzi"), NAMES[:players]).write("sixes", 24)
    game = game.throw("12555").keep("555")
    after = [chances(game.throw([5, 5, 5, *dice])).seats[1] for dice in product(FACES, repeat=2)]
    assert chances(game).seats[1] == pytest.approx(sum(after) / 36)


def test_the_leader_has_the_most_of_what_the_mover_does_not_win():
    game = Game.start(load_rules("jahta"), NAMES[:3])
    game = game.write("five-of-a-kind", 0).write("five-of-a-kind", 50)
    behind, ahead, moving = chances(game).seats
    assert behind < moving < ahead


def test_a_big_general_a_tie_and_a_player_alone_are_certain():
    general = load_rules("general")
    assert chances(Game.start(general, NAMES[:3]).write("ones", 5).throw("44444")).seats == (
        0,
        1,
        0,
    )
    assert chances(Game.start(general, ["Ana"])).seats == (1,)
    rules = load_rules("jahta")
    game = last_turn(rules, late_sheet(rules, "ones"), late_sheet(rules, ""))
    assert chances(game.write("ones", 3)).seats == (0.5, 0.5)
    assert chances(game.throw("11124", only_last=True)).seats == (0.5, 0.5)


def test_a_record_with_points_alone_has_chances():
    game = read_record('[Game "jatzi"]\n[Player "Ana"]\n[Player "Bojan"]\n\nAna: five-of-a-kind 50')
    assert 0.6 < chances(game).seats[0] < 0.9


def test_behind_the_champion_gambles_where_the_perfect_player_takes_the_points():
    rules = load_rules("jahta")
    game = last_turn(rules, late_sheet(rules, "chance"), late_sheet(rules, "", chance=29))
    game = game.throw("55566").keep("5556").throw("55566")
    assert choose("perfect", game, random.Random()) == Write("chance", 27, 0)
    assert choose("champion", game, random.Random()) == Keep((5, 6, 6))
    # Two more sixes tie. Keeping 6-6 alone could win, but is worth only 1/216 + 3/216 / 2.
    assert chances(game).seats[1] == pytest.approx(1 / 36 / 2)


def test_in_a_game_that_is_won_the_champion_plays_for_points():
    rules = load_rules("jahta")
    game = last_turn(rules, late_sheet(rules, "sixes", five_of_a_kind=50), late_sheet(rules, ""))
    assert choose("champion", game.throw("12366"), random.Random()) == Keep((6, 6))


def test_no_move_of_a_champion_gives_any_chance_away():
    game, rng = Game.start(load_rules("jahta"), NAMES[:2]), random.Random(2)
    while game.round < 7:
        game = random_step(game, rng)
    while not game.finished:
        kept = game.turn.kept or ()
        thrown = game.throw([*kept, *rng.choices(FACES, k=5 - len(kept))])
        game = thrown.play(choose("champion", thrown, rng))
        assert chances(game).seats == pytest.approx(chances(thrown).seats, abs=3e-5)


def test_champions_win_as_often_as_the_solved_duel_says():
    rules, games = small_rules(SERVED), 300
    solved, _ = whole_duel(rules).solve()
    blank = Sheet.blank(rules)
    assert win_prospects(blank, [blank])[0].turn.start == pytest.approx(solved, abs=1e-5)
    played = simulate(rules, ["champion", "champion"], games, seed=1)
    assert played.seats[0].wins == pytest.approx(solved, abs=3 * 0.5 / games**0.5)
