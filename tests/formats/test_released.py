"""What each release wrote must open whole. The files never change; a new format adds a folder."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.circles import Insider, found_circle
from support.tables import Player, app_client

from kockice import Game, load_rules, read_record
from kockice.game.moves import Keep
from kockice.game.record import open_record
from kockice.rules.loading import restore_rules
from kockice.tables.fairness import verify_dice
from kockice.tables.storage.backup import restore
from kockice.tables.storage.database import connect, file_url, migrate, revision_of
from kockice.terminal.playing.tags import table_of

HERE = Path(__file__).parent
FIRST, SECOND, THIRD = HERE / "1", HERE / "2", HERE / "3"


def test_the_present_format_of_the_database_has_its_files(tmp_path):
    engine = connect(file_url(tmp_path / "new.sqlite"))
    migrate(engine)
    with engine.connect() as connection:
        assert (HERE / revision_of(connection) / "tables.sql").is_file()
    engine.dispose()


@pytest.fixture(params=["in place", "restored to PostgreSQL"])
def open_sample(tmp_path, request):
    """Gives a format's database, and what its tables should show."""

    def opened(folder):
        file = tmp_path / "tables.sqlite"
        with closing(sqlite3.connect(file)) as old:
            old.executescript((folder / "tables.sql").read_text("utf-8"))
        database = file_url(file)
        if request.param != "in place":
            restore(file, database := request.getfixturevalue("postgres").new_database())
        return database, json.loads((folder / "tables.json").read_text("utf-8"))

    return opened


def check_table(player, table):
    state = player.state
    state["totals"] = [each["total"] for each in state["players"]]
    state["record"] = player.get("/record").text.splitlines()
    assert {key: state[key] for key in table} == table


def test_the_third_database(open_sample):
    database, tables = open_sample(THIRD)
    with app_client(database) as client:
        ids, restored = tables.pop("circle"), found_circle(client, "Bojan")
        restored.bring((THIRD / "circle.zip").read_bytes())
        for circle in (Insider(client, ids["id"], "circle----------------"), restored):
            assert circle.standings(game="yatzy") == [
                ("Anica", 2, 2, 237.5, 241),
                ("Bojan", 2, 0, 201, 204),
            ]
            (contest,) = circle.get("/contests").json()["contests"]
            assert (contest["name"], contest["results"][0]["name"]) == ("Prvo kolo", "Bojan")
        in_charge = Player(client, ids["table"], "in-charge-------------")
        assert (in_charge.state["pace"], in_charge.do("/end")["ended"]) == ("quick", True)
        for table in tables.values():
            check_table(Player(client, table["id"], "any"), table)
            assert list(read_record("\n".join(table["record"])).totals.values()) == table["totals"]


def test_what_the_second_format_kept_of_a_deleted_table_goes_in_the_upgrade(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "tables.sqlite")) as old:
        old.executescript((SECOND / "tables.sql").read_text("utf-8"))
        with old:
            old.execute("""UPDATE changes SET change = '{"kind":"deleted"}'""")
        migrate(engine := connect(file_url(file)))
        engine.dispose()
        kept = old.execute("SELECT id FROM circle_games WHERE result IS NOT NULL").fetchall()
        assert kept == old.execute("SELECT id FROM circle_games WHERE version IS NULL").fetchall()


def test_the_second_database(open_sample):
    database, tables = open_sample(SECOND)
    with app_client(database) as client:
        assert Player(client, tables.pop("deleted")["id"], "any").get().status_code == 404
        circle = Insider(client, tables.pop("circle")["id"], "circle----------------")
        for table in tables.values():
            check_table(Player(client, table["id"], "any"), table)
            assert read_record("\n".join(table["record"])).winners == tuple(table["winners"])
        cveta = Player(client, tables["seats"]["id"], "cveta-again-----------")
        assert cveta.get("/seats").json()["seats"] == [2]
        assert circle.standings(game="jahta") == [("Ančica", 1, 1, 20, 20), ("Bojan", 1, 0, 10, 10)]
        (old,) = circle.get("/games").json()["results"]
        record = circle.get(f"/games/{old['id']}/record").text
        assert '[Player "Ančica"]' in record
        assert (circle.fates(record), old["players"][0]["five_alike"]) == ((0, 1, 0), 0)
        (running,) = circle.get("/tables").json()["tables"]
        circle.make(f"/tables/{running['id']}/seats", name="Ančica")
        (contest,) = circle.get("/contests").json()["contests"]
        entry = Player(client, contest["results"][0]["table"], "entry-----------------")
        assert (entry.state["sealed"], entry.state["turn"]["throw"]) == (True, 1)
        assert circle.send(f"/contests/{contest['id']}/close").json()["fair"]


def without_spanish(game):
    return re.sub(r", es = '[^']*'", "", load_rules(game).definition)


@pytest.mark.parametrize("game", ["general", "jatzi", "jamb", "generala"])
def test_a_game_stored_before_a_language_came_is_still_the_shipped_one(game):
    assert restore_rules(game, without_spanish(game), {}) == load_rules(game)
    renamed = without_spanish(game).replace("en = '", "en = 'Our ", 1)
    assert restore_rules(game, renamed, {}).definition == renamed


def test_a_shipped_game_of_the_first_release_takes_its_present_wording():
    definition = without_spanish("jahtzee")
    first = definition.replace("Američki jamb", "Američki Jamb").replace("'Jamb'", "'Jahtzee'")
    assert first != definition
    assert restore_rules("jahtzee", first, {}) == load_rules("jahtzee")


def test_the_first_database(open_sample):
    database, tables = open_sample(FIRST)
    with app_client(database) as client:
        ana = {name: Player(client, table["id"], "ana") for name, table in tables.items()}
        before = tables.pop("waiting")["record"]
        for name, table in tables.items():
            check_table(ana[name], table)
        assert Player(client, ana["rematch"].id, "bojan").get("/seats").json()["seats"] == [0]
        assert ana["playing"].do(keep=[])["turn"]["dice"] == [1, 3, 3, 4, 6]
        ana["waiting"].wait_for(lambda state: state["players"][1]["boxes"])
        assert ana["waiting"].get("/record").text.splitlines()[:-1] == before


def test_the_first_record_of_a_server_carries_its_rules_and_proves_its_dice():
    game = open_record(FIRST / "verifiable.txt")
    assert game.rules == load_rules(FIRST / "house.toml")
    assert (game.finished, game.totals) == (True, {"Ana": 6 + 2 + 14})
    assert (verify_dice(game).fair, verify_dice(game).throws) == (True, 12)


def test_the_first_save_of_the_terminal_goes_on_with_its_opponent_and_its_seed():
    table = table_of(open_record(FIRST / "terminal.txt"))
    assert table.game.rules == load_rules("jatzi", {"lesser": "kinds"})
    assert (table.game.totals, table.seats[1].bot) == ({"Ana": 20, "Expert": 1}, "expert")
    assert table.move(Keep(())).game.dice == (1, 2, 2, 4, 5)


def test_the_second_save_of_the_terminal_knows_the_seat_of_a_users_bot():
    table = table_of(open_record(SECOND / "terminal.txt"))
    assert [seat.bot for seat in table.seats] == [None, "examples/bot.py:bot"]
    assert (table.game.round, table.game.throw_number) == (2, 1)


def test_the_first_rule_file():
    game = Game.start(load_rules(FIRST / "house.toml"), ["Ana"])
    turns = [
        ("22233", "house", 21 + 4),
        ("11111", "all", 44),
        ("66666", "sixes", 30 + 7 + 60),
        ("66666", "row", 33 + 60),
        ("12355", "pair", 10),
        ("12346", "rest", 16),
    ]
    for dice, box, gain in turns:
        before, game = game, game.throw(dice).write(box)
        assert game.totals["Ana"] - before.totals["Ana"] == gain
    assert (game.finished, game.rules.shared_sheet) == (True, True)
    assert game.rules.name.said_in("sr-Latn") == "Naša igra"


def test_the_first_rule_file_with_a_base():
    rules = load_rules(FIRST / "based.toml")
    assert (rules.rounds, rules.bonus.points, "pair" in rules.places) == (14, 35, False)
    assert Game.start(rules, ["Ana"]).throw("12345").write("small-straight").totals == {"Ana": 25}


def test_the_first_database_takes_a_circle_of_its_old_games(open_sample):
    database, tables = open_sample(FIRST)
    finished = next(table for table in tables.values() if table.get("finished"))
    with app_client(database) as client:
        circle = found_circle(client, "Ana")
        circle.make("/games", table=finished["id"])
        (result,) = circle.get("/games").json()["results"]
        assert [player["total"] for player in result["players"]] == finished["totals"]
