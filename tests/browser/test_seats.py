"""Nobody loses a seat, and anybody can stop."""

import pytest
from playwright.sync_api import expect
from support.at_table import RANKING, confirm, join, open_menu, table_at, throw
from support.browser import LOST_CONNECTION, call, make_table, play_turns, state_of

OPEN = {"open": True}


def lose_next_answer(phone, pattern, fault):
    """The server does what was asked, and the page is not told so."""
    phone.expect_error(f"{LOST_CONNECTION}|status of 503")
    answers = []

    def spoil(route):
        answers.append(route.fetch().json())
        if fault == "lost":
            route.abort()
        else:
            route.fulfill(status=503, json={"detail": "Try again.", "code": "server-database-down"})

    phone.page.route(pattern, spoil, times=1)
    return answers


def names(server, table):
    return [player["name"] for player in state_of(server, table)["players"]]


@pytest.mark.parametrize("fault", ["lost", "503"])
def test_a_lost_answer_loses_no_seat(device, server, fault):
    table = make_table(server, "jahta", OPEN, "Ana", OPEN)
    phone = device()
    lose_next_answer(phone, "**/seats?*", fault)
    page = join(phone, table, "Bojan")
    assert names(server, table) == ["Bojan", "Ana", None]
    call(server, f"/tables/{table['id']}/seats", {"name": "Cveta"})
    assert throw(page)


@pytest.mark.parametrize("fault", ["lost", "503"])
def test_a_lost_answer_makes_no_second_table_even_after_a_reload(device, fault):
    phone = device()
    answers = lose_next_answer(phone, "**/tables?*", fault)
    page = phone.open()
    phone.button("Play").click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.reload()
    phone.button("Play").click()
    assert table_at(page)["id"] == answers[0]["id"]
    assert throw(page)


def test_after_the_browser_is_cleared_the_creator_hands_the_seat_back(device, server):
    table = make_table(server, "jahta", OPEN, "Ana")
    phone, host = device(), device()
    bojan, ana = join(phone, table, "Bojan"), host.sit(table)
    bojan.evaluate("localStorage.clear()")
    bojan.reload()
    phone.button("You are watching. Is a seat yours?").click()
    thats_me = bojan.locator("li", has_text="Bojan").get_by_role("button", name="That’s me")
    thats_me.click()
    host.button("Refuse").click()
    expect(bojan.get_by_role("dialog")).to_contain_text("was refused")
    thats_me.click()
    expect(ana.get_by_role("alert")).to_contain_text("I am Bojan")
    host.check_access()
    phone.check_access()
    host.button("Give the seat back").click()
    expect(ana.locator(".latest")).to_have_text("Bojan is back, on a new device")
    assert throw(bojan)


def test_a_seat_that_was_given_away_is_not_offered_for_a_moment_longer(device, server):
    table, host, phone = make_table(server, "jahta", "Ana", "Bojan"), device(), device()
    giver = host.sit(table)
    phone.open(f"/t/{table['id']}")
    phone.button("You are watching. Is a seat yours?").click()
    phone.button("That’s me").first.click()
    giver.route("**/keys?*", lambda route: None)
    host.button("Give the seat back").click()
    expect(giver.locator(".latest")).to_have_text("Ana is back, on a new device")
    expect(giver.locator("button.throw")).to_have_count(0)


def test_the_link_of_a_rematch_finds_the_seat_of_the_first_game(device, server):
    table = make_table(server, "jahta", "Ana", OPEN)
    phone = device()
    join(phone, table, "Bojan").goto("about:blank")
    path = f"/tables/{table['id']}"
    call(server, f"{path}/end", {"version": 1}, table["key"])
    rematch = call(server, f"{path}/rematch", {}, table["key"])
    assert throw(phone.open(f"/t/{rematch['id']}"))


def test_a_seat_goes_to_the_computer_on_a_confirming_tap_and_is_taken_back(device, server):
    table = make_table(server, "jahta", "Ana", OPEN)
    phone = device()
    bojan, ana = join(phone, table, "Bojan"), device().sit(table)
    open_menu(ana, "Who sits where")
    ana.locator("li", has_text="Bojan").get_by_role("button", name="To the computer").click()
    confirm(ana, "Hand it over")
    expect(phone.button("Take my seat back")).to_be_visible()
    play_turns(server, table, 1)
    expect(bojan.locator(".status-lines .latest")).to_contain_text("Bojan: ")
    phone.button("Take my seat back").click()
    expect(bojan.locator(".idle")).to_have_text("Wait for your turn")
    play_turns(server, table, 1)
    bojan.locator(".throw").press("Enter")
    expect(bojan.locator(".status")).to_contain_text("throw 1 of 3")

    ana.keyboard.press("Escape")
    open_menu(ana, "End the game")
    confirm(ana, "End the game")
    expect(bojan.locator(f"{RANKING} h2")).to_have_text("The game was ended early")
    marked = bojan.locator(".ranking li", has_text="Bojan")
    expect(marked).to_contain_text("the computer played one turn")


def test_when_the_creator_has_left_the_game_goes_on_after_a_wait(device, server):
    table = make_table(server, "jahta", "Ana", OPEN, patience=2)
    phone = device()
    page = join(phone, table, "Bojan")
    phone.button("Ana is away? Let the computer play").click()
    confirm(page, "Hand it over")
    assert throw(page)


def test_no_key_in_the_lobby_gives_a_seat_away(device, server):
    table = make_table(server, "jahta", "Ana", OPEN)
    phone = device()
    page = phone.sit(table)
    phone.button("To the computer").click()
    page.get_by_label("Casual").press("ArrowDown")
    expect(page.get_by_label("Expert")).to_be_checked()
    assert names(server, table) == ["Ana", None]
    confirm(page, "Hand it over")
    assert throw(page)
    assert names(server, table) == ["Ana", "Expert"]


def test_a_player_resigns_and_the_creator_deletes_the_table(device, server):
    table = make_table(server, "jahta", "Ana", OPEN)
    guest, host = device(), device()
    for phone in (guest, host):
        phone.expect_error("status of 404")
    bojan, ana = join(guest, table, "Bojan"), host.sit(table)
    open_menu(bojan)
    expect(guest.button("Delete the table")).to_have_count(0)
    guest.button("Resign").click()
    confirm(bojan, "Resign")
    expect(ana.locator(f"{RANKING} h2")).to_have_text("Ana wins!")
    expect(ana.locator(".ranking li").last).to_contain_text("resigned")
    open_menu(ana, "Delete the table")
    confirm(ana, "Delete the table")
    expect(bojan.get_by_role("heading", name="There is no such table")).to_be_visible()
    expect(ana.get_by_role("heading", name="New game")).to_be_visible()


def test_the_first_page_tells_whose_turn_it_is_and_forgets_a_game(device, server):
    phone = device()
    for seats in (("Ana", OPEN), (OPEN, "Ana")):
        join(phone, make_table(server, "jahta", *seats), "Bojan")
    page = phone.open()
    listed = page.locator(".unfinished a")
    expect(listed).to_contain_text(["Your turn", "Ana to play"])
    day = page.evaluate("new Date().toLocaleDateString('en-GB', {day: 'numeric', month: 'short'})")
    expect(listed.first).to_contain_text(day)
    phone.button("Remove from the list").first.click()
    confirm(page, "Remove")
    page.reload()
    expect(listed).to_have_count(1)
    expect(listed).to_contain_text("Ana to play")


def test_seats_gained_while_away_are_listed_and_a_result_outlives_its_table(device, server):
    first, other = make_table(server, "jahta", "Ana", OPEN), make_table(server, "jatzi", "Cveta")
    phone = device()
    phone.expect_error("status of 404")
    page = join(phone, first, "Bojan")
    with page.expect_response("**/review?*"):
        call(server, f"/tables/{first['id']}/end", {"version": 1}, first["key"])
    expect(page.locator(".winner")).to_have_count(0)
    phone.open(f"/t/{other['id']}").click(".idle")
    phone.button("That’s me").click()
    expect(page.get_by_role("dialog")).to_contain_text("only the device that made this table")
    page.goto("about:blank")

    call(server, f"/tables/{first['id']}/rematch", {}, first["key"])
    call(server, f"/tables/{other['id']}/claims/1", {"granted": True}, other["key"], "PUT")
    expect(phone.open().locator(".unfinished mark")).to_have_count(2)
    call(server, f"/tables/{first['id']}", {}, first["key"], "DELETE")
    expect(phone.open("/coach/games").locator(".played li")).to_contain_text(["ended early"])
