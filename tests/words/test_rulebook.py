import pytest

from kockice import load_rules
from kockice.rules.loading import SHIPPED
from kockice.words.catalogue import Words
from kockice.words.houserules import house_rule_choices
from kockice.words.languages import LANGUAGES
from kockice.words.rulebook import rulebook

ENGLISH = Words("en")


def headings(game, **house):
    return [section.heading for section in rulebook(load_rules(game, house), ENGLISH).sections]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", SHIPPED)
def test_every_box_and_house_rule_has_an_example(game, language):
    rules, words = load_rules(game), Words(language)
    assert all(box.example_points > 0 for box in rulebook(rules, words).boxes)
    choices = house_rule_choices(rules, words).choices
    assert all(
        answer.example
        for choice in choices
        for answer in choice.answers
        if not answer.value.isdecimal()
    )


def test_the_book_follows_the_house_rules():
    book = rulebook(load_rules("general", {"wild-aces": "off", "full-house": 25}), ENGLISH)
    points = {box.id: box.points for box in book.boxes}
    assert book.agreed == ("No wild aces", "Full house is worth 25")
    assert (points["straight"], points["full-house"]) == ("50, served +5", "25, served +5")


def test_the_book_speaks_only_of_what_the_game_has():
    assert headings("jahta") == ["Bigger figures", "Winning"]
    assert "Big General" in headings("general")
    assert "Big General" not in headings("general", **{"big-general": "off"})
    assert "Joker" in headings("jahtzee")
    assert "Joker" not in headings("jahtzee", joker="off")


def test_served_figures_are_named_with_their_agreed_values():
    served = rulebook(load_rules("general", {"full-house": 25}), Words("sr-Latn")).sections[0]
    assert "Ručna kenta 25, Ručni ful 30 i Ručni poker 45." in served.paragraphs[-1]
