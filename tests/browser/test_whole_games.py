"""Games played to their end through the page alone."""

import re

from playwright.sync_api import expect
from support.at_table import (
    RANKING,
    READY_TO_THROW,
    cell,
    choose_game,
    enter,
    faces,
    open_menu,
    play_turn,
    ranking,
    table_at,
    tap_in,
    throw,
    write_best,
)
from support.browser import (
    DESKTOP,
    HOME_NETWORK_NAME,
    LOST_CONNECTION,
    make_table,
    move,
    offer_own_games,
    state_of,
)
from support.server import Server


def test_two_browsers_play_over_plain_http_and_go_on_to_a_rematch(device, server):
    home = f"http://{HOME_NETWORK_NAME}:{server.port}"
    ana, bojan = device(home).open(), device(home, size=DESKTOP).page
    assert ana.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
    choose_game(ana, "Short")
    ana.get_by_label("Name of player 1").fill("Ana")
    ana.get_by_role("button", name="Remove seat 2").click()
    ana.get_by_role("button", name="Friend by link").click()
    ana.get_by_role("button", name="Play", exact=True).click()
    ana.get_by_role("button", name="Copy").click()
    expect(ana.get_by_role("button", name="Copied")).to_be_visible()

    bojan.goto(ana.get_by_label("Link", exact=True).input_value())
    bojan.get_by_label("Your name").fill("Bojan")
    bojan.get_by_role("button", name="Take the seat").click()
    sheets = {"Ana": {}, "Bojan": {}}
    while play_turn(ana, sheets["Ana"]) and play_turn(bojan, sheets["Bojan"]):
        pass

    played = table_at(ana)
    state = state_of(server, played)
    assert {player["name"]: player["boxes"] for player in state["players"]} == sheets
    totals = {name: sum(sheet.values()) for name, sheet in sheets.items()}
    for page in (ana, bojan):
        assert {name: total for _, name, total in ranking(page)} == totals
        open_menu(page, "Are the dice fair?")
        expect(page.locator(".seal")).to_have_text("The dice were fair")
        expect(page.locator(".checks .holds")).to_have_count(4)
        page.keyboard.press("Escape")

    ana.get_by_role("button", name="Rematch").click()
    expect(bojan.locator(".status")).to_have_text("Your turn")
    expect(ana.locator(".status")).to_have_text("Bojan to play")
    assert table_at(ana) == table_at(bojan) != played


def test_a_game_against_the_computer_outlives_a_reload_and_a_restart(device, tmp_path):
    with Server(tmp_path) as server:
        offer_own_games(server)
        phone = device(server.url)
        phone.expect_error(LOST_CONNECTION)
        table = make_table(server, "short", "Ana", {"bot": "expert"}, hints=False)
        page, written = phone.sit(table), {}
        play_turn(page, written)
        throw(page)
        dice = faces(page)

        page.reload()
        expect(page.locator(".status")).to_have_text("Your turnthrow 1 of 3")
        assert faces(page) == dice
        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("No connection")
        server.start()
        expect(page.get_by_role("alert")).to_have_count(0)
        assert faces(page) == dice

        written.update([write_best(page)])
        while play_turn(page, written):
            pass
        ana, expert = state_of(server, table)["players"]
        assert ana["boxes"] == written
        assert len(written) == len(expert["boxes"]) == 3
        assert {(name, total) for _, name, total in ranking(page)} == {
            (player["name"], player["total"]) for player in (ana, expert)
        }
        page.close()


JAHTA = {
    "large-straight": (30, 30),
    "four-of-a-kind": (21, 26),
    "full-house": (19, 28),
    "chance": (22, 24),
    "ones": (3, 1),
    "twos": (6, 4),
    "threes": (9, 12),
    "fours": (12, 8),
}
TAPPED = {
    "five-of-a-kind": (50, "crossed out"),
    "small-straight": ("crossed out", 30),
    "fives": (15, 20),
}


def test_one_person_writes_jahta_for_all_while_another_follows(device, server):
    table = make_table(server, "jahta", "Ana", "Bojan", dice="real")
    for place, values in JAHTA.items():
        for value in values:
            move(server, table, box=place, points=value)
    pad, follower = device().sit(table), device().open(f"/t/{table['id']}")
    for place, values in TAPPED.items():
        for seat, value in enumerate(values):
            enter(pad, place, value, seat)
    expect(cell(follower, "fives", seat=1)).to_have_text("20")
    expect(follower.locator(".sheet td button")).to_have_count(0)

    enter(pad, "sixes", 18)
    tap_in(pad, "66266")
    expect(follower.locator(".status").get_by_role("img")).to_have_accessible_name("2 6 6 6 6")
    cell(pad, "sixes", seat=1).get_by_role("button", name="Sixes: 24").click()
    assert ranking(pad) == ranking(follower) == [(1, "Bojan", 207), (2, "Ana", 205)]

    enter(pad, "ones", 5)
    expect(follower.locator(RANKING)).to_contain_text("Corrected for Ana: Ones 3 → 5")
    expect(follower.locator(f"{RANKING} h2")).to_have_text("Ana and Bojan share the win!")
    assert ranking(follower) == [(1, "Ana", 207), (1, "Bojan", 207)]


def test_two_columns_by_keyboard_alone(device, server):
    table = make_table(server, "short", "Ana", rules={"columns": "2"}, hints=False)
    page = device(size=DESKTOP).sit(table)
    keys, focused = page.keyboard, page.locator(":focus")
    page.wait_for_selector(READY_TO_THROW)
    while not page.is_visible(".throw:focus"):
        keys.press("Tab")

    for turn in range(6):
        page.wait_for_selector(f"{READY_TO_THROW}:focus")
        keys.press("Enter")
        page.wait_for_selector("button .offer")
        if turn == 0:
            keys.press("2")
            page.wait_for_selector(f"{READY_TO_THROW}:focus")
            expect(focused).to_have_text("Throw 4 dice")
            keys.press("Enter")
            expect(page.locator(".status")).to_contain_text("throw 2 of 3")
        keys.press("ArrowDown")
        crosses_out = re.search(r": 0,", focused.get_attribute("aria-label"))
        keys.press("Enter")
        if crosses_out:
            expect(focused).to_have_text("Cross out")
            keys.press("Enter")
        page.locator("button .offer").first.wait_for(state="detached")

    (ana,) = state_of(server, table)["players"]
    assert len(ana["boxes"]) == 6
    expect(focused).to_have_text(f"Finished with {ana['total']} points")
