import pytest

from kockice import Game, MoveError, load_rules
from kockice.game.typed import read_sheet

LOWER = {
    "three-of-a-kind": 20,
    "four-of-a-kind": 20,
    "full-house": 25,
    "small-straight": 30,
    "large-straight": 40,
    "chance": 20,
}


def after(written, **house):
    game = Game.start(load_rules("jahtzee", house), ["Ana"])
    for box, points in written.items():
        game = game.write(box, points)
    return game


def options(game):
    return {option.box: (option.points, option.extra) for option in game.throw("44444").options()}


def test_five_alike_are_no_joker_while_their_box_is_open():
    offered = options(after({"fours": 8}))
    assert (offered["five-of-a-kind"], offered["full-house"]) == ((50, 0), (0, 0))


def test_a_forced_joker_goes_into_its_number_box():
    game = after({"five-of-a-kind": 50})
    assert options(game) == {"fours": (20, 100)}
    with pytest.raises(MoveError, match="must go into Fours"):
        game.throw("44444").write("chance")


@pytest.mark.parametrize(("held", "extra"), [(50, 100), (0, 0)])
def test_else_into_a_lower_box_at_full_value(held, extra):
    game = after({"five-of-a-kind": held, "fours": 8})
    assert options(game) == {box: (points, extra) for box, points in LOWER.items()}


def test_else_as_nothing_into_a_number_box():
    game = after(LOWER | {"five-of-a-kind": 50, "fours": 8})
    assert options(game) == dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], (0, 100))


def test_a_free_joker_goes_anywhere_but_counts_only_once_its_number_box_is_filled():
    offered = options(after({"five-of-a-kind": 50}, joker="free"))
    assert (len(offered), offered["large-straight"], offered["ones"]) == (12, (0, 100), (0, 100))
    assert options(after({"five-of-a-kind": 50, "fours": 8}, joker="free"))["full-house"] == (
        25,
        100,
    )


def test_with_the_joker_off_there_is_no_extra():
    offered = options(after({"five-of-a-kind": 50, "fours": 8}, joker="off"))
    assert (offered["large-straight"], offered["chance"]) == ((0, 0), (20, 0))


def test_each_column_has_its_own_joker():
    offered = options(after({"five-of-a-kind/1": 50}, columns=2))
    assert [box for box in offered if box.endswith("/1")] == ["fours/1"]
    assert (offered["fours/1"], offered["five-of-a-kind/2"]) == ((20, 100), (50, 0))


def test_points_alone_bring_the_extra_when_told_or_when_only_five_alike_give_them():
    game = after({"five-of-a-kind": 50}).write("fours", 20)
    assert (game.sheet.bonus, game.sheet.total) == (100, 170)
    assert game.write("large-straight", 40).sheet.bonus == 100
    assert game.write("large-straight", 40, extra=100).sheet.bonus == 200
    with pytest.raises(MoveError, match="extra here can't be 100"):
        game.write("chance", 21, extra=100)


def test_a_typed_sheet_may_hold_only_extras_that_it_could_have_earned():
    rules = load_rules("jahtzee")
    assert read_sheet(rules, "five-of-a-kind=50,fours=20,+100").total == 170
    for typed in ("five-of-a-kind=0,fours=20,+100", "five-of-a-kind=50,+100", "fours=20,+50"):
        with pytest.raises(MoveError, match="extra"):
            read_sheet(rules, typed)
