import pytest

from kockice import Game, InputError, MoveError, load_rules
from kockice.game.typed import read_sheet


def start(game, players=("Ana", "Bojan"), **house):
    return Game.start(load_rules(game, house), players)


def test_a_big_general_wins_whatever_the_scores_and_the_others_rank_by_total():
    game = start("general", ["Ana", "Bojan", "Cveta"])
    game = game.write("ones", 1).write("five-of-a-kind", 60).write("sixes", 24).throw("22222")
    assert (game.finished, game.winners, game.ranks) == (True, ("Ana",), (1, 2, 3))
    assert game.totals["Ana"] == 1
    with pytest.raises(MoveError, match="Big General"):
        game.write("twos")


def test_a_big_general_needs_no_open_box():
    assert start("general", ["Ana"]).write("five-of-a-kind", 0).throw("66666").finished


def test_without_the_big_general_served_five_alike_are_an_ordinary_60():
    game = start("general", **{"big-general": "off"}).throw("66666").write("five-of-a-kind")
    assert (game.finished, game.totals["Ana"]) == (False, 60)


@pytest.mark.parametrize(("served", "points"), [("first-throw", 30), ("all-five", 35)])
def test_all_five_thrown_again(served, points):
    game = start("general", served=served).throw("12346").keep("")
    assert game.throw("22555").write("full-house").totals["Ana"] == points
    assert game.throw("55555").finished == (served == "all-five")


def test_a_throw_with_a_kept_die_or_an_unknown_past_is_never_served():
    game = start("general", served="all-five")
    assert not game.throw("12346").keep("2").throw("22222").finished
    assert not game.throw("22222", only_last=True).finished


def test_a_kept_die_may_be_thrown_again():
    game = start("jahta").throw("12346").keep("6").throw("22236").keep("222").throw("22222")
    assert game.write("five-of-a-kind").totals["Ana"] == 50


@pytest.mark.parametrize(("ones", "bonus"), [(2, 0), (3, 50)])
def test_the_bonus_comes_at_63_and_goes_with_undo(ones, bonus):
    game = start("jatzi", ["Ana"])
    for box, points in {"twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18}.items():
        game = game.write(box, points)
    after = game.write("ones", ones)
    assert (after.sheet.bonus, after.sheet.total) == (bonus, 60 + ones + bonus)
    assert after.undo() == game


def test_each_column_earns_its_own_bonus():
    rules = load_rules("jatzi", {"columns": 2})
    assert read_sheet(rules, "sixes/1=30,fives/1=25,fours/2=20").bonus == 0
    assert read_sheet(rules, "sixes/2=30,fives/2=25,fours/2=20").bonus == 50


def test_equal_totals_share_the_place():
    game = start("general", ["Ana", "Bojan", "Cveta"])
    for box in game.rules.places:
        for points in (2, 2, 1):
            game = game.write(box, points if box == "ones" else 0)
    assert (game.winners, game.ranks) == (("Ana", "Bojan"), (1, 1, 3))


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda game: game.keep("1"), "Throw the dice first"),
        (lambda game: game.write("ones"), "give the points"),
        (lambda game: game.write("chance", 0), "It can hold 5 to 30"),
        (lambda game: game.write("twos", 7), "0, 2, 4, 6, 8 or 10"),
        (lambda game: game.write("ones", 1).write("ones", 1), "already filled"),
        (lambda game: game.throw("12346").throw("12346"), "which dice are kept"),
        (lambda game: game.throw("12346").keep("11"), "11 can't be kept"),
        (lambda game: game.throw("12346").keep("12346"), "Keeping all the dice"),
        (lambda game: game.throw("12346").keep("6").write("ones"), "Throw the dice first"),
        (lambda game: game.throw("12346").keep("6").throw("12345"), "lacks the kept dice 6"),
        (lambda game: game.throw("12346", only_last=True).keep("6"), "No throw is left"),
        (lambda game: game.throw("12346").write("chance", 0), "worth 16, not 0"),
        (lambda game: game.undo(), "nothing to undo"),
    ],
)
def test_an_illegal_move_names_its_cause(move, cause):
    with pytest.raises(MoveError, match=cause):
        move(start("jatzi", ["Ana"]))


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ([], "1 to 12"),
        ("Ana", "1 to 12"),
        ([f"P{seat}" for seat in range(13)], "1 to 12"),
        (["A" * 41], "40 characters"),
        ([" \u200b"], "needs a name"),
        (["Ana", " ana"], "Two players"),
        (["\x1b[2J"], "control character"),
    ],
)
def test_who_may_not_sit_down(players, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        start("jatzi", players)
    assert "\x1b" not in str(refusal.value)
