"""A database that has lost rows or pages: what the server says, and what a backup saves."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from starlette.websockets import WebSocketDisconnect
from support.circles import found_circle
from support.tables import ANA, app_client, refusal, sit_down

from kockice import read_record
from kockice.tables.errors import DatabaseError
from kockice.tables.keys import holder_of
from kockice.tables.storage.database import connect, file_url, writing
from kockice.terminal.app import main

BOXES = ["ones", "twos", "threes", "fours", "fives", "sixes"]
THIRD = "table_id = '{}' AND version = 3"
DAMAGES = {
    "a gap": f"DELETE FROM changes WHERE {THIRD}",
    "no JSON": f"UPDATE changes SET change = '{{{{' WHERE {THIRD}",
    "no UTF-8": f"UPDATE changes SET change = CAST(x'ff' AS TEXT) WHERE {THIRD}",
    "no time": f"UPDATE changes SET made = 'noon' WHERE {THIRD}",
    "a NUL": f"UPDATE changes SET change = char(0) WHERE {THIRD}",
}
NO_MOVE = f"UPDATE changes SET change = replace(change, 'threes', 'ones') WHERE {THIRD}"


def fill(database, count):
    """Tables with real dice, each with one die in each number box."""
    with app_client(database) as client:
        tables = [sit_down(client, ANA, dice="real") for _ in range(count)]
        for table in tables:
            for face, box in enumerate(BOXES, start=1):
                table.do(version=face - 1, box=box, points=face)
    return tables


@pytest.fixture
def file(tmp_path):
    return tmp_path / "tables.sqlite"


def damage(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(statement)


def back_up(database, file, capsys, *more):
    code = main(["backup", str(file), "--db", database, *more])
    return code, " ".join("".join(capsys.readouterr()).split())


@pytest.mark.parametrize("statement", [*DAMAGES.values(), NO_MOVE], ids=[*DAMAGES, "no move"])
def test_a_damaged_table_says_so_and_gives_its_record_as_far_as_it_goes(file, statement):
    broken, sound = fill(file_url(file), 2)
    damage(file, statement.format(broken.id))
    with app_client(file_url(file)) as client:
        broken, sound = (replace(each, client=client) for each in (broken, sound))
        assert refusal(broken.get()) == (410, "server-damaged")
        assert broken.send("/moves", version=2, box="chance", points=9).status_code == 410
        with broken.watch() as socket, pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_text()
        assert closed.value.code == 4410
        record = broken.get("/record").text
        assert (read_record(record).totals, "breaks off" in record) == ({"Ana": 1 + 2}, True)
        assert sound.state["players"][0]["total"] == 21


def test_a_table_without_its_first_row_is_damaged_and_not_unknown(file):
    (broken,) = fill(file_url(file), 1)
    damage(file, "DELETE FROM changes WHERE version = 0")
    with app_client(file_url(file)) as client:
        assert refusal(replace(broken, client=client).get("/record")) == (
            410,
            "server-damaged-whole",
        )


@pytest.mark.parametrize("statement", DAMAGES.values(), ids=list(DAMAGES))
def test_a_backup_saves_the_rest_and_names_the_damage(file, tmp_path, capsys, statement):
    broken, sound = fill(file_url(file), 2)
    damage(file, statement.format(broken.id))
    code, said = back_up(file_url(file), tmp_path / "copy", capsys)
    assert (code, said.count("is damaged")) == (1, 1)
    assert f"Table {broken.id} is damaged at version 3" in said
    with app_client(file_url(tmp_path / "copy")) as client:
        assert [replace(each, client=client).get().status_code for each in (broken, sound)] == [
            410,
            200,
        ]


def spoil_a_page(database, postgres, made, relation="changes"):
    """The one that holds the first row of what was made with this key."""
    if database.startswith("sqlite"):
        path, size = Path(connect(database).url.database), 4096
    else:
        engine = connect(database)
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM")
            file = f"pg_relation_filepath('{relation}')"
            where = f"SELECT current_setting('data_directory') || '/' || {file}"
            path, size = Path(connection.exec_driver_sql(where).scalar()), 8192
        engine.dispose()
        postgres.stop()
    content = bytearray(path.read_bytes())
    start = content.rindex(holder_of(made.key).encode()) // size * size
    content[start : start + size] = b"\xab" * size
    path.write_bytes(content)
    if not database.startswith("sqlite"):
        postgres.start()


def test_a_damaged_page_costs_only_its_own_tables(database, postgres, tmp_path, capsys):
    tables = fill(database, 30)
    spoil_a_page(database, postgres, tables[15])
    code, said = back_up(database, tmp_path / "copy", capsys)
    assert (code, "could not be read" in said, tables[15].id in said) == (1, True, True)
    for opened in (database, file_url(tmp_path / "copy")):
        with app_client(opened) as client:
            answers = {each.id: replace(each, client=client).get() for each in tables}
        sound = [answer.json() for answer in answers.values() if answer.status_code != 410]
        assert answers[tables[15].id].status_code == 410
        assert all(state["players"][0]["total"] == 21 for state in sound)
    assert 20 <= len(sound) < 30


def test_a_damaged_page_of_a_small_table_costs_only_its_own_rows(postgres, tmp_path, capsys):
    with app_client(database := postgres.new_database()) as client:
        circles = [found_circle(client, *"ABCDEFGHIJ") for _ in range(50)]
    engine = connect(database)
    with engine.begin() as connection:
        connection.exec_driver_sql("ANALYZE circles")
        pages = dict(
            connection.exec_driver_sql("SELECT id, (ctid::text::point)[0] FROM circles").all()
        )
    engine.dispose()
    spoil_a_page(database, postgres, circles[15], "circles")
    assert back_up(database, tmp_path / "copy", capsys)[0] == 1
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        copied = {row[0] for row in copy.execute("SELECT id FROM circles")}
    assert copied == {each for each, page in pages.items() if page != pages[circles[15].id]}


def test_sqlite_has_one_writer_at_a_time_and_syncs_fully(file):
    one, other = engines = [connect(file_url(file)) for _ in range(2)]
    with writing(one) as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
        with ThreadPoolExecutor() as pool, pytest.raises(TimeoutError):
            pool.submit(writing(other).__enter__).result()
    for engine in engines:
        engine.dispose()


def test_an_old_sqlite_is_named(file, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(DatabaseError, match=r"needs 3\.35 or newer"):
        connect(file_url(file))


def test_a_url_keeps_its_own_timeout(postgres):
    engine = connect(f"{postgres.new_database()}?connect_timeout=17")
    with engine.connect() as connection:
        assert (
            connection.connection.driver_connection.info.get_parameters()["connect_timeout"] == "17"
        )
    engine.dispose()
