"""Games from elsewhere count once, on their own day."""

import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from io import BytesIO
from zipfile import ZipFile
from zoneinfo import ZoneInfo

import pytest
from support.circles import card, fill_pad, found_circle
from support.spreadsheets import LOG, as_csv, as_xlsx, grid
from support.tables import Player, refusal

NEW, KNOWN, MOVED = (1, 0, 0), (0, 1, 0), (0, 0, 1)


def times(circle):
    return [each["played"] for each in circle.get("/games").json()["results"]]


def test_a_game_is_known_under_a_members_new_name_and_her_old_one(circle):
    assert circle.fates(card(Ana=20, Bojan=10)) == NEW
    circle.change("Ana", to="Anica")
    assert [circle.fates(card(**{name: 20}, Bojan=10)) for name in ("Anica", "Ana")] == [KNOWN] * 2
    circle.change("Anica", into="Cveta")
    assert circle.fates(card(Cveta=20, Bojan=10)) == KNOWN
    assert circle.fates(card(Cveta=10, Bojan=20)) == NEW


@pytest.mark.parametrize(
    "tag", ['[Датум "31.1.2026."]', '[Date "31/01/2026"]', '[Fecha "1/31/26"]']
)
def test_a_card_moves_to_its_date_and_another_day_is_another_game(circle, tag):
    circle.bring(card(Ana=20, Bojan=10))
    assert [circle.fates(card(tag, Ana=20, Bojan=10)) for _ in range(2)] == [MOVED, KNOWN]
    assert times(circle) == [datetime(2026, 1, 31, 12, tzinfo=UTC).timestamp()]
    assert circle.fates(card('[Date "2026-02-01"]', Ana=20, Bojan=10)) == NEW
    assert circle.fates(card(Ana=20, Bojan=10)) == KNOWN
    february = {"since": datetime(2026, 2, 1, tzinfo=UTC).timestamp()}
    assert (
        circle.standings(until=february["since"])[0][1] == circle.standings(**february)[0][1] == 1
    )


def test_a_table_is_one_with_a_card_of_its_evening_only(circle):
    today = datetime.now(UTC).date()
    circle.bring(card(f'[Date "{today}"]', Ana=20, Bojan=10))
    fill_pad(circle.table("Ana", "Bojan", dice="real"), 20, 10)
    assert circle.standings()[0][1] == 1
    assert circle.fates(card(f'[Date "{today - timedelta(2)}"]', Ana=20, Bojan=10)) == NEW


def test_a_mended_game_keeps_its_time_and_its_record_has_the_players_day(circle):
    pad = fill_pad(circle.table("Ana", "Bojan", dice="real"), 20, 10)
    before = times(circle)
    pad.do("/corrections", seat=1, box="chance", points=None)
    pad.do(box="chance", points=11, seat=1)
    assert times(circle) == before
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):  # 25 hours apart.
        day = datetime.fromtimestamp(before[0], ZoneInfo(zone)).date()
        assert f'[Date "{day}"]' in circle.get(f"/games/{pad.id}/record", zone=zone).text
    assert refusal(circle.get("/records", zone="../Mars")) == (422, "circle-no-zone")


def test_a_log_keeps_games_that_are_alike_and_a_grid_gives_one_its_boxes(circle):
    log = f"{LOG}2026-03-08,234,204,\n2026-03-08,234,204,\n"
    answer = circle.bring(log, game="yatzy").json()
    assert (answer["new"], answer["guests"]) == (5, ["Vesna"])
    assert circle.fates(log, game="yatzy") == (0, 5, 0)

    def counts():
        rows = circle.get("/standings").json()["standings"]
        return [(row["games"], row["wins"], row["five_alike"], row["bonuses"]) for row in rows]

    assert counts() == [(5, 4, None, None), (5, 1, None, None)]
    assert circle.fates(as_csv(grid()), game="yatzy") == KNOWN
    assert counts() == [(5, 4, 0, 1), (5, 1, 1, 0)]
    assert max(times(circle)) < time.time() - 86_400


def test_a_preview_stores_nothing_and_a_doubt_stops_all_until_it_is_settled(circle):
    book = as_xlsx({"1.3.2026": grid(), "8.3.2026": grid(("Total", 244, 204))})
    seen = circle.bring(book, "/records/preview", game="yatzy").json()
    assert [(game["day"], game["fate"]) for game in seen["games"]] == [
        ("2026-03-01", "new"),
        ("2026-03-08", "new"),
    ]
    (doubt,) = seen["doubts"]
    assert circle.bring(book, game="yatzy").json()["detail"] == doubt["question"]
    assert circle.standings() == []
    assert circle.fates(book, game="yatzy", settle=f"{doubt['key']}=total") == (2, 0, 0)
    assert circle.standings()[0] == ("Ana", 2, 2, 239, 244)


def test_the_zip_reads_back_with_renames_guests_opponents_and_contests(circle, client):
    circle.bring(card('[Date "2020-01-01"]', Ana=20, Bojan=10))
    circle.change("Ana", to="Anica")
    for _ in range(2):
        fill_pad(circle.table("Anica", "Ana", dice="real"), 7, 8)
    circle.change("Bojan", to="Ana", retired=True)
    circle.table("Cveta", {"bot": "beginner"}).do("/end")
    contest = "/contests/" + circle.make("/contests", game="jahta", tournament="Zima")["id"]
    for name in ("Anica", "Cveta"):
        Player(client, **circle.make(f"{contest}/entries", name=name)).take_turn()
    circle.send(f"{contest}/close")
    file, other = circle.get("/records").content, found_circle(client, "Cveta")
    assert (other.fates(file), other.fates(file), circle.fates(file)) == (
        (6, 0, 0),
        *[(0, 6, 0)] * 2,
    )

    def seen(some):
        told = some.get("/standings").json()
        members = {(each["name"], each["retired"]) for each in some.state["members"]}
        table = some.get("/tournament", name="Zima").json()["tournament"]
        return some.standings(), len(told["duels"]), sorted(times(some)), members, table

    assert seen(other) == seen(circle)
    assert other.get(contest).json()["fair"]


def test_a_zip_of_records_from_anywhere(circle):
    with ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("games/one.txt", card(Ana=20))
        archive.writestr("__MACOSX/._one.txt", b"\0")
    assert circle.fates(file.getvalue()) == NEW
    assert replace(circle, key="wrong").bring(file.getvalue()).status_code == 403


def test_a_game_brought_under_two_names_counts_once_after_they_are_merged(circle):
    for name in ("Ana", "Cveta"):
        circle.bring(card(**{name: 20}, Bojan=10))
    circle.change("Cveta", into="Ana")
    assert circle.standings() == [("Ana", 1, 1, 20, 20), ("Bojan", 1, 0, 10, 10)]


def test_a_circles_own_zip_goes_by_its_members_and_dates_nothing(circle):
    game = circle.bring(card(Ana=20, Bojan=10)).json()["id"]
    file = circle.get("/records").content
    assert circle.fates(file) == KNOWN
    circle.change("Ana", to="Anica")
    circle.make("/members", name="Ana")
    circle.send(f"/games/{game}", "DELETE")
    assert (circle.fates(file), circle.standings()[0][0]) == (NEW, "Anica")
    assert circle.fates(card('[Date "2020-01-01"]', Anica=20, Bojan=10)) == MOVED


def test_the_games_of_one_day_keep_their_order(circle):
    circle.bring("Date,Ana\n" + "".join(f"2026-03-01,{200 + n}\n" for n in range(6)), game="yatzy")
    results = circle.get("/games").json()["results"]
    assert [each["players"][0]["total"] for each in results] == [205, 204, 203, 202, 201, 200]
