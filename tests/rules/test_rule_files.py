import pytest
from support.games import EXAMPLES, PLAIN

from kockice import InputError, RulesError, load_rules
from kockice.rules.loading import SHIPPED, restore_rules

YACHT = (EXAMPLES / "twelve-box-yacht.toml").read_text("utf-8")
NO_ACES = 'base = "general"\nrules.wild-aces = "off"\n'


@pytest.fixture
def load(tmp_path):
    def load(saved):
        path = tmp_path / "ours.toml"
        path.write_bytes(saved.encode() if isinstance(saved, str) else saved)
        return load_rules(path)

    return load


def test_a_few_lines_of_difference_make_a_game():
    nordic = load_rules(EXAMPLES / "nordic-yatzy.toml")
    assert nordic.boxes == load_rules("jatzi", {"lesser": "kinds"}).boxes
    assert (nordic.id, nordic.name.said_in("sr-Cyrl")) == ("nordic-yatzy", "Нордијски јатзи")


def test_a_difference_changes_removes_and_adds_boxes(load):
    rules = load("""
        base = "jatzi"
        bonus = false
        [boxes]
        pair = false
        small-straight.points = 25
        second-chance = { figure = "anything", points = "all-dice", name = "Još jednom" }
    """)
    assert rules.bonus is None
    assert "pair" not in rules.places
    assert rules.place("small-straight").box.score((1, 2, 3, 4, 5), PLAIN) == 25
    assert rules.place("jos jednom").box is rules.boxes[-1]


@pytest.mark.parametrize(
    ("saved", "points"),
    [
        (NO_ACES, 50),
        (f"{NO_ACES}boxes.straight.points = 60", 60),
        (f"{NO_ACES}boxes.straight.points = 'all-dice'", 20),
        (f"{NO_ACES}boxes.straight = {{ points = 30, without-wild-aces.points = 70 }}", 70),
        ('base = "general"\nboxes.straight.points = 30', 30),
    ],
)
def test_a_straight_is_worth_what_the_file_says(load, saved, points):
    assert load(saved).place("straight").box.score((2, 3, 4, 5, 6), PLAIN) == points


@pytest.mark.parametrize("game", SHIPPED)
def test_rules_come_back_from_their_definition(game):
    rules = load_rules(game, {"columns": 2})
    restored = restore_rules(rules.id, rules.definition, dict(rules.house_rules))
    assert (restored, restored.boxes, restored.joker) == (rules, rules.boxes, rules.joker)


@pytest.mark.parametrize(
    "saved",
    [
        YACHT.encode("utf-8-sig"),
        YACHT.encode("utf-16"),
        YACHT.encode("utf-16-le"),
        YACHT.replace("\n", "\r\n"),
        YACHT.replace("\n", "\r"),
        YACHT.replace("\n", "  \n\n  "),
        YACHT.replace(' "', " “").replace('"', "”"),
        YACHT.replace(" = ", "\u00a0= "),
        "Our Yacht\n=========\n\n" + YACHT,
    ],
    ids=["bom", "utf-16", "no-mark", "crlf", "cr", "spaces", "curly", "no-break", "title"],
)
def test_the_way_a_file_is_saved_changes_nothing(load, saved):
    assert load(saved) == load(YACHT)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("", "the key boxes must hold 1 to 20"),
        ('base = "jatzzi"', "Did you mean jatzi?"),
        ('base "jatzi"\nname = "x"', "line 1"),
        ('base = "jatzi"\nbonsu = 1', "the key bonsu is unknown"),
        ('base = "jatzi"\nbonus.at = 106', "bonus.at must be a whole number from 1 to 105"),
        ('base = "jatzi"\nbonus.points = true', "bonus.points must be a whole number"),
        ('base = "jatzi"\nboxes.pair = 3', "under the heading [boxes.pair]"),
        ('base = "jatzi"\nboxes.ones.points = 3', "boxes.ones.points is unknown"),
        ('base = "jatzi"\nrules.lesser = "some"', "rules.lesser can't be “some”"),
        ('base = "jatzi"\nrules.joker = "free"', "the key joker needs both"),
        ('base = "jatzi"\nname = "a\\u001b[2J"', "name must be one line of text"),
        ('base = "jatzi"\nname.sr = "Naše"', "name.en is missing"),
        ('base = "jahtzee"\nboxes.full-house = false', "joker.counts-in can't be"),
        ("boxes.pair = {}", "boxes.pair.points is missing"),
        ("boxes.mine = { points = 3 }", "boxes.mine.figure is missing. Choose ones, twos"),
        ('base = "jatzi"\nboxes.small-strait.points = 25', "Did you mean small-straight?"),
        ('base = "jatzi"\nboxes.small_straight.points = 25', "Did you mean small-straight?"),
        ('base = "jatzi"\nboxes.pair.points = "25"', "Give a number without quotes"),
        ('base = "jatzi"\nlesser = "kinds"', "lesser is a house rule, and belongs under"),
        ('base = "jahtzee"\njoker = "free"', "joker is a house rule, and belongs under"),
        (f"{NO_ACES}boxes.straight.points = 35", "Straight (35) must be worth more"),
        (f"{NO_ACES}boxes.straight.points = 0", "boxes.straight.points must be a whole"),
        (f"{NO_ACES}boxes = 3", "boxes must be a table"),
        ('boxes.pair = { points = "figur" }', "Did you mean figure?"),
        ('boxes."a/1" = { figure = "ones" }', "boxes.a/1 is no id"),
        ('boxes.ones = {}\nboxes.aces = { figure = "ones" }', "boxes.aces counts the same face"),
        ('boxes.ones = {}\nboxes.twos = { name = "Kečevi" }', "boxes.twos has the same name"),
        ("boxes.ones = {}\nboxes.ones = {}", "line 2"),
        ("".join(f"boxes.b{n} = {{}}\n" for n in range(21)), "1 to 20 boxes"),
        ("#" * 70_000, "64 KiB"),
        ("a = " + "[" * 1500, "not valid TOML"),
        ('name = "Čojs"'.encode("cp1250"), "encoding can't be told"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_mistake_names_its_key(load, saved, cause):
    with pytest.raises(RulesError) as refusal:
        load(saved)
    assert cause in str(refusal.value)


def test_a_missing_file_or_a_folder_is_said_to_be_one(tmp_path):
    with pytest.raises(InputError, match="There is no file"):
        load_rules("nowhere.toml")
    with pytest.raises(InputError, match="is a folder"):
        load_rules(tmp_path)
