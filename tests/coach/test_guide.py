import re
from io import BytesIO
from math import comb

import pytest
from pypdf import PdfReader
from support.games import ALL_KINDS, SMALL_JAMB

from kockice import load_rules
from kockice.answers.guide import handout
from kockice.coach.advice.advice import advise
from kockice.coach.study.guide.guide import guide_of
from kockice.game.described import describe
from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.paper.guide import guide_pdf
from kockice.rules.loading import agree, restore_rules
from kockice.words.catalogue import Words

ENGLISH = Words("en")
AMERICAN, JAMB = load_rules("jahtzee", {"joker": "free"}), load_rules("jamb")


def chapters(rules):
    return {each.id: each for each in handout(guide_of(rules), ENGLISH).chapters}


def test_the_boxes_are_worth_what_verhoeff_published():
    published = [2.11, 5.28, 8.57, 12.16, 15.69, 19.19]
    published += [21.66, 13.10, 22.59, 29.46, 32.71, 16.87, 22.01, 23.84]
    means = [float(mean) for _, mean in chapters(AMERICAN)["boxes"].table[1:]]
    assert means[: len(published)] == pytest.approx(published, abs=0.25)
    extras = float(re.search(r"add ([\d.]+) to", chapters(AMERICAN)["boxes"].text)[1])
    assert extras == pytest.approx(9.58, abs=0.4)
    assert "in 68% of games" in chapters(AMERICAN)["bonus"].text


def test_the_bonus_comes_more_often_with_a_larger_lead():
    for _, *shares in chapters(AMERICAN)["bonus"].table[1:]:
        told = [int(figure) for figure in re.findall(r"\d+", " ".join(shares))]
        assert len(told) > 2
        assert told == sorted(told)


def test_giving_up_costs_what_advice_takes_off_par():
    rules = load_rules("general")
    moves = advise(Position(Sheet.blank(rules), (2, 2, 3, 4, 6), rules.how(3))).moves
    (ones,) = (each.expected for each in moves if each.move.box == "ones")
    assert chapters(rules)["giving-up"].table[1][:2] == ["Ones", f"{162.714555 - ones:.1f}"]


@pytest.mark.parametrize("rules", [load_rules("general"), AMERICAN, JAMB], ids=lambda r: r.id)
def test_ten_throws_have_the_best_move_and_the_loss_that_advice_gives(rules):
    throws, losses = chapters(rules)["traps"].throws, []
    for throw in throws:
        number, best, natural, loss = re.fullmatch(
            r"Throw (\d): (.*)\. “(.*)” loses (.*)\.", throw.text
        ).groups()
        moves = advise(Position(Sheet.blank(rules), throw.dice, rules.how(int(number)))).moves
        advised = {ENGLISH.say(describe(each.move, rules)): each.loss for each in moves}
        assert (advised[best], round(advised[natural], 1)) == (0, float(loss))
        losses.append(float(loss))
    assert len(set(throws)) == 10
    assert losses == sorted(losses, reverse=True)


def test_jamb_tells_of_announcing_and_the_difference_and_that_it_estimates():
    found = chapters(JAMB)
    assert {"announcing", "difference"} <= found.keys() - chapters(AMERICAN).keys()
    assert "estimate" in handout(guide_of(JAMB), ENGLISH).method
    shown = {each.text.partition(":")[0]: each for each in found["announcing"].throws}
    held, points = (
        shown["Sixes"].dice.count(6),
        float(re.search(r"\d+\.\d", shown["Sixes"].text)[0]),
    )
    chance = 11 / 36  # That a die becomes a six in two more throws.
    sixes = [
        comb(6 - held, more)
        * chance**more
        * (1 - chance) ** (6 - held - more)
        * min(held + more, 5)
        for more in range(7 - held)
    ]
    assert (held >= 2, points) == (True, round(6 * sum(sixes), 1))


@pytest.mark.parametrize(
    "rules",
    [
        JAMB,
        agree(SMALL_JAMB, {"columns": ALL_KINDS}),
        agree(SMALL_JAMB, {"columns": "announced"}),
        restore_rules("tiny", "boxes.sixes = {}", {}),
    ],
    ids=["jamb", "all kinds", "announced alone", "one box"],
)
@pytest.mark.parametrize("language", ["en", "sr-Cyrl"])
def test_any_guide_prints_whole_on_one_page(rules, language):
    worded, lowest = handout(guide_of(rules), Words(language)), []
    (page,) = PdfReader(BytesIO(guide_pdf(worded))).pages
    text = page.extract_text(visitor_text=lambda _, __, at, *___: lowest.append(at[5] or 99))
    assert min(lowest) > 60
    assert "…" not in re.sub(r"\d…", "", text)
    for chapter in worded.chapters:
        assert chapter.heading in text


def test_a_guide_outlasts_the_process(monkeypatch):
    rules = load_rules("general")
    worked_out = guide_of(rules)
    monkeypatch.delattr("kockice.coach.study.guide.guide._worked_out")
    assert guide_of(rules) == worked_out
    assert guide_of(rules) is not worked_out
