"""Records, the run of days, challenges and the dice of the day."""

import re

import pytest
from playwright.sync_api import expect
from support.app import PATH, hosted
from support.at_table import (
    choose_game,
    confirm,
    enter,
    open_menu,
    play_turn,
    ranking,
    throw,
    write_best,
)
from support.browser import SMALL_PHONE, call, make_table, play_turns

EARLIER = """days => {
    for (const name of Object.keys(localStorage).filter(name => name.includes("result:"))) {
        const result = JSON.parse(localStorage[name]);
        result.finishedAt -= days * 86400;
        localStorage[name] = JSON.stringify(result);
    }
}"""


def finish(page):
    written = {}
    while play_turn(page, written):
        pass
    return sum(written.values())


def link_from(phone, button, name=None):
    phone.button(re.compile(button)).click()
    if name:
        phone.page.get_by_label("Your name").fill(name)
        phone.button("Make the link").click()
    return phone.page.get_by_label("Link").input_value()


def test_the_ending_and_the_first_page_say_what_a_game_meant(device):
    phone = device(size=SMALL_PHONE)
    page = phone.open("/new?game=short")
    page.locator(".seat button").last.click()
    page.get_by_label("Real ones").check()
    for chance, said in [
        (20, "The first game on this sheet"),
        (25, r"New record!\s*The old one was 27\..*2 days in a row"),
        (22, "Number 2 of 3 games on this sheet. The record is 32"),
    ]:
        phone.button("Play").click()
        for place, points in (("ones", 1), ("sixes", 6), ("chance", chance)):
            enter(page, place, points)
        expect(page.locator(".meaning")).to_contain_text(re.compile(said, re.DOTALL))
        page.wait_for_load_state("networkidle")
        page.get_by_role("link", name="Back").click()
        page.wait_for_selector(".feats")
        page.evaluate(EARLIER, int(chance == 20))
    expect(page.locator(".feats b")).to_have_text(["32", "2"])
    phone.check_access()
    page.click(".feats")
    expect(page.locator("[data-figure=best] dd")).to_have_text("32")
    expect(page.locator("[data-figure=wins]")).to_have_count(0)


def test_a_game_with_a_hint_is_marked_and_sets_no_record(device, server):
    table = make_table(server, "short", "Ana")
    phone = device()
    page = phone.sit(table)
    throw(page)
    phone.button("Hint").click()
    page.wait_for_selector(".notice")
    play_turns(server, table)
    expect(page.locator(".meaning")).to_have_text("Played with hints, so it sets no record.")
    phone.open("/coach/games")
    expect(page.locator(".played")).to_contain_text("Ana had hints")
    expect(page.locator("[data-figure=best] dd")).to_have_text("–")


def test_a_hint_follows_the_seat_to_another_device_even_after_an_undo(device, server):
    table = make_table(server, "short", "Ana")
    phone, laptop = device(), device()
    page = phone.sit(table)
    throw(page)
    phone.button("Hint").click()
    page.wait_for_selector(".notice")
    write_best(page)
    path = f"/tables/{table['id']}"
    call(server, f"{path}/undo", {"version": call(server, path)["version"]}, table["key"])
    assert play_turns(server, table)["players"][0]["hinted"] == [[0, 1]]
    meaning = laptop.sit(table).locator(".meaning")
    expect(meaning).to_have_text("Played with hints, so it sets no record.")
    rematch = call(server, f"{path}/rematch", {}, table["key"])
    assert call(server, f"/tables/{rematch['id']}")["players"][0]["hinted"] == []


def test_a_challenge_goes_from_phone_to_phone_and_back_with_no_server(device, site):
    with hosted(site) as url:
        ana, bojan = device(url, size=SMALL_PHONE), device(url, size=SMALL_PHONE)
        choose_game(ana.open(PATH), "Short")
        ana.button("Play").click()
        total = finish(ana.page)
        link = link_from(ana, "Challenge a friend", "Ana").split()[-1]
        assert link.startswith(f"{url}{PATH}#")

        page = bojan.open(link[:-3])
        expect(page.get_by_role("alert")).to_contain_text("cut short or altered")
        bojan.open(f"{link}.")
        expect(page.locator("h2")).to_have_text("Ana challenges you")
        assert not re.search(r"\d", page.locator("main").inner_text())
        bojan.button("Play").click()
        throw(page)
        throw(page, 2)
        own = write_best(page)[1]
        bojan.open(link).get_by_role("link", name="Go on with your game").click()
        own += finish(page)
        assert {line[1:] for line in ranking(page)} == {("Ana", total), ("Player 1", own)}
        expect(page.locator(".parting h3").first).to_contain_text("Round 1")
        bojan.check_access()

        ana.page.keyboard.press("Escape")
        ana.open(link_from(bojan, "Send the results", "Bojan").split()[-1])
        expect(ana.page.locator(".parting").first).to_be_visible()
        assert {line[1:] for line in ranking(ana.page)} == {("Ana", total), ("Bojan", own)}


def test_the_dice_of_the_day_are_played_once_and_shared(device):
    phones, totals = (device(), device()), []
    link = "/today?game=short"
    for phone in phones:
        phone.open(link)
        phone.button("Play").click()
        totals.append(finish(phone.page))
        message = link_from(phone, "Share the result")
        assert re.fullmatch(rf"🎲 Kockice · Short · .*: {totals[0]} points? \S{{,50}}", message)
        link = message.split()[-1]
    assert ranking(phones[0].open(link)) == [(1, "Player 1", totals[0])]


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("locale", ["en", "sr", "es"])
def test_ten_columns_and_four_players_fit_a_small_phone_uncut(device, server, locale, plain):
    phone = device(size=SMALL_PHONE, locale=locale)
    phone.context.add_init_script(
        f"localStorage['kockice:type'] = '\"{'plain' if plain else 'pencil'}\"'"
    )
    four = ("Aleksandra", "Bojan", "Konstantin", "Ana Marija")
    for game, names, dice in [
        ("jamb-block", four[:1], "virtual"),
        ("jatzi", four, "real"),
        ("jatzi", four, "virtual"),
    ]:
        table = make_table(server, game, *names, dice=dice, hints=False)
        play_turns(server, table, 4)
        page = phone.sit(table)
        page.wait_for_selector(".sheet")
        page.evaluate("document.fonts.ready")
        parts = page.locator(".sheet, .players, .box-name, thead bdi, .who bdi")
        cut = (
            "all => all.filter(it => it.scrollWidth > it.clientWidth + 1).map(it => it.textContent)"
        )
        assert parts.evaluate_all(cut) == []


def test_dice_that_were_seen_are_not_played_again(device):
    phone = device()
    page = phone.open("/today?game=short")
    phone.button("Play").click()
    throw(page)
    open_menu(page, "End the game")
    confirm(page, "End the game")
    page.wait_for_selector(".result")
    expect(phone.open("/today?game=short").locator("main")).to_contain_text("had their one try")
    expect(phone.button("Play")).to_have_count(0)


def test_all_of_jambs_boxes_are_in_sight_on_a_small_phone(device, server):
    for rivals in ([], [{"bot": "casual"}]):
        page = device(size=SMALL_PHONE).sit(make_table(server, "jamb", "Ana", *rivals))
        throw(page)
        expect(page.locator("tbody .box-name").first).to_be_in_viewport(ratio=1)
        assert page.locator(".sheet").evaluate("it => it.scrollHeight - it.clientHeight") < 3
