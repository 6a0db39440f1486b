import pytest
from playwright.sync_api import expect
from support.at_table import READY_TO_THROW, choose_game, table_at, throw
from support.browser import call, make_table, play_turns, state_of
from support.crowd import wait_until

MOST_BYTES = 150_000
HAS_FETCHED = """paths => paths.every(path =>
    performance.getEntriesByName(`${location.origin}/${path}`).length)"""
BYTES_SO_FAR = """() => [...new Map(performance.getEntries().map((it) => [it.name, it])).values()]
    .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""
"""A file that is asked for again is not sent again."""


def test_the_first_throw_is_two_taps_away(device, server):
    phone = device()
    page = phone.open()
    expect(phone.button("Play")).to_be_in_viewport()
    phone.button("Play").click()
    throw(page)
    state = state_of(server, table_at(page))
    assert (state["turn"]["throw"], state["hints"]) == (1, True)
    assert [player["bot"] for player in state["players"]] == [None, "casual"]


def test_the_choices_make_the_table_and_are_remembered(device, server):
    phone = device()
    page = phone.open()
    choose_game(page, "Jatzi")
    page.get_by_label("Name of player 1").fill("Ana")
    page.get_by_label("Level of the computer in seat 2").select_option("champion")
    page.get_by_role("button", name="Player here").click()
    page.get_by_label("Real ones").check()
    expect(page.get_by_text("but not as a full house")).to_be_hidden()
    page.get_by_text("House rules").click()
    page.get_by_label("but not as a full house").check()

    for _ in range(2):
        phone.button("Play").click()
        table = table_at(page)
        state, rules = state_of(server, table), call(server, f"/tables/{table['id']}/rules")
        assert (state["game"], state["dice"], state["hints"]) == ("jatzi", "real", False)
        assert [player["bot"] or player["name"] for player in state["players"]] == [
            "Ana",
            "champion",
            "Player 3",
        ]
        assert rules["house_rules"] == {"lesser": "kinds"}
        phone.open()


def test_play_is_shown_once_the_form_stands_still(device):
    phone, held = device(), []
    phone.page.route("**/api/games/jamb/rules?*", lambda route: held.append(route))
    with phone.page.expect_request("**/api/games/jamb/rules?*"):
        page = phone.open("/new?game=jamb")
    expect(page.get_by_label("Name of player 1")).to_be_visible()
    expect(phone.button("Play")).to_be_hidden()
    held[0].continue_()
    expect(phone.button("Play")).to_be_in_viewport()


def test_a_refusal_says_why_and_loses_no_choice(device):
    phone = device()
    phone.expect_error("status of 422")
    page = phone.open("/new")
    page.get_by_role("button", name="Player here").click()
    for seat in (1, 3):
        page.get_by_label(f"Name of player {seat}").fill("Ana")
    phone.button("Play").click()
    expect(page.get_by_role("alert")).to_contain_text("Ana")
    expect(page.get_by_label("Name of player 3")).to_have_value("Ana")


def test_a_rule_file_in_the_servers_folder_is_a_game(device):
    phone = device()
    page = phone.open()
    choose_game(page, "Short")
    phone.button("Play").click()
    expect(page.locator("tbody .box-name")).to_contain_text(["Ones", "Sixes", "Chance"])


def test_only_unfinished_games_are_listed(device, server):
    phone = device()
    going, over = make_table(server, "jahta", "Ana"), make_table(server, "short", "Bojan")
    play_turns(server, going, 2)
    for table in (going, over):
        phone.sit(table).wait_for_selector(READY_TO_THROW)
    page = phone.page
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".unfinished b")).to_have_text(["Short", "Jahta"])

    play_turns(server, over)
    page.reload()
    expect(page.locator(".unfinished a")).to_contain_text(["Jahta · round 3 of 12"])
    expect(page.locator(".unfinished a")).to_have_count(1)
    page.click(".unfinished a")
    expect(page.locator(".status")).to_have_text("Your turn")


def test_a_wrong_address_leads_home(device):
    phone = device()
    phone.expect_error("status of 404")
    for path, heading in [("/t/cut-short", "no such table"), ("/nowhere", "nothing at this")]:
        page = phone.open(path)
        expect(page.locator("h2")).to_contain_text(heading)
        phone.check_access()
        page.get_by_role("link", name="To the first page").click()
        expect(phone.button("Play")).to_be_visible()


def test_it_can_be_put_on_a_home_screen(device):
    phone = device()
    page = phone.open()
    manifest = phone.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not manifest["errors"]
    assert manifest["manifest"]["display"] == "kStandalone"
    load = "async url => (await createImageBitmap(await (await fetch(url)).blob())).width"
    assert [page.evaluate(load, icon["url"]) for icon in manifest["manifest"]["icons"]] == [
        192,
        512,
    ]


@pytest.mark.parametrize("arrival", ["first page", "invitation", "score pad", "watching"])
def test_the_first_load_is_at_most_150_kb(device, server, arrival):
    """At its heaviest: Cyrillic and a Č need all of the font, and the coach adds more."""
    rival = {"open": True} if arrival == "invitation" else "Bojan"
    dice = "real" if arrival == "score pad" else "virtual"
    table = make_table(server, "general", "Čeda", rival, dice=dice, hints=True, tutor=2)
    phone = device(locale="sr")
    if arrival == "score pad":
        page = phone.sit(table)
    else:
        page = phone.open("/" if arrival == "first page" else f"/t/{table['id']}")
    page.wait_for_selector(".primary, .actions .button")
    if arrival != "first page":  # A table soon fetches its menu and its rules too.
        wait_until(lambda: page.evaluate(HAS_FETCHED, ["menu/agreed.js", "parts/rulebook.js"]))
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate(BYTES_SO_FAR)
    print(f"{arrival}: {loaded} bytes")
    assert 20_000 < loaded <= MOST_BYTES
