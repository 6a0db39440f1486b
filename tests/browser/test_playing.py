import pytest
from playwright.sync_api import expect
from support.at_table import READY_TO_THROW, cell, faces, open_menu, scrolls, throw, write_best
from support.browser import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    make_table,
    move,
    state_of,
)

PLACES = """() => [...document.querySelectorAll("td, .die-place, .throw")]
    .map(part => JSON.stringify(part.getBoundingClientRect()))"""


@pytest.mark.parametrize(
    ("size", "columns"), [(PHONE, "1"), (SMALL_PHONE, "1"), (PHONE, "3"), (DESKTOP, "1")]
)
def test_jatzi_fits_the_screen_and_nothing_moves_in_a_turn(device, server, size, columns):
    table = make_table(server, "jatzi", "Ana", "Bojan", rules={"columns": columns}, hints=True)
    page = device(size=size).sit(table)
    page.wait_for_selector(READY_TO_THROW)
    before = page.evaluate(PLACES)
    throw(page)
    assert page.evaluate(PLACES) == before
    page.locator(".die-place").first.click()
    assert page.evaluate(PLACES) == before
    assert not scrolls(page)
    names = ["Ana", "Bojan"] if size == DESKTOP else ["Ana"]
    expect(page.locator("thead bdi")).to_have_text(names)
    write_best(page)
    assert page.evaluate(PLACES) == before


def test_every_open_box_shows_its_points_and_why(device, server):
    table = make_table(server, "jatzi", "Ana")
    options = move(server, table, keep=[])["options"]
    phone = device(size=SMALL_PHONE)
    page = phone.sit(table)
    expect(page.locator(".offer")).to_have_text([str(option["points"]) for option in options])
    expect(page.locator("tr:has(.offer) .why")).to_have_text([option["why"] for option in options])
    expect(page.locator(".sum")).to_contain_text("63 to go")

    phone.button("Why these points?").click()
    reasons = page.get_by_role("dialog").get_by_role("listitem")
    expect(reasons).to_contain_text([option["why"] for option in options])
    expect(reasons.locator("> b")).to_have_text([str(option["points"]) for option in options])


def test_kept_dice_stay_where_they_lay(device, server):
    table = make_table(server, "jahta", "Ana")
    page = device().sit(table)
    throw(page)
    dice, first = page.locator(".die-place"), faces(page)
    for position in (0, 1, 4, 0):
        dice.nth(position).click()
    throw(page, 2)
    second = faces(page)
    assert (second[1], second[4]) == (first[1], first[4])
    pressed = dice.evaluate_all("dice => dice.map(die => die.ariaPressed === 'true')")
    assert pressed == [False, True, False, False, True]
    turn = state_of(server, table)["turn"]
    assert (turn["dice"], turn["kept"]) == (sorted(second), [first[1], first[4]])
    throw(page, 3)
    expect(page.locator(".throw")).to_have_text("Choose a box")


def test_a_double_tap_throws_once_however_quick_the_server(device, server):
    table = make_table(server, "jahta", "Ana")
    page = device().sit(table)
    page.wait_for_selector(READY_TO_THROW)
    page.evaluate(
        """() => new Promise(done => {
            const tap = () => document.querySelector(".throw").click();
            const answered = new MutationObserver(() => setTimeout(() => done(tap()), 100));
            answered.observe(document.querySelector(".status"), {childList: true});
            tap(); tap();
        })"""
    )
    page.wait_for_selector(READY_TO_THROW)
    assert state_of(server, table)["turn"]["throw"] == 1


def test_crossing_out_asks_once_and_a_write_is_undone_until_the_next_throw(device, server):
    table = make_table(server, "jahta", "Ana")
    options = move(server, table, keep=[])["options"]
    worthless = next(option["box"] for option in options if not option["points"])
    phone = device()
    page = phone.sit(table)
    box, undo = cell(page, worthless), phone.button("Undo the last change")
    box.click()
    phone.button("No, go back").click()
    dice = faces(page)
    assert state_of(server, table)["players"][0]["boxes"] == {}

    box.click()
    phone.button("Cross out").click()
    expect(box.get_by_role("img")).to_have_accessible_name("crossed out")
    undo.click()
    expect(box).to_have_text("0")
    assert faces(page) == dice
    write_best(page)
    expect(undo).to_be_enabled()
    throw(page)
    expect(undo).to_be_disabled()


def test_language_and_theme_change_in_mid_turn_and_names_stay_text(device, server):
    name = '<img src=x> "Ана" & {$x}'
    table = make_table(server, "jahta", name, "Bojan")
    page = device().sit(table)
    throw(page)
    page.locator(".die-place").first.click()
    open_menu(page)
    page.get_by_label("Dark").check()
    for language, box, status in [
        ("Српски", "Четири исте", f"На потезу је {name}"),
        ("Srpski", "Četiri iste", f"Na potezu je {name}"),
    ]:
        page.get_by_label(language).check()
        expect(page.locator(".sheet")).to_contain_text(box)
        expect(page.locator(".status b")).to_have_text(status)
    expect(page.locator("tr:has([data-place=chance]) .why")).to_contain_text("svih pet")
    expect(page.locator(".throw")).to_have_text("Baci 4 kockice")

    page.reload()
    expect(page.locator("thead bdi")).to_have_text(name)
    expect(page.locator("html[lang=sr-Latn][data-theme=dark]")).to_have_count(1)


def test_the_agreed_rules_and_their_printed_sheet_are_a_tap_away(device, server):
    phone = device()
    page = phone.sit(make_table(server, "general", "Ana", rules={"wild-aces": "off"}))
    phone.button("Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("No wild aces")
    link = page.get_by_role("link", name="Sheet to print").get_attribute("href")
    assert page.evaluate("async url => (await fetch(url)).text()", link).startswith("%PDF")


def test_dice_tumble_unless_motion_is_reduced(device, server):
    page = device(reduced_motion="no-preference").sit(make_table(server, "jahta", "Ana"))
    throw(page)
    die = page.locator(".die-place .die").first
    expect(die).to_have_css("animation-name", "tumble")
    page.emulate_media(reduced_motion="reduce")
    expect(die).to_have_css("animation-name", "none")
