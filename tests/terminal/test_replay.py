import json
import re

import pytest
from rich.cells import cell_len
from support.games import CASES, random_game, rows

from kockice import load_rules, write_record


@pytest.mark.parametrize("row", rows("results.csv"), ids=lambda row: row["player"])
def test_recorded_games_replay_to_their_totals(terminal, row):
    answer = json.loads(terminal("replay", CASES / row["record"], "--json").out)
    totals = {player["name"]: player["total"] for player in answer["players"]}
    assert totals[row["player"]] == int(row["total"])
    assert re.search(rf"Total .*\b{row['total']}\b", terminal("replay", CASES / row["record"]).out)


@pytest.mark.parametrize(
    ("turns", "outcome"),
    [
        ("[red]A: 44444", "Big General! [red]A wins on the spot"),
        ("[red]A: sixes 18", "Unfinished: round 1 of 10, :smile: to play."),
    ],
)
def test_the_outcome_is_told_and_names_stay_text(terminal, tmp_path, turns, outcome):
    file = tmp_path / "game.txt"
    file.write_text(f'[Game "general"]\n[Player "[red]A"]\n[Player ":smile:"]\n{turns}')
    assert outcome in terminal("replay", file).out


def test_twelve_players_in_several_columns_are_all_shown_within_80_columns(terminal, tmp_path):
    players = [f"Aleksandra Petrović-Njegoš Đorđević {number}" for number in range(1, 13)]
    game = random_game(load_rules("jatzi", {"columns": 2}), players)
    file = tmp_path / "game.txt"
    file.write_text(write_record(game), encoding="utf-8")
    *lines, _ = terminal("replay", file).out.splitlines()
    shown = [int(total) for line in lines if line.startswith("Total") for total in line.split()[1:]]
    assert shown == list(game.totals.values())
    assert max(map(cell_len, lines)) <= 80
    assert all(any(name in line for line in lines) for name in players)
