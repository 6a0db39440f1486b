import json

import pytest
from support.coaching import PARTS
from support.games import CASES

from kockice.terminal.app import main


def review(capsys, tmp_path, record, *options):
    path = tmp_path / "game.txt"
    path.write_text(record, encoding="utf-8")
    assert main(["review", str(path), *options]) == 0
    return capsys.readouterr().out


def test_it_shows_the_split_and_the_costliest_decisions(capsys, tmp_path):
    said = review(capsys, tmp_path, (CASES / "jahta.txt").read_text())
    assert "Ana 169.8 +39.4 −21.2 188" in " ".join(said.split())
    assert "Played: Throw all the dice again. Better: Keep 3 3 3 3." in said
    assert "Not judged" not in said


@pytest.mark.parametrize(
    "turns", ["", "Ana: sixes 18", "Ana: ? 44446 sixes", "Ana: 12246 (22)", "Ana: 33333"]
)
def test_the_parts_add_up_whatever_is_known(capsys, tmp_path, turns):
    said = review(capsys, tmp_path, f'[Game "general"]\n[Player "Ana"]\n{turns}', "--json")
    (player,) = json.loads(said)["players"]
    assert player["par"] == pytest.approx(162.714555, abs=1e-4)
    assert sum(player[part] for part in PARTS) == pytest.approx(player["total"])


def test_without_dice_there_is_no_luck(capsys, tmp_path):
    said = review(capsys, tmp_path, '[Game "jahta"]\n[Player "Ana"]\nAna: sixes 18', "--json")
    (player,) = json.loads(said)["players"]
    assert (player["luck"], player["skill"]) == (0, 0)


def test_what_is_unknown_or_unplayed_has_a_column_of_its_own(capsys, tmp_path):
    record = '[Game "jahta"]\n[Player "[bold]Ana"]\n[bold]Ana: sixes 18'
    said = " ".join(review(capsys, tmp_path, record).split())
    assert "Par Luck Skill Not judged Not played Total [bold]Ana 169.8 0.0 0.0 " in said
