"""Saved throws, held to a plain recursion over the engine's own sheets."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import pytest
from support.games import CASES, random_game

from kockice import Game, load_rules, say
from kockice.coach.advice.advice import advise
from kockice.coach.opponents.batches import play_batches, replayed
from kockice.coach.review.review import review
from kockice.game.moves import Keep
from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.game.typed import read_sheet
from kockice.rules.dice import FACES, keeps_within
from kockice.rules.loading import restore_rules
from kockice.solver.evaluators import evaluator_of
from kockice.solver.sheets import learning, players

MAXI, SIX_SAVED = load_rules("maxi-yatzy"), load_rules(CASES / "six-saved.toml")
SMALL = {
    "a joker": 'joker = "forced"\n[joker]\nbox = "five-of-a-kind"\nextra = 100\ncounts-in = []\n'
    "[boxes]\nsixes = {}\nfive-of-a-kind = { points = 50 }",
    "serving": 'served = "all-five"\nthrows = 2\n[boxes]\nones = {}\n'
    'full-house = { points = 30, served = 10 }\npair = { points = 9, needs = "full-house" }',
    "two columns": 'columns = ["down", "double"]\n[bonus]\nat = 21\npoints = 15\n'
    "[boxes]\nsixes = {}",
    "points by the throw": 'served = "all-dice"\nlast-throws = 5\ncolumns = ["free", "served"]\n'
    '[boxes.straight]\nfigure = "five-in-a-row"\npoints = 46\non-throw = { 2 = 10 }\nserved = 20',
    "a difference": 'throws = 2\ncolumns = ["up"]\n[difference]\nof = "max"\nminus = "min"\n'
    '[boxes]\nmax = { figure = "anything", points = "all-dice" }\n'
    'min = { figure = "anything", points = "lowest-dice" }',
}


@cache
def lattice(rules):
    keeps = sorted({keep for hand in rules.hands for keep in keeps_within(hand)})
    thrown = np.zeros((len(keeps), len(rules.hands)))
    for row, keep in enumerate(keeps):
        rest = product(FACES, repeat=rules.dice - len(keep))
        for hand, ways in Counter(tuple(sorted(keep + dice)) for dice in rest).items():
            thrown[row, rules.hands.index(hand)] = ways / 6 ** (rules.dice - len(keep))
    within = [{*keeps_within(hand)} for hand in rules.hands]
    return keeps, thrown, np.array([[keep in own for keep in keeps] for own in within])


@cache
def endings(sheet, how):
    """The different writes, and which of them each hand may make."""
    made = [Position(sheet, hand, how).writes() for hand in sheet.rules.hands]
    writes = list({write for own in made for write in own})
    return writes, np.array([[write in own for write in writes] for own in made])


@cache
def keeps_after(sheet, throw):
    """The expected total of each keep before the next throw. The keep of no dice is first."""
    rules, (_, thrown, may_keep) = sheet.rules, lattice(sheet.rules)

    def hands(all_dice):
        how = rules.how(min(throw + 1, rules.throws), all_dice)
        writes, may = endings(replace(sheet, saved=0), how)
        after = (sheet.write(rules.places[w.box], w.score, throw + 1) for w in writes)
        best = (may * [expected(each) for each in after]).max(axis=1)
        if throw + 1 == sheet.throws:
            return best
        return np.maximum(best, (may_keep * keeps_after(sheet, throw + 1)).max(axis=1))

    return np.r_[thrown[0] @ hands(all_dice=True), thrown[1:] @ hands(all_dice=False)]


def expected(sheet):
    return keeps_after(sheet, 0)[0] if sheet.rounds_left else sheet.total


def test_the_mean_of_a_small_sheet_is_the_known_one_by_both_methods():
    evaluator = evaluator_of(SIX_SAVED)
    solved = evaluator.solve(lambda _: None, fresh=True)
    assert [evaluator.par(), solved.mean] == pytest.approx([114.105085] * 2, abs=5e-5)


@pytest.mark.parametrize("name", SMALL)
def test_any_game_may_save_throws(name):
    rules = restore_rules("small", f'[rules]\nsaved-throws = "on"\n{SMALL[name]}', {})
    evaluator, blank = evaluator_of(rules), Sheet.blank(rules)
    solved = evaluator.solve(lambda _: None, fresh=True)
    assert [evaluator.par(), solved.mean] == pytest.approx([expected(blank)] * 2, abs=1e-4)
    ((batch,),) = play_batches(blank, ["perfect"], 100, seed=1)
    for number in range(100):
        *_, game = replayed(Game.start(rules, ["Ana"]), [batch], number)
        assert game.sheet.total == batch.gains[number].sum()


@pytest.mark.parametrize("throw", [1, 4, 7])
def test_an_endgame_of_maxi_yatzy_is_exact(throw):
    numbers = "ones=4,twos=8,threes=12,fours=16,fives=20"
    lower = [f"{box}=0" for box in list(MAXI.places)[6:] if box not in ("castle", "chance")]
    sheet = read_sheet(MAXI, ",".join([numbers, *lower, "chance=20", "*4"]))
    advice = advise(Position(sheet, (1, 3, 3, 6, 6, 6), MAXI.how(throw)))
    assert advice.exact
    for each in advice.moves:
        if isinstance(move := each.move, Keep):
            plain = keeps_after(sheet, throw)[lattice(MAXI)[0].index(move.dice)]
        else:
            plain = expected(sheet.write(MAXI.places[move.box], move.score, throw))
        assert each.expected == pytest.approx(plain, abs=1e-3)
        assert sum(part.points for part in advice.parts_of(each)) == pytest.approx(
            -each.loss, abs=1e-3
        )


def test_the_shipped_player_is_within_half_a_percent_of_the_published_mean():
    assert players.shipped_file(MAXI).is_file()
    measured = learning.measure(players.player_of(MAXI).values, 512, seed=2).without_luck
    assert 0.995 * 496.63326 < measured.mean < 496.63326


def test_the_reasons_say_what_a_saved_throw_is_worth():
    sheet = read_sheet(MAXI, "ones=4,pair=12,*3")
    advice = advise(Position(sheet, (3, 3, 4, 4, 5, 5), MAXI.how(1)))
    said = " ".join(map(say, advice.reasons.of(advice.moves[0])))
    assert "That leaves 5 throws saved, each worth about" in said


@pytest.mark.parametrize("rules", [SIX_SAVED, MAXI], ids=["small", "maxi"])
def test_a_review_adds_up(rules):
    reviewed = review(random_game(rules, ["Ana", "Bojan"], seed=4))
    for account in reviewed.accounts:
        assert account.par + account.luck + account.skill == pytest.approx(account.total, abs=1e-3)
    assert reviewed.exact == (rules is SIX_SAVED)


def test_a_large_sheet_of_several_columns_is_learned_and_reviewed():
    rules = restore_rules("ours", 'base = "jamb"\nrules.saved-throws = "on"\nrules.columns = 2', {})
    reviewed = review(random_game(rules, ["Ana"], seed=1))
    (account,) = reviewed.accounts
    assert account.par + account.luck + account.skill == pytest.approx(account.total, abs=1e-2)
    assert not reviewed.exact
    without = evaluator_of(load_rules("jamb", {"columns": 2}))
    assert evaluator_of(rules).par() > without.par()


def test_the_spread_of_the_final_total_is_that_of_played_games():
    blank = Sheet.blank(MAXI)
    totals = np.concatenate(
        [batch.gains.sum(axis=1) for (batch,) in play_batches(blank, ["perfect"], 1000, seed=1)]
    )
    chances = evaluator_of(MAXI).final_total(blank)
    deviation = np.sqrt(np.cov(np.arange(len(chances)), aweights=chances, ddof=0))
    assert deviation == pytest.approx(totals.std(), rel=0.15)


def test_a_player_who_is_behind_gambles_with_saved_throws_only_in_the_last_turn():
    def best(own, rival, dice):
        own, rival = read_sheet(SIX_SAVED, own), read_sheet(SIX_SAVED, rival)
        return advise(Position(own, dice, SIX_SAVED.how(1), rivals=(rival,))).moves[0]

    zeros = "fives=0,sixes=0,tower=0,full-straight=0"
    assert best(zeros, f"{zeros},chance=35", (5, 5, 5, 5, 6, 6)).move == Keep((6, 6))
    for dice in SIX_SAVED.hands[::23]:
        early = best("fives=5,chance=12,*4", "fives=30,sixes=36,*4", dice)
        assert early.loss == pytest.approx(0, abs=1e-3)


def test_no_total_is_sure_while_little_boxes_are_open():
    sheet = Sheet.of(MAXI, [(box, 0) for box in MAXI.places if box not in ("ones", "chance")])
    assert evaluator_of(MAXI).final_total(sheet).max() < 0.25
