import csv
import io

import httpx
import pytest
from playwright.sync_api import expect
from support.browser import DESKTOP, make_table, play_turns
from support.circles import card, found_circle
from support.spreadsheets import as_xlsx, grid
from support.tables import Player

MARKUP = "=<b>Ana</b>"


@pytest.fixture
def circle(server):
    with httpx.Client(base_url=server.url, trust_env=False, verify=False, timeout=60) as client:
        yield found_circle(client, MARKUP, "Bojan", "Cveta")


def enter(visitor, circle, name):
    page = visitor.open(f"/c/{circle.id}#key={circle.key}")
    visitor.button(name).click()
    return page


def test_from_an_ending_to_a_seat_on_another_phone(device, server):
    table = make_table(server, "short", "Ana", "Bojan", dice="real")
    play_turns(server, table)
    ana, bojan = device(), device()
    page = ana.sit(table)
    page.get_by_role("button", name="Keep score for these players").click()
    expect(page.locator("[data-figure=games] dd")).to_have_text(["1", "1"])
    link = page.url
    ana.button("Ana").click()
    ana.check_access()
    ana.button("New game").click()
    ana.button("Bojan").click()
    page.get_by_label("A guest’s name").fill("Gost")
    page.get_by_label("Each on their own").check()
    ana.button("Play").click()
    ana.button("Throw").click()
    page.locator("[data-place=chance] button").click()

    bojan.open(link)
    bojan.button("Bojan").click()
    bojan.page.get_by_text("Your turn").click()
    bojan.button("Throw").click()
    expect(page.locator(".tray")).to_contain_text("Throw 1 of 3", ignore_case=True)
    bojan.open("/").get_by_role("link", name="Ana and Bojan").click()
    expect(bojan.page.locator(".running")).to_contain_text("Ana · Bojan · Gost")


def test_a_seat_is_not_taken_from_a_shared_phone_unasked(device, circle):
    table = circle.table("Bojan", "Cveta")
    visitor = device()
    enter(visitor, circle, "Bojan").get_by_text("Your turn").click()
    visitor.button("Watch").click()
    assert table.do(keep=[])["turn"]["throw"] == 1


def test_records_come_in_and_results_go_out_as_text(device, circle):
    visitor = device(size=DESKTOP)
    visitor.expect_error("status of 422")
    page = enter(visitor, circle, "Bojan")
    page.get_by_role("link", name="Bring in games").click()
    record = card('[Date "2020-05-01"]', **{MARKUP: 20, "Bojan": 10})
    page.get_by_label("The record").fill(record.replace("chance 20", "chance 31"))
    visitor.button("Read it").click()
    expect(page.get_by_role("alert")).to_contain_text("Line 28")
    visitor.button("Back").click()
    page.get_by_label("The record").fill(record)
    visitor.button("Read it").click()
    visitor.button("Bring them in").click()
    expect(page.get_by_role("status")).to_have_text("1 game is new.")
    page.get_by_label("Back", exact=True).click()
    expect(page.locator(".careers h3")).to_have_text([MARKUP, "Bojan"])
    expect(page.locator(".duels")).to_have_text(f"{MARKUP} 1 : 0 Bojan")
    visitor.button("Download everything").click()
    with page.expect_download() as download:
        visitor.button("All results, as CSV").click()
    rows = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert [(row["player"], row["total"]) for row in rows] == [
        (f"'{MARKUP}", "20"),
        ("Bojan", "10"),
    ]
    page.keyboard.press("Escape")
    page.get_by_label("This year").check()
    expect(page.locator(".careers")).to_have_count(0)
    page.get_by_label("earlier month").select_option(label="May 2020")
    expect(page.locator(".careers h3")).to_have_count(2)


def test_a_workbook_is_shown_and_settled_before_it_is_stored(device, circle):
    tabs = {f"{day}.3.2026": grid(Chance=("Anything", 21, 23)) for day in (1, 8)}
    visitor = device()
    visitor.expect_error("status of 422")
    page = enter(visitor, circle, "Bojan")
    page.get_by_role("link", name="Bring in games").click()
    file = {"name": "ours.xlsx", "mimeType": "application/zip", "buffer": as_xlsx(tabs)}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("combobox", name="Game").select_option("yatzy")
    expect(visitor.button("Bring them in")).to_be_disabled()
    page.get_by_role("radio", name="Chance").check()
    expect(page.locator(".totals")).to_have_text(["Ana 234Bojan 204"] * 2)
    visitor.check_access()
    visitor.button("+ Ana").click()
    expect(visitor.button("+ Ana")).to_have_count(0)
    assert circle.standings() == []
    visitor.button("Bring them in").click()
    page.get_by_role("link", name="Standings").click()
    expect(page.locator(".counts tbody tr")).to_have_text(["Ana02", "Bojan20"])


def test_keeping_score_takes_in_the_evening(device, server):
    table = make_table(server, "short", "Ana", "Bojan", dice="real")
    play_turns(server, table)
    visitor = device()
    page = visitor.sit(table)
    for _ in range(2):
        page.wait_for_selector(".result")
        before = page.url
        page.get_by_role("button", name="Next game, same players").click()
        page.wait_for_url(lambda url, before=before: url != before)
        play_turns(server, {**table, "id": page.url.rpartition("/")[2]})
    page.get_by_role("button", name="Keep score for these players").click()
    expect(page.locator("[data-figure=games] dd")).to_have_text(["3", "3"])


def test_a_member_takes_charge_of_a_table_and_a_retired_one_is_not_seated(device, circle):
    table = circle.table(MARKUP, "Gost")
    visitor = device()
    page = enter(visitor, circle, "Bojan")
    circle.change("Bojan", retired=True)
    page.reload()
    visitor.button("New game").click()
    expect(visitor.button("Play")).to_be_disabled()
    page.keyboard.press("Escape")
    page.locator(".running button").click()
    for button in ("This table", "Take charge of the table", "Take charge", "Throw"):
        visitor.button(button).click()
    assert table.wait_for(lambda state: state["turn"]["throw"])["players"][1]["rekeyed"]


def test_a_replaced_link_keeps_its_replacer_in_though_the_answer_is_lost(device, circle):
    visitor, stranger = device(), device()
    for each in (visitor, stranger):
        each.expect_error("status of 403|net::ERR_")
    page = enter(visitor, circle, "Bojan")
    page.route("**/key?*", lambda route: (route.fetch(), route.abort()))
    visitor.button("The circle’s link").click()
    visitor.button("Replace the link").click()
    visitor.button("Replace").click()
    page.wait_for_url(lambda url: circle.key not in url)
    expect(stranger.open(f"/c/{circle.id}#key={circle.key}").locator("main")).to_contain_text(
        "replaced"
    )
    expect(stranger.open(page.url).locator("h1")).to_have_text("Porodica")


def test_a_contest_from_its_opening_to_the_projector(device, circle):
    bojan, curious = device(), device()
    curious.expect_error("status of 403")
    page = enter(bojan, circle, "Bojan")
    page.get_by_role("button", name="New contest").click()
    page.get_by_role("combobox", name="Game").select_option("jahta")
    page.get_by_label("Tournament, if any").fill("Zima")
    bojan.button("Open the contest").click()
    expect(page.locator("main")).to_contain_text("What this trusts you not to do")
    contest = f"/contests/{page.url.rpartition('/')[2]}"
    bojan.button("Play").click()
    bojan.button("Throw").click()
    page.locator("[data-place=chance] button").click()
    expect(curious.open(page.url).locator("h2")).to_have_text("This game is part of a contest")
    Player(circle.client, **circle.make(f"{contest}/entries", name="Cveta")).finish()

    page.get_by_label("Back", exact=True).click()
    bojan.button("Close the contest").click()
    bojan.button("Close it").click()
    expect(page.locator(".results bdi")).to_have_text(["Cveta", "Bojan"])
    expect(page.locator(".seal")).to_have_text("The dice were fair")
    expect(page.locator(".parting")).to_have_count(1)
    bojan.check_access()
    page.get_by_role("link", name="The table of Zima").click()
    expect(page.locator("tbody b")).to_have_text(["2", "1"])
    page.wait_for_url("**#view=*")
    assert circle.key not in page.url
    expect(curious.open(page.url).locator("tbody .contest").last).to_contain_text("*")
    page.get_by_label("Back", exact=True).click()
    bojan.button("Download everything").click()
    with page.expect_download() as download:
        bojan.button("All results, as CSV").click()
    rows = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert sorted((row["place"], row["player"], row["contest"][:4]) for row in rows) == [
        ("1", "Cveta", "Zima"),
        ("2", "Bojan", "Zima"),
    ]
