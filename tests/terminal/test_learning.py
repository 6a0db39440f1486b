import json

import pytest
from pypdf import PdfReader
from support.games import CASES

LAST_BOX = "ones=1,twos=2,threes=3,fours=4,fives=5,sixes=6,straight=0,full-house=0,four-of-a-kind=0"


def test_odds_give_every_total_from_a_sheet(terminal):
    options = "--rule", "big-general=off", "--sheet", LAST_BOX
    answer, five = json.loads(terminal("odds", "general", *options, "--json").out), 0.0460286
    assert answer["totals"] == pytest.approx({"21": 1 - five, "81": five}, abs=1e-7)
    assert (answer["exact"], answer["bonus"]) == (True, 0)
    assert (answer["mean"], answer["sd"]) == pytest.approx((23.7617, 12.5728), abs=1e-4)
    assert "95.4% █" in terminal("odds", "general", *options).out


def test_simulated_odds_say_so(terminal):
    assert "simulated, not exact" in terminal("odds", "jamb").out


def test_odds_refuse_an_impossible_sheet(terminal):
    ending = terminal("odds", "general", "--sheet", "ones=7")
    assert (ending.code, "7" in ending.err) == (2, True)


def test_a_guide_is_shown_or_printed_and_overwrites_no_other_file(terminal, tmp_path):
    shown = terminal("guide", "general", "--lang", "sr-Latn").out
    assert (shown.count("bacanje:"), max(map(len, shown.splitlines())) <= 80) == (10, True)
    assert terminal("guide", "general", "-o", tmp_path / "guide.pdf").code == 0
    assert "What to give up first" in PdfReader(tmp_path / "guide.pdf").pages[0].extract_text()
    (notes := tmp_path / "notes.txt").write_text("mine")
    assert (terminal("guide", "general", "-o", notes).code, notes.read_text()) == (2, "mine")


def test_a_review_compares_the_totals_and_names_the_kinds(terminal):
    said = terminal("review", CASES / "jahta.txt").out
    assert "Ana: Perfect play beats 188 in " in said
    assert "Lost by kind: Breaking a made figure −" in said
