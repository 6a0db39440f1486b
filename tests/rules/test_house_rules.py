import pytest

from kockice import RulesError, load_rules


def test_rules_are_typed_in_any_case_and_boxes_by_any_name():
    typed = load_rules("JAHTA", {"LESSER": "Exact Count", "Мала кента": " 25"})
    assert typed.house_rules == (("lesser", "exact-count"), ("small-straight", "25"))


def test_a_rule_at_its_usual_value_changes_nothing():
    assert load_rules("general", {"lesser": "kinds", "straight": 20}) == load_rules("general")


def test_a_straight_without_wild_aces_may_keep_the_order_with_other_values():
    house = {"straight": 35, "wild-aces": "off", "four-of-a-kind": 34}
    assert load_rules("general", house).place("straight").box.values == (0, 35, 40)


@pytest.mark.parametrize(
    ("game", "house", "cause"),
    [
        ("generl", {}, "Did you mean general?"),
        ("jahtze", {}, "Did you mean jahtzee?"),
        ("general", {"wild-ace": "off"}, "Did you mean wild-aces?"),
        ("general", {"wild-aces": "some"}, "any, two-or-six or off"),
        ("jatzi", {"wild-aces": "off"}, "This game has no house rule"),
        ("jahtzee", {"lesser": "all"}, "This game has no house rule"),
        ("jatzi", {"pair": 10}, "has no one value"),
        ("jatzi", {"columns": 7}, "from 1 to 6"),
        ("jatzi", {"columns": "²"}, "from 1 to 6"),
        ("jatzi", {"small-straight": 0}, "from 1 to 200"),
        ("jatzi", {"small-straight": 201}, "from 1 to 200"),
        ("general", {"wild-aces": "off", "straight": 40}, "more than Four of a kind"),
        ("general", {"wild-aces": "off", "full-house": 50}, "more than Full house"),
    ],
)
def test_a_refusal_names_its_cause(game, house, cause):
    with pytest.raises(RulesError) as refusal:
        load_rules(game, house)
    assert cause in str(refusal.value)
