"""The terminal's score pad forgives what the page's does."""

import pytest

from kockice.game.record import open_record

PAD = "--real-dice --player Ana --player Bojan"


def sheets(game):
    return {name: sheet.boxes for name, sheet in zip(game.players, game.sheets, strict=True)}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["b: 1s 2", "Bojan: twos x"], {"Ana": {"sixes": 18}, "Bojan": {"ones": 2, "twos": 0}}),
        (["fix si 24"], {"Ana": {"sixes": 24}, "Bojan": {}}),
        (["obriši Ana: šestice"], {"Ana": {}, "Bojan": {}}),
        (["move si > Bojan"], {"Ana": {}, "Bojan": {"sixes": 18}}),
        (["move Ana: si > chance"], {"Ana": {"chance": 18}, "Bojan": {}}),
        (["move si -> b: fours 12"], {"Ana": {}, "Bojan": {"fours": 12}}),
        (["b: si 12", "move Ana: si > Bojan"], {"Ana": {"sixes": 12}, "Bojan": {"sixes": 18}}),
        (["end", "erase si", "si 24"], {"Ana": {"sixes": 24}, "Bojan": {}}),
        (["add Cveta", "remove bojan", "rename a > Anka"], {"Anka": {"sixes": 18}, "Cveta": {}}),
        (["erase si", "add C", "order C, B, A", *"uuu"], {"Ana": {"sixes": 18}, "Bojan": {}}),
    ],
)
def test_slips_are_mended(played, lines, expected):
    assert sheets(played(f"jahta {PAD}", "si 18", *lines)[0]) == expected


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Cveta: si 18", "not one of the players"),
        ("erase fours", "Nothing is written in Fours"),
        ("move si", "Type it like this: move"),
        ("fix si", "Type it like this: fix"),
        ("order Ana", "Name each player once"),
    ],
)
def test_a_mistaken_mend_says_why_and_changes_nothing(played, line, said):
    game, shown = played(f"jahta {PAD}", "si 18", line)
    assert (sheets(game), said in shown) == ({"Ana": {"sixes": 18}, "Bojan": {}}, True)


def test_a_computer_keeps_its_seat_through_a_reordering(played):
    game, _ = played("jahta --real-dice --player Ana --bot expert", "order Expert Ana")
    assert game.tagged("Bot") == ["1 expert"]


def test_extras_an_early_end_and_a_rematch(played, home):
    game, _ = played(f"jahtzee {PAD}", "jamb 50", "extra 200", "end", "rematch", "si 12")
    assert (game.totals, game.ended) == ({"Ana": 250, "Bojan": 0}, True)
    (following,) = map(open_record, (home / "games").iterdir())
    assert following.totals == {"Bojan": 12, "Ana": 0}


def test_undo_leads_back_from_the_next_game(played, home):
    game, shown = played(f"jahta {PAD}", "si 18", "end", "rematch", "undo", "si 12")
    assert (game.totals, game.ended) == ({"Ana": 18, "Bojan": 12}, False)
    assert not list((home / "games").iterdir())
    assert "wins with" not in shown
