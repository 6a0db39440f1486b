"""The page says no more than it knows, and keeps the reader's place."""

import re

from playwright.sync_api import expect
from support.at_table import open_menu, tap_in, throw, write_best
from support.browser import LOST_CONNECTION, call, make_table, play_turns, state_of

RECORD = '[Game "jahta"]\n[Player "{0}"]\n{0}: 12345 small-straight'


def test_a_hint_for_real_dice_asks_which_throw_it_is(device, server):
    phone = device()
    page = phone.sit(make_table(server, "jahta", "Ana", dice="real"))
    tap_in(page, "66612")
    phone.button("Hint").click()
    phone.button("Throw 2").click()
    expect(page.locator(".notice")).to_contain_text("Keep 6 6 6")
    phone.button("Compare all moves").click()
    expect(page.locator(".moves li").first).to_contain_text("Keep")


def test_the_dice_check_says_what_this_browser_saw(device, server):
    table = make_table(server, "short", "Ana")
    phones = [device() for _ in range(3)]
    for phone, turns in zip(phones, (1, None, None), strict=True):
        phone.open(f"/t/{table['id']}").wait_for_selector(".sheet")
        play_turns(server, table, turns)
    said = ["promised before the first throw", "saw during the game", "saw none before the end"]
    verdicts = ["The dice were fair", *["The throws fit the seed"] * 2]
    for phone, finding, verdict in zip(phones, said, verdicts, strict=True):
        phone.page.wait_for_selector(".result")
        open_menu(phone.page, "Are the dice fair?")
        expect(phone.page.locator(".checks")).to_contain_text(finding)
        expect(phone.page.locator(".seal")).to_have_text(verdict)


def test_a_refused_house_rule_is_called_so_and_can_be_taken_back(device):
    phone = device()
    phone.expect_error("status of 422")
    page = phone.open("/coach/guide?game=general&rule=full-house=350")
    summary = page.locator(".house-rules summary")
    expect(summary).to_contain_text("not allowed")
    summary.click()
    phone.button("Back to the usual rules").click()
    expect(page.locator(".house-rules").get_by_role("alert")).to_have_count(0)


def test_the_rulebook_and_the_sheet_follow_the_house_rules(device, server):
    phone = device()
    page = phone.sit(
        make_table(server, "general", "Ana", rules={"big-general": "off", "columns": 2})
    )
    expect(page.locator(".column-head")).to_have_text(["1", "2"])
    expect(page.locator("tfoot .sum td")).to_have_text(["0", "0"])
    phone.button("Rules").click()
    expect(page.locator(".rulebook")).to_contain_text("No Big General")
    expect(page.locator(".rulebook")).not_to_contain_text("one throw can win it all")


def test_a_review_keeps_its_place(device, server):
    table = make_table(server, "jahta", "Ana", "Bojan")
    play_turns(server, table)
    phone = device()
    page = phone.sit(table)
    patience = iter(range(1, 100))
    page.get_by_role("link", name="Review").click()
    page.locator(".legend button", has_text="Bojan").click()
    phone.button("The next turn").click()
    ways_out = (
        (page.get_by_role("button", name="Why?").first, ".analysis"),
        (page.get_by_role("link", name="Try again: Ana").first, ".tally-marks"),
    )
    for link, there in ways_out:
        for go_back in (page.get_by_role("link", name="Back", exact=True).click, page.go_back):
            expect(page).to_have_url(re.compile("turn=4&follow=2"))
            link.evaluate("link => link.scrollIntoView({block: 'center'})")
            place = link.bounding_box()
            link.click()
            if there == ".analysis":
                page.get_by_role("dialog").get_by_role("link", name="Analysis board").click()
            page.wait_for_selector(there)
            go_back()
            expect(page.locator(".turn h2")).to_have_text("Round 2: Bojan")
            while abs(link.bounding_box()["y"] - place["y"]) > 1:
                assert next(patience, None), "The place was not found again."
                page.wait_for_timeout(100)


def test_the_boards_link_has_the_address_that_friends_can_reach(device):
    phone = device(permissions=["clipboard-read", "clipboard-write"])
    address = {"url": "http://192.168.0.9:5656", "reachable": True}
    phone.page.route("**/api/address?*", lambda route: route.fulfill(json=address))
    page = phone.open("/coach/analysis?game=jahta&dice=12345")
    page.wait_for_selector(".moves")
    phone.button("Copy a link to this position").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("http://192.168.0.9:5656/coach/analysis?game=jahta")


def test_each_tab_keeps_its_own_record(device):
    phone = device()
    tabs = {"Ana": phone.page, "Bojan": phone.context.new_page()}
    for name, tab in tabs.items():
        tab.goto("/coach/review")
        tab.get_by_label("The record").fill(RECORD.format(name))
        tab.get_by_role("button", name="Review the game").click()
        tab.wait_for_selector(".accounts")
    for name, tab in tabs.items():
        tab.reload()
        expect(tab.locator(".accounts h3")).to_have_text(name)


def test_a_tutor_that_does_not_answer_lets_the_move_go(device, server):
    table = make_table(server, "jahta", "Ana", tutor=2)
    phone = device()
    phone.expect_error(LOST_CONNECTION)
    phone.page.route("**/tutor?*", lambda route: None)
    page = phone.sit(table)
    throw(page)
    place, _ = write_best(page)
    assert list(state_of(server, table)["players"][0]["boxes"]) == [place]


def test_a_day_that_is_none_gets_a_sentence_and_a_way_on(device):
    phone = device(locale="sr-Latn")
    phone.expect_error("status of 422")
    page = phone.open("/coach/puzzle?day=abc")
    expect(page.get_by_role("alert")).to_contain_text("„abc“ nije datum.")
    page.get_by_role("link", name="Današnji zadatak").click()
    expect(page.locator("#asked")).to_be_visible()


def test_my_games_count_every_game_and_every_player_once(device, server):
    """No ending is opened, the unnamed player changes language, and two opponents are alike."""
    phone = device()
    for name in ("Player 1", "Играч 1"):
        table = make_table(server, "short", name, {"bot": "casual"}, {"bot": "casual"})
        phone.sit(table).wait_for_selector(".sheet")
        phone.page.goto("about:blank")
        while not (state := state_of(server, table))["finished"]:
            if state["turn"]["seat"] == 0:
                play_turns(server, table, 1)
    call(server, f"/tables/{table['id']}/rematch", {}, table["key"])
    page = phone.open("/coach/games")
    expect(page.locator(".played li")).to_have_count(2)
    assert sorted(page.locator(".careers h3").all_inner_texts()) == ["Casual", "Player 1"]
    assert sum(map(int, re.findall(r"(?<!Player )\d+", page.locator(".duels").inner_text()))) == 4
