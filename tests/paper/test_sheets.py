from io import BytesIO

import pytest
from pypdf import PdfReader
from support.games import EXAMPLES

from kockice import load_rules
from kockice.paper.sheets import sheet_pdf
from kockice.rules.loading import SHIPPED
from kockice.words.catalogue import Words
from kockice.words.languages import LANGUAGES

ENGLISH = Words("en")
TWELVE = [f"Igrač{number}" for number in range(10, 22)]


def pages(rules, words=ENGLISH, players=()):
    return PdfReader(BytesIO(sheet_pdf(rules, words, players))).pages


def texts(*given, **named):
    return [page.extract_text() for page in pages(*given, **named)]


@pytest.mark.parametrize("game", [*SHIPPED, EXAMPLES / "twelve-box-yacht.toml"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_box_is_printed_in_order_with_all_its_letters(game, language):
    rules, words = load_rules(game), Words(language)
    (text,) = texts(rules, words)
    names = [words.say(box.name) for box in rules.boxes]
    assert [line for line in text.splitlines()[1:] if line in names] == names


def test_each_player_has_a_page_unless_the_sheet_is_shared():
    ana, djordje = texts(load_rules("general"), players=["Ana", "Ђорђе"])
    assert ("Ana" in ana, "Ana" in djordje, "Ђорђе" in djordje) == (True, False, True)
    (shared,) = texts(load_rules("jahta"), players=["Ana", "Ђорђе"])
    assert "Ana" in shared
    assert "Ђорђе" in shared


@pytest.mark.parametrize("columns", [1, 6])
def test_a_large_table_shares_several_pages(columns):
    printed = "".join(texts(load_rules("jahta", {"columns": columns}), players=TWELVE))
    assert [printed.count(name) for name in TWELVE] == [1] * 12


def test_house_rules_bonus_and_extra_are_on_the_sheet():
    (text,) = texts(load_rules("jahtzee", {"full-house": 33, "joker": "free"}))
    for said in ("Full house is worth 33", "35 for a subtotal of 63", "100 for each further"):
        assert said in text


@pytest.mark.parametrize(("agreed", "is_said"), [("on", True), ("off", False)])
def test_saved_throws_are_explained_where_they_are_agreed(agreed, is_said):
    (text,) = texts(load_rules("maxi-yatzy", {"saved-throws": agreed}))
    assert ("Saved throws: A turn also has" in text) == is_said


def test_the_served_figures_are_named():
    (text,) = texts(load_rules("general"), Words("sr-Cyrl"))
    assert "Ручна кента 25, Ручни фул 35 и Ручни покер 45" in " ".join(text.split())


def test_a_name_is_text_and_letters_that_the_font_lacks_are_left_blank():
    (text,) = texts(load_rules("general"), players=["<b>Ana</b> (🎲)"])
    assert "<b>Ana</b> ( )" in text


def test_twenty_boxes_stay_on_a_page_of_us_letter(tmp_path):
    boxes = "\n".join(f'boxes.box-{n} = {{ figure = "pair", points = 9 }}' for n in range(7))
    file = tmp_path / "long.toml"
    file.write_text(f'base = "jahtzee"\n{boxes}')
    (page,) = pages(load_rules(file, {"columns": 6}), Words("sr-Cyrl"))
    heights = []
    page.extract_text(visitor_text=lambda text, _, at, *__: text.strip() and heights.append(at[5]))
    letter_is_shorter_by = 842 - 792
    assert min(heights) > letter_is_shorter_by
