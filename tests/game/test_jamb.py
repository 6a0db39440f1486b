"""Jamb, and the kinds of column, as the rules have them."""

import re

import pytest
from support.games import ALL_KINDS, CASES, EXAMPLES, random_game, rows, sheet_with_open

from kockice import Game, KockiceError, load_rules, read_record, write_record
from kockice.game.moves import Throw, Write
from kockice.game.pad import Pad
from kockice.game.sheet import Sheet

JAMB = load_rules("jamb")
TAGS = '[Game "jamb"]\n[Player "Ana"]\n'


def alone(columns=None, game="jamb", **house_rules):
    asked = {**house_rules, "columns": columns} if columns else house_rules
    return Game.start(load_rules(game, asked), ["Ana"])


def offered(game):
    return {option.box: option.points for option in game.options()}


def with_open(rules, *boxes):
    return Game(rules, ("Ana",), (sheet_with_open(rules, *boxes),))


@pytest.mark.parametrize("case", rows("jamb-hands.csv"), ids=lambda case: case["why"])
def test_known_hands(case):
    place, hand = JAMB.place(case["box"]), JAMB.read_hand(case["dice"])
    score = Sheet.blank(JAMB).score(place, hand, JAMB.how(int(case["throw"])))
    assert score.points == int(case["points"])


@pytest.mark.parametrize("name", ["jamb.txt", "jamb-all-columns.txt"])
def test_recorded_games_have_their_totals(name):
    text = (CASES / name).read_text("utf-8")
    game, totals = read_record(text), re.findall(r"(\w+) (\d+)", text.splitlines()[-1])
    assert game.finished
    assert game.totals == {player: int(total) for player, total in totals}
    assert write_record(game).splitlines() == text.splitlines()[:-1]


@pytest.mark.parametrize(
    ("entries", "total"),
    [
        ({"max": 28, "min": 7}, 0),
        ({"max": 28, "min": 7, "ones": 4}, 4 + 21 * 4),
        ({"max": 10, "min": 20, "ones": 4}, 4),
        ({"max": 28, "min": 0, "ones": 4}, 4),
        ({"sixes": 30, "fives": 25, "ones": 5}, 60 + 30),
    ],
)
def test_a_columns_total(entries, total):
    rules = load_rules("jamb", {"columns": "served"})
    assert Sheet.of(rules, entries.items()).total == total


@pytest.mark.parametrize(
    ("kind", "first", "then"),
    [
        ("down", ["ones"], ["twos"]),
        ("up", ["five-of-a-kind"], ["four-of-a-kind"]),
        ("outward", ["max", "min"], ["sixes", "min"]),
        ("inward", ["ones", "five-of-a-kind"], ["twos", "five-of-a-kind"]),
    ],
)
def test_ordered_columns(kind, first, then):
    game = alone(kind).throw("123456")
    assert list(offered(game)) == first
    assert list(offered(game.write(first[0]).throw("123456"))) == then


def test_served_and_maximum_columns_take_only_their_dice():
    game = alone("served,maximum").throw("111116")
    boxes = ["ones/served", "ones/maximum", "min/maximum", "max/maximum"]
    assert [offered(game)[box] for box in boxes] == [5, 5, 5, 0]
    assert offered(game.keep("1").throw("111116"))["ones/served"] == 0
    assert offered(game.keep("").throw("111116"))["ones/served"] == 5


def test_an_announcement_binds_the_turn_and_calls_the_next():
    rules = load_rules("jamb", {"columns": "free,announced,called"})
    game = Game.start(rules, ["Ana", "Bojan"]).throw("133356").announce("Trojke")
    assert offered(game.keep("333").throw("333346")) == {"threes/announced": 12}
    game = game.write("threes/najava").throw("123456")
    assert offered(game) == {"threes/called": 3}
    assert not game.position.announcements()


def test_served_dice_need_no_announcement_if_that_is_agreed():
    def second_throw(kept, **house_rules):
        return offered(alone(**house_rules).throw("123456").keep(kept).throw("111456"))

    assert "ones/announced" in second_throw("", announce="or-served")
    assert "ones/announced" not in second_throw("1", announce="or-served")
    assert "ones/announced" not in second_throw("")


def test_called_and_last_columns_wait():
    rules = load_rules("jamb", {"columns": "announced,called,last"})
    boxes = ["ones/announced", "twos/called", "max/called", "twos/last", "max/last"]
    for start, due in [(0, boxes[:1]), (1, boxes[1:3]), (3, boxes[3:4])]:
        assert list(offered(with_open(rules, *boxes[start:]).throw("123456"))) == due


@pytest.mark.parametrize(("house_rules", "throws"), [({}, 5), ({"last-throws": 3}, 3)])
def test_the_last_turn_has_its_own_throws(house_rules, throws):
    game = with_open(load_rules("jamb", house_rules), "ones/free").throw("123456")
    while game.can_throw:
        game = game.keep("1").throw("123456")
    assert game.how.throw == throws


@pytest.mark.parametrize(
    ("turn", "said"),
    [
        ("123456 threes/down", "filled in order. Next is Ones"),
        ("123456 (3) 123456 threes/announced", "Nothing was announced"),
        ("123456 !threes (3) 123456 threes/free", "announced: Threes, Announced"),
        ("123456 (3) 123456 !threes", "only straight after the turn's first throw"),
        ("123456 !threes !fours", "announced: Threes"),
        ("123456 !threes/free", "can't be announced"),
        ("123456 threes", "threes/down, threes/free, threes/up or threes/announced"),
        ("12345 threes/free", "six dice, not 5"),
    ],
)
def test_a_bad_turn_gets_its_cause(turn, said):
    with pytest.raises(KockiceError, match=said):
        read_record(f"{TAGS}Ana: {turn}")


def test_with_only_announced_boxes_in_reach_one_must_announce():
    game = with_open(JAMB, "ones/announced", "twos/announced").throw("123456")
    with pytest.raises(KockiceError, match="Announce a box before throwing again"):
        game.keep("1")
    assert game.announce("ones").keep("1").can_throw


@pytest.mark.parametrize(
    ("game", "house_rules", "said"),
    [
        ("jamb", {"columns": "down,sideways"}, "no kind of column “sideways”. Choose down, free"),
        ("jamb", {"columns": "announced,announced"}, "at most one"),
        ("jatzi", {"columns": "outward"}, "between Max and Min"),
        ("jamb", {"columns": "free,called"}, "needs the Announced column"),
        ("jatzi", {"announce": "or-served"}, "needs the Announced column"),
        ("jamb", {"lesser": "none"}, "Choose kinds or all"),
        ("jamb", {"dice": 7}, "Choose 6 or 5"),
        ("jatzi", {"dice": 6}, "no house rule"),
    ],
)
def test_senseless_house_rules_are_refused(game, house_rules, said):
    with pytest.raises(KockiceError, match=said):
        load_rules(game, house_rules)


def test_a_house_rule_sets_what_a_figure_adds():
    assert offered(alone(**{"full-house": 40}).throw("555666"))["full-house/free"] == 28 + 40


def test_forced_yatzy_and_the_triple_game():
    forced = random_game(load_rules("jatzi", {"columns": "down"}), ["Ana"])
    assert [turn.write.box for turn in forced.turns] == list(load_rules("jatzi").places)
    triple = alone("free,double,triple", "jahtzee").throw("66666").write("five-of-a-kind/triple")
    assert triple.throw("12345").write("large-straight/double").totals == {"Ana": 3 * 50 + 2 * 40}


def test_rule_files_with_four_throws_and_with_a_sum_plus_a_constant(tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text('base = "jahta"\nrules.throws = 4\nboxes.full-house.plus = 25\n')
    game = alone(game=file).throw("12345")
    for _ in range(3):
        game = game.keep("").throw("22333")
    assert (game.can_throw, offered(game)["full-house"]) == (False, 13 + 25)


def test_a_box_may_still_have_the_id_of_a_newer_house_rule(tmp_path):
    file = tmp_path / "old.toml"
    file.write_text('[boxes]\ndice = { figure = "pair", points = 9 }\nannounce.figure = "ones"\n')
    assert offered(alone(game=file, dice=12).throw("11345")) == {"dice": 12, "announce": 2}


def test_the_example_with_fixed_straights():
    game = alone(game=EXAMPLES / "jamb-fixed-straights.toml")
    hands = {"112345": 45, "123456": 50, "555666": 68, "666612": 74, "666661": 90}
    boxes = ["straight", "straight", "full-house", "four-of-a-kind", "five-of-a-kind"]
    for (dice, points), box in zip(hands.items(), boxes, strict=True):
        assert offered(game.throw(dice))[f"{box}/free"] == points


def test_the_pad_overrules_order_and_calls_and_its_record_opens():
    pad = Pad(load_rules("jamb", {"columns": ALL_KINDS}), ("Ana", "Bojan"))
    pad = pad.write(0, Write("threes/announced", 9))
    assert not pad.any_order
    pad = pad.play(Throw((1, 2, 3, 4, 5, 6), only_last=True)).write(1, Write("straight/down", 56))
    pad = pad.write(0, Write("sixes/called", 18))
    assert read_record(write_record(pad.game)).totals == {"Ana": 27, "Bojan": 56}
    assert not pad.erase(2).erase(1).any_order


@pytest.mark.parametrize("announced", ["!Three of a kind", "! triling", "!3 of a kind/announced"])
def test_an_announcement_is_read_as_people_type_it(announced):
    game = read_record(f"{TAGS}Ana: 133356 {announced} (333) 333456 triling/N 29")
    assert game.turns[0].announced == "three-of-a-kind"
