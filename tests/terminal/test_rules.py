import re

import pytest
from support.games import EXAMPLES

from kockice.rules.loading import SHIPPED


def test_without_a_game_the_games_are_listed(terminal):
    assert all(game in terminal("rules").out for game in SHIPPED)


def test_the_game_is_explained_as_agreed(terminal):
    out = terminal("rules", "general", "--rule", "wild-aces=off").out
    assert "Agreed at this table\nNo wild aces" in out
    assert re.search(r"Straight .* 50, served \+5 +\d-\d-\d-\d-\d = 50", out)
    assert "* wild-aces=off" in out
    assert "* wild-aces=any" not in out


@pytest.mark.parametrize("game", [*SHIPPED, *sorted(EXAMPLES.glob("*.toml"))])
@pytest.mark.parametrize("language", ["en", "sr-Cyrl"])
def test_any_rules_fit_80_columns_uncut(terminal, game, language):
    out = terminal("rules", game, "--lang", language).out
    assert "columns=down,free,up" in out
    assert "…" not in out
    assert max(map(len, out.splitlines())) <= 80
