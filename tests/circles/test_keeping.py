"""What a circle keeps: every game that it should, and nothing beyond."""

import io
from dataclasses import replace
from zipfile import ZipFile

import pytest
from support.circles import card, fill_pad, found_circle
from support.tables import app_client, refusal, sit_down

from kockice.tables.storage.backup import back_up
from kockice.tables.storage.database import file_url


def evening(first):
    """That pad and three rematches, all finished."""
    pads = [fill_pad(first, 20, 10)]
    for total in (21, 22, 23):
        pads.append(fill_pad(replace(first, id=pads[-1].send("/rematch").json()["id"]), total, 10))
    return pads


@pytest.mark.parametrize("deleted", [[0], [2, 1], [1, 0, 2]])
def test_unread_rematches_outlast_the_tables_before_them(circle, deleted):
    pads = evening(circle.table("Ana", "Bojan", dice="real"))
    for number in deleted:
        assert pads[number].send("", "DELETE").status_code == 204
    kept = {game["id"] for game in circle.get("/games").json()["results"]}
    assert kept == {pad.id for number, pad in enumerate(pads) if number not in deleted}


def test_a_deleted_table_is_in_no_backup(circle, shared_database, tmp_path):
    pad = fill_pad(circle.table("Ana", "Secret guest", dice="real"), 20, 10)
    assert circle.standings() == [("Ana", 1, 1, 20, 20)]
    pad.send("", "DELETE")
    back_up(shared_database, tmp_path / "copy")
    assert b"secret guest" not in (tmp_path / "copy").read_bytes().lower()


def test_a_backup_counts_the_games_that_were_brought_in(tmp_path):
    with app_client(database := file_url(tmp_path / "tables.sqlite")) as client:
        sit_down(client)
        found_circle(client).bring(card(Ana=20, Bojan=10))
    assert back_up(database, tmp_path / "copy").games == 2


def test_a_records_notes_and_a_visitors_records_are_bounded(tmp_path):
    with app_client(file_url(tmp_path / "tables.sqlite"), rate_factor=0.01) as client:
        circle, note = found_circle(client), '[Event "{}"]'.format
        assert refusal(circle.bring(card(note("x" * 33_000), Ana=9))) == (422, "circle-long-notes")
        answers = [circle.bring(card(note("x" * 30_000), Ana=total)) for total in range(5, 12)]
        assert [answer.status_code for answer in answers] == [201] * 5 + [429] * 2
        assert "KiB of records" in answers[-1].json()["detail"]


def test_the_zip_comes_in_pieces_and_has_every_game(circle):
    for total in range(45):
        circle.bring(card(Ana=5 + total // 9, Bojan=5 + total % 9))
    answer = circle.get("/records")
    archive = ZipFile(io.BytesIO(answer.content))
    assert "content-length" not in answer.headers
    assert len({archive.read(name) for name in archive.namelist()}) == 45
