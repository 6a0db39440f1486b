"""A double tap counts once, however soon the server answers its first half."""

from playwright.sync_api import expect
from support.at_table import READY_TO_THROW, cell, throw
from support.browser import make_table, move, state_of

HOLD_TIME = """Object.defineProperty(Event.prototype, "timeStamp", {get: () => 1e9})"""


def tap_twice(page, control, between):
    """With the page redrawn in between, which by its own clock takes no time."""
    box = control.bounding_box()
    page.evaluate(HOLD_TIME)
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        between.wait_for()
    page.wait_for_timeout(200)


def test_on_an_announcing_ring_it_writes_nothing(device, server):
    table = make_table(server, "jamb", "Ana")
    page = device(has_touch=True).sit(table)
    throw(page)
    tap_twice(page, cell(page, "max/announced"), page.locator("td.bound"))
    state = state_of(server, table)
    assert (state["turn"]["announced"], state["players"][0]["boxes"]) == ("max/announced", {})


def test_on_undo_it_takes_back_one_change_and_says_which(device, server):
    table = make_table(server, "jahta", "Ana", dice="real")
    move(server, table, box="ones", points=3)
    move(server, table, box="sixes", points=18)
    phone = device(has_touch=True)
    page = phone.sit(table)
    expect(cell(page, "sixes")).to_have_text("18")
    tap_twice(page, phone.button("Undo the last change"), page.get_by_title("Taken back"))
    expect(page.locator(".latest").last).to_have_text("Taken back: Ana, Sixes 18")
    assert state_of(server, table)["players"][0]["boxes"] == {"ones": 3}


def test_enter_twice_throws_once(device, server):
    table = make_table(server, "jahta", "Ana")
    page = device().sit(table)
    page.wait_for_selector(READY_TO_THROW)
    page.evaluate(HOLD_TIME)
    for _ in range(2):
        page.keyboard.press("Enter")
        page.locator(".status", has_text="1 of 3").wait_for()
        page.wait_for_selector(READY_TO_THROW)
    page.wait_for_timeout(200)
    assert state_of(server, table)["turn"]["throw"] == 1


def test_an_undone_joker_is_named_with_its_extra(device, server):
    table = make_table(server, "jahtzee", "Ana", dice="real")
    move(server, table, box="five-of-a-kind", points=50)
    move(server, table, dice=[2] * 5)
    move(server, table, box="twos")
    phone = device()
    page = phone.sit(table)
    phone.button("Undo the last change").click()
    expect(page.locator(".tray [role=status]")).to_have_text("Taken back: Ana, Twos 10 + 100")
