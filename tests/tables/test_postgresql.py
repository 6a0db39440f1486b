"""What only PostgreSQL can do to a server: be set up otherwise, keep a lost lock, or go back."""

import psycopg
import pytest
from sqlalchemy.exc import DBAPIError
from support.tables import app_client, refusal, sit_down

from kockice.tables.changes import Undid
from kockice.tables.storage.database import connect, connect_to_serve, migrate
from kockice.tables.storage.log import CHANGES, ChangeLog, NewChange, write_change


@pytest.fixture
def operator(postgres):
    """A connection of the operator's, with the URL of its empty database."""
    database = postgres.new_database()
    with psycopg.connect(database, autocommit=True) as connection:
        yield connection, database


def test_a_database_made_with_no_encoding_keeps_any_name(operator):
    connection, database = operator
    name = f"{connection.info.dbname}_ascii"
    connection.execute(f"CREATE DATABASE {name} ENCODING 'SQL_ASCII' TEMPLATE template0")
    with app_client(f"{database}_ascii") as client:
        path = sit_down(client, {"name": "Ђорђе 🎲"}).path
    with app_client(f"{database}_ascii") as client:
        assert client.get(path).json()["players"][0]["name"] == "Ђорђе 🎲"


@pytest.mark.parametrize(("chosen", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
def test_a_commit_waits_for_the_disk_whatever_the_operator_chose(operator, chosen, used):
    connection, database = operator
    connection.execute(f"ALTER DATABASE {connection.info.dbname} SET synchronous_commit = {chosen}")
    engine = connect(database)
    with engine.connect() as ours:
        assert ours.exec_driver_sql("SHOW synchronous_commit").scalar() == used
    engine.dispose()


def test_a_server_that_freezes_in_a_commit_loses_its_lock(postgres, monkeypatch):
    monkeypatch.setattr("kockice.tables.storage.database._PATIENCE", 60)
    monkeypatch.setattr("kockice.tables.storage.database._LONGEST_SILENCE", 1)
    database = postgres.new_database()
    frozen, other = connect_to_serve(database), connect(database)
    migrate(other)
    with frozen.connect() as connection:
        connection.execute(CHANGES.insert().values(table_id="a", version=0, made=0, change=""))
        assert ChangeLog(other).append([NewChange("a", 0, write_change(Undid()), 1.0)]) == [True]
        with pytest.raises(DBAPIError):
            connection.commit()
    frozen.dispose()
    other.dispose()


def test_play_goes_on_from_what_the_database_has_when_it_comes_back_with_less(operator):
    connection, database = operator
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    with app_client(database) as client:
        ana = sit_down(client)
        ana.take_turn()
        connection.execute("DELETE FROM changes WHERE version > 1")
        connection.execute(f"SELECT pg_terminate_backend(pid, 60000) {others}")
        ana.wait_for(lambda state: state.get("version") == 1)
        assert refusal(ana.attempt(version=3, keep=[])) == (409, "server-stale")
        assert ana.do(keep=[])["version"] == 2
