import pytest

from kockice import InputError, load_rules
from kockice.rules.alphabets import to_cyrillic, to_latin


@pytest.mark.parametrize(
    "typed", ["11126", "1 1 1 2 6", "1,1,1,2,6", "1-1-1-2-6", " 6, 1, 2, 1, 1"]
)
def test_dice_in_any_spelling_and_order(typed):
    assert load_rules("jatzi").read_hand(typed) == (1, 1, 1, 2, 6)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("1112", "not 4"), ("", "not 0"), ("11127", "“7”"), ("1112x", "“x”"), ([1, 1, 1, 26], "“26”")],
)
def test_what_is_not_five_dice_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        load_rules("jatzi").read_hand(typed)


@pytest.mark.parametrize("typed", ["chance", "CHOICE", "Čojs", "cojs", "Чојс", "C\u030cojs"])
def test_a_box_by_its_id_or_any_name(typed):
    assert load_rules("jahta").place(typed).id == "chance"


def test_a_near_miss_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean full-house"):
        load_rules("jahta").place("ful hause")


def test_with_several_columns_a_box_needs_its_column():
    rules = load_rules("jahta", {"columns": 3})
    assert rules.place("Kečevi / 2").id == "ones/2"
    for typed in ("ones", "ones/0", "ones/4"):
        with pytest.raises(InputError, match="ones/1 to ones/3"):
            rules.place(typed)


def test_serbian_in_both_scripts():
    latin, cyrillic = "Džoker u polju, Njiva, Đak i ćošak", "Џокер у пољу, Њива, Ђак и ћошак"
    assert (to_latin(cyrillic), to_cyrillic(latin)) == (latin, cyrillic)
    assert to_cyrillic("Yatzy") == "Yatzy"
