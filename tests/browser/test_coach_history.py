"""My games: the history of what was played on one device."""

import csv

import pytest
from playwright.sync_api import expect
from support.browser import DESKTOP, SMALL_PHONE, call, make_table, play_turns, state_of
from support.coaching import number, play_up_to_the_choice

from kockice import read_record

STORE = """async results => {
    const {noteTable, remember} = await import("/shell/device.js");
    for (const [at, result] of results.entries()) {
        noteTable(`old${at}`, {keys: ["key"]});
        remember(`result:old${at}`, {...result, id: `old${at}`});
    }
}"""


def play_on_the_pad(server, device, **totals):
    """A game of Jahta in which everybody writes only the Choice."""
    table = make_table(server, "jahta", *totals, dice="real")
    play_up_to_the_choice(server, table, *totals.values())
    expect(device.sit(table).locator("a[href$='/review']")).to_be_visible()
    return table


def figures(page, name):
    return page.locator(".careers li", has_text=name).locator("dd")


def download(page, link):
    with page.expect_download() as arriving:
        link.click()
    return arriving.value.path()


def test_my_games_add_up_and_follow_a_correction(server, device):
    player = device(size=SMALL_PHONE)
    page = player.open("/coach/games")
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()
    play_on_the_pad(server, player, Ana=30, Bojan=10)
    play_on_the_pad(server, player, Bojan=20, Ana=20)
    table = play_on_the_pad(server, player, Ana=25, Bojan=6)

    player.open("/coach/games")
    expect(figures(page, "Ana")).to_have_text(["3", "2.5", "25.0", "30", "–", "–"])
    expect(figures(page, "Bojan")).to_have_text(["3", "0.5", "12.0", "20", "–", "–"])
    expect(page.locator(".duels")).to_have_text("Ana 2 : 0 Bojan 1 tie")
    expect(page.locator(".skills")).to_contain_text("Skill shows once")

    mended = {
        "version": state_of(server, table)["version"],
        "seat": 1,
        "box": "chance",
        "points": 27,
    }
    call(server, f"/tables/{table['id']}/corrections", mended, table["key"])
    page.reload()
    expect(page.locator(".duels")).to_have_text("Ana 1 : 1 Bojan 1 tie")
    page.locator(".played li", has_text="Bojan 27").get_by_role("link", name="Review").click()
    expect(page.locator("[data-part=total] dd")).to_have_text(["27", "25"])


def test_results_stored_without_their_wins_split_a_tie(device):
    def result(*ranks, **marks):
        both = zip(["Ana", "Bojan"], ranks, strict=False)
        unknown = {"level": None, "total": 9, "luck": None, "skill": None}
        players = [{"name": name, "rank": rank, **unknown} for name, rank in both]
        same = {"format": 3, "gone": True, "created": 0, "game": "jahta", "rules": {}}
        return same | marks | {"players": players}

    page = device().open("/coach/games")
    page.evaluate(STORE, [result(1, 1), result(1, 2), result(1), result(1, 2, ended=True)])
    page.reload()
    expect(page.locator("[data-figure=wins] dd")).to_have_text(["1.5", "0.5"])


def test_my_games_show_skill_and_give_records_and_a_spreadsheet(server, device):
    names = ['=1+1;"<b>"', "007", "Ђорђе", "Marko 2", "Mart 2"]
    player, accounts = device(size=DESKTOP, color_scheme="dark"), []
    for _ in range(2):
        table = make_table(server, "short", *names)
        play_turns(server, table)
        expect(player.sit(table).locator("a[href$='/review']")).to_be_visible()
        accounts += call(server, f"/tables/{table['id']}/review")["players"]
    skills = [account["skill"] for account in accounts if account["name"] == "Ђорђе"]

    page = player.open("/coach/games")
    expect(page.locator(".graph circle")).to_have_count(10)
    assert number(figures(page, "Ђорђе").last.inner_text()) == pytest.approx(
        sum(skills) / 2, abs=0.15
    )
    expect(page.locator(".careers h3", has_text=names[0])).to_be_visible()
    player.check_access()

    saved = download(page, page.get_by_role("link", name="Download the record").first)
    assert read_record(saved.read_bytes()).players == tuple(names)
    sheet = download(page, player.button("All results, as CSV")).read_text("utf-8-sig")
    results = list(csv.DictReader(sheet.splitlines()))
    assert [row["player"] for row in results] == [
        f"'{names[0]}",
        "'007",
        "Ђорђе",
        "Marko 2",
        "'Mart 2",
    ] * 2
    assert sorted(int(row["total"]) for row in results) == sorted(
        each["total"] for each in accounts
    )
    by_semicolons = [cell for row in csv.reader(sheet.splitlines(), delimiter=";") for cell in row]
    assert len(by_semicolons) == 1 + len(results)

    page.evaluate("() => void (Number.prototype.toLocaleString = () => '0,5')")
    sheet = download(page, player.button("All results, as CSV")).read_text("utf-8-sig")
    serbian = list(csv.DictReader(sheet.splitlines(), delimiter=";"))
    assert serbian == [
        row | {part: row[part].replace(".", ",") for part in ("luck", "skill")} for row in results
    ]
