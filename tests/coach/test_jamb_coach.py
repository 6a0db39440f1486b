"""The coach at a sheet of Jamb."""

from random import Random

import pytest
from support.evaluating import prospects_of
from support.games import CASES, SMALL_JAMB, random_game, sheet_with_open, simulate

from kockice import Game, load_rules, read_record, say
from kockice.coach.advice.advice import advise
from kockice.coach.advice.grades import Grade
from kockice.coach.chances import chances
from kockice.coach.opponents.bots import choose
from kockice.coach.opponents.levels import LEVELS
from kockice.coach.review.review import review
from kockice.game.moves import Announce, Keep, Throw, Write
from kockice.game.pad import Pad
from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.game.typed import read_sheet
from kockice.rules.dice import faces_from
from kockice.rules.loading import agree
from kockice.solver.lattice import lattice_of

JAMB = load_rules("jamb")


def best_move(sheet, dice, throw, *rivals):
    advice = advise(Position(sheet, JAMB.read_hand(dice), JAMB.how(throw), rivals))
    return advice.moves[0].move, " ".join(map(say, advice.reasons.of(advice.moves[0])))


def test_four_ones_are_announced_or_kept_and_the_reason_compares_the_two():
    move, said = best_move(Sheet.blank(JAMB), "111156", 1)
    assert move in (Announce("ones"), Keep((1, 1, 1, 1)))
    assert "nnounc" in said


def test_reasons_tell_the_column_and_what_the_ones_do():
    move, said = best_move(Sheet.blank(JAMB), "111126", 3)
    assert move == Write("ones/down", 4, 0)
    assert "With 4 in Ones, each point between Max and Min brings 4" in said
    assert "Down: The column moves on to Twos" in said
    assert "as it saves Ones (Free)" in said


def test_a_review_adds_up_and_tells_the_loss_by_column():
    reviewed = review(read_record((CASES / "jamb.txt").read_bytes()))
    assert not reviewed.exact
    for account in reviewed.accounts:
        assert account.par + account.luck + account.skill == pytest.approx(account.total)
        assert sum(account.column_losses) == pytest.approx(-account.skill)
        assert min(decision.played.loss for decision in account.slips if decision.round < 44) > 0.6


def test_the_luck_of_a_first_throw_is_nothing_on_average():
    turn, chances_of = prospects_of(Sheet.blank(JAMB)).turn, lattice_of(6).chances
    best = [
        max(each.expected for each in advise(Position(Sheet.blank(JAMB), hand, JAMB.how(1))).moves)
        for hand in JAMB.hands
    ]
    assert chances_of @ best == pytest.approx(float(turn.start))


def test_a_review_with_calls_and_overruled_entries_adds_up():
    rules = agree(SMALL_JAMB, {"columns": "down,announced,called"})
    pad = Pad(rules, ("Ana", "Bojan"))
    for seat, box in [(0, "min/down"), (1, "max/announced"), (0, "ones/called")]:
        pad = pad.play(Throw((1, 1, 2, 4, 6), only_last=True)).write(seat, Write(box))
    for game in (pad.game, random_game(rules), random_game(rules, ["Ana"])):
        for account in review(game).accounts:
            assert sum(account.parts.values()) == pytest.approx(account.total)


def test_every_level_plays_a_game_with_calls_to_its_end():
    rules, random = agree(SMALL_JAMB, {"columns": "free,announced,called"}), Random(0)
    game = Game.start(rules, list(LEVELS))
    while not game.finished:
        game = game.throw(rules.thrown(game.turn.kept or (), faces_from(random)))
        assert sum(chances(game).seats) == pytest.approx(1)
        while game.awaits_move:
            game = game.play(choose(game.players[game.seat], game, random))
    assert any(turn.announced for turn in game.turns)


def test_the_levels_are_in_order():
    means = [seat.mean for seat in simulate(JAMB, list(LEVELS)[:4], 400, seed=1).seats]
    assert means[0] < means[1] < means[3]


def test_the_champion_gives_up_points_when_only_a_long_shot_wins():
    boxes = {"sixes/free": 0, "fives/free": 0, "ones/free": 0}
    own = sheet_with_open(JAMB, "three-of-a-kind/free", filled=boxes)
    rival = sheet_with_open(JAMB, filled=boxes | {"three-of-a-kind/free": 35})
    position = Position(own, JAMB.read_hand("444126"), JAMB.how(4), (rival,))
    best = advise(position).moves[0]
    assert (best.move, best.grade) == (Keep((6,)), Grade.FOR_THE_WIN)


def test_a_write_that_earns_the_bonus_also_tells_its_difference():
    written = "twos/free=8,threes/free=12,fours/free=8,fives/free=10,sixes/free=18"
    sheet = read_sheet(JAMB, f"{written},max/free=28,min/free=7,ones/down=3")
    advice = advise(Position(sheet, JAMB.read_hand("111116"), JAMB.how(3)))
    ones = next(each for each in advice.moves if each.move.box == "ones/free")
    said = " ".join(map(say, advice.reasons.of(ones)))
    assert "bonus of 30" in said
    assert "(28 − 7) × 5" in said
