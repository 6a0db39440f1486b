import io
import random
import re

import pytest
from rich.console import Console
from rich.text import Text
from support.games import random_step

from kockice import Game, load_rules
from kockice.rules.loading import SHIPPED
from kockice.terminal.drawing.cells import short_name
from kockice.terminal.drawing.pips import draw_dice
from kockice.terminal.playing.frame import Frame
from kockice.terminal.playing.keys import box_keys
from kockice.terminal.playing.remarks import guidance
from kockice.terminal.playing.tags import table_of
from kockice.words.catalogue import Words

CROWD = [f"Aleksandra Petrović-Njegoš Đorđević 骰 {number}" for number in range(1, 13)]


def frame(game, language="en", width=80, height=24, notes=()):
    words = Words(language)
    keys, console = box_keys(game.rules, words), Console(file=io.StringIO(), width=width)
    shown = Frame(game, game.seat, words, keys, console, height)
    lines = shown.lines(["Ana: " + "x " * 60], notes, guidance(table_of(game), words, keys))
    return [Text(line.plain.rstrip()) for line in lines]


def text(*given, **named):
    return "\n".join(line.plain for line in frame(*given, **named))


def in_mid_game(rules, players):
    game, rng = Game.start(rules, players), random.Random(1)
    while len(game.turns) < 8 or not game.dice or game.turn.kept is not None:
        game = random_step(game, rng)
    return game


# Twenty boxes fit only in two stacks, for which six columns are too wide.
@pytest.mark.parametrize(
    ("name", "columns"), [(n, c) for n in SHIPPED for c in (1, 2, 6) if (n, c) != ("maxi-yatzy", 6)]
)
@pytest.mark.parametrize("players", [["Ana"], CROWD[:3], CROWD], ids=len)
def test_everything_fits_80_by_24_with_every_open_box_in_sight(name, columns, players):
    game = in_mid_game(load_rules(name, {"columns": columns}), players)
    for language in ("en", "sr-Cyrl"):
        lines = frame(game, language)
        shown = "\n".join(line.plain for line in lines)
        assert max(line.cell_len for line in lines) <= 80
        assert len(re.findall(r" \+\d+(?=\s)", shown)) >= len(game.options())
        assert shown.count("●") == sum(game.dice)
        assert len(lines) < 24
        assert len(frame(game, language, notes=[Text("a long hint " * 30)])) < 24


@pytest.mark.parametrize("size", [(20, 5), (40, 12), (200, 60)])
def test_any_terminal_shows_the_dice_and_the_boxes(size):
    game = Game.start(load_rules("jahta"), CROWD).throw("11126")
    shown = text(game, width=size[0], height=size[1])
    assert "[6]" in shown or "── 6 ──" in shown
    assert re.search(r"Sixes +\+6", shown)


def test_an_open_box_shows_its_key_its_points_and_why():
    game = Game.start(load_rules("general"), ["Ana"]).write("ones", 0).write("twos", 6)
    shown = text(game.throw("11126", only_last=True))
    assert re.search(r"st Straight +\+20  the three aces stand for 3, 4 and 5", shown)
    assert re.search(r"\n   Ones +—\n   Twos +6\n", shown)


def test_jahta_shares_its_sheet_and_jatzi_shows_the_throwers_own():
    def after_anas_turn(name):
        return text(Game.start(load_rules(name), ["A", "B"]).write("sixes", 18).throw("11126"))

    assert re.search(r"Sixes +18 +\+6", after_anas_turn("jahta"))
    assert re.search(r"Sixes +\+6", after_anas_turn("jatzi"))
    assert re.search(r"╮ +A +18\n.*│ +B +0\n", after_anas_turn("jatzi"))


def test_kept_dice_lie_first_and_those_to_be_thrown_are_blank():
    assert re.findall(r"\d", draw_dice((1, 2, 5, 6, 6), (6, 6), 5)[-1].plain) == list("66125")
    assert sum(line.plain.count("●") for line in draw_dice((6, 6), (6, 6), 5)) == 12


def test_a_cut_name_keeps_what_tells_it_apart():
    names = ["Ana", "Aleksandra", "Aleksandra Petrović", "Expert 12"]
    assert [short_name(name, 6) for name in names] == ["Ana", "Aleks…", "Alek…P", "Exp…12"]
