"""The terminal as a score pad."""

import pytest

from kockice import write_record

PAD = "--real-dice --player Ana"


def turns(game):
    return write_record(game).partition("\n\n")[2].replace("Ana: ", "").splitlines()


@pytest.mark.parametrize(
    ("typed", "turn"),
    [
        (["si 18"], "sixes 18"),
        (["si18"], "sixes 18"),
        (["Full house=35"], "full-house 35"),
        (["sg 0"], "five-of-a-kind 0"),
        (["23456 st"], "? 23456 straight 20"),
        (["6 5 4 3 2", "st"], "? 23456 straight 20"),
        (["23455", "23456", "st"], "? 23456 straight 20"),
        (["23456! st"], "23456 straight 25"),
        (["23456", "!", "st"], "23456 straight 25"),
        (["13356", "33", "23336", "333", "55", "fh"], "13356 (33) 23336 (333) 33355 full-house 30"),
        (["13356", "0", "11126 st"], "13356 () 11126 straight 20"),
        (["13356", "keep 3 3", "333", "write th"], "13356 (33) 33333 threes 15"),
        (["23456 st 25"], "23456 straight 25"),
        (["23456 st 20"], "? 23456 straight 20"),
        (["44444 sg"], "? 44444 five-of-a-kind 60"),
        (["44444!"], "44444"),
    ],
)
def test_a_turn_is_recorded_as_far_as_it_is_known(played, typed, turn):
    assert turns(played(f"general {PAD}", *typed)[0]) == [turn]


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("si 17", "No dice give 17"),
        ("si", "Add the points, as in si 30"),
        ("1266", "five dice, not 4"),
        ("12666 si 12", "18"),
        ("12666 sx", "“sx” is no box"),
        ("23456 st 26", "not 26"),
        ("44444 fk 45", "not 45"),
        ("keep 12666", "Throw the dice first"),
        ("t", "Throw your own dice"),
        ("!", "marks a turn's first throw"),
        ("u", "nothing to undo"),
    ],
)
def test_a_line_with_a_mistake_is_not_played_at_all(played, typed, complaint):
    game, out = played(f"general {PAD}", typed)
    assert not game.events
    assert complaint in out


def test_dice_that_would_be_served_ask_whether_they_were(played):
    assert "counts as served" in played(f"general {PAD}", "23456")[1]
    assert "type ! for a Big General" in played(f"general {PAD}", "44444")[1]
    assert "type !" not in played(f"jahta {PAD}", "23456")[1]


def test_undo_takes_back_the_bonus_and_goes_on_backwards(played):
    upper = ["si 30", "fi 25", "fo 8"]
    game, out = played(f"jatzi {PAD}", *upper)
    assert game.sheet.total == 113
    assert "Fours 8, and the bonus of 50!" in out
    assert played(f"jatzi {PAD}", *upper, "u")[0].sheet.total == 55
    assert not played(f"jatzi {PAD}", *upper, "12666", "66", *"uuuuu")[0].events


def test_the_last_entry_and_a_big_general_can_be_undone(played):
    assert not played(f"general {PAD}", "44444!", "u")[0].events
    boxes = ["on", "tw", "th", "fo", "fi", "si", "st", "fh", "fk", "sg"]
    game, out = played(f"general {PAD}", *(f"{key} 0" for key in boxes), "u", "sg 60", "")
    assert game.finished
    assert "Ana finishes with 60 points." in out


def test_a_joker_is_explained_and_only_its_box_is_offered(played):
    game, out = played(f"jahtzee {PAD}", "five-of-a-kind 50", "44444", "ch", "fo")
    assert "Joker: five alike again, for 100 extra. It must go into Fours." in out
    shown = out.split("› 44444")[1].split("› ch")[0]
    assert [line.split()[1] for line in shown.splitlines() if " +" in line] == ["Fours"]
    assert game.sheet.total == 170


def test_the_extra_can_be_entered_with_points_alone(played):
    game, out = played(f"jahtzee {PAD}", "five-of-a-kind 50", "fo 20 +100", "si 24 +100")
    assert "add the extra to the points: si 30 +100" in out
    assert turns(game) == ["five-of-a-kind 50", "fours 20 +100"]


def test_a_computer_throws_the_programs_dice_beside_real_ones(played):
    game, _ = played(f"jahta {PAD} --bot expert", "ch 20", "t", "u", "si 18", "u")
    assert [bool(turn.throws) for turn in game.turns] == [False, True]
    assert not game.dice


def test_a_hint_asks_for_the_counters_and_a_saved_throw_is_recorded(played):
    typed = "123456", "ch", "666612", "6666", "34", "6666", "35", "h", "2", "6666", "66"
    game, shown = played("maxi-yatzy --player Ana --real-dice", *typed)
    assert "Keep 6 6 6 6" in shown
    assert "throw 4 of 4" in shown
    assert len(game.turn.throws) == 4
