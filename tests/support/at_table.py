"""What a player does and sees on a table's page."""

from playwright.sync_api import expect

READY_TO_THROW = ".throw.primary[aria-disabled=false]"
RANKING = ".result"


def cell(page, place, seat=0):
    return page.locator(f'td[data-seat="{seat}"][data-place="{place}"]')


def faces(page):
    """The dice in the tray, from the left."""
    dice = page.locator(".tray .die-place .die")
    return dice.evaluate_all("dice => dice.map(die => Number(die.dataset.face))")


def scrolls(page):
    """Whether the page or its sheet is larger than its room."""
    return page.locator("html, .sheet").evaluate_all(
        """parts => parts.some(part =>
            part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth)"""
    )


def throw(page, number=1):
    """Says whether the game goes on, which after a Big General it doesn't."""
    page.click(READY_TO_THROW)
    thrown = page.locator(".status", has_text=f"{number} of 3")
    thrown.or_(page.locator(RANKING)).wait_for()
    return thrown.is_visible()


def write_best(page):
    """Into the box that brings most. Gives that box and its points."""
    offers = page.locator("td:has(button .offer)").evaluate_all(
        "cells => cells.map(cell => [cell.dataset.place, parseInt(cell.innerText)])"
    )
    place, points = max(offers, key=lambda offer: offer[1])
    page.click(f'td[data-place="{place}"] button:has(.offer)')
    if not points:
        page.get_by_role("button", name="Cross out").click()
    page.locator("button .offer").first.wait_for(state="detached")
    return place, points


def play_turn(page, written):
    """Waits for the turn, plays it and notes it in `written`. False once the game is over."""
    page.locator(f"{READY_TO_THROW}, {RANKING}").wait_for()
    if page.is_visible(RANKING) or not throw(page):
        return False
    place, points = write_best(page)
    written[place] = points
    return True


def enter(page, place, value, seat=0):
    """On the score pad: the box, then the value."""
    cell(page, place, seat).get_by_role("button").click()
    page.get_by_role("dialog").get_by_role("button", name=str(value), exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def tap_in(page, dice, served=False):
    page.get_by_role("button", name="Tap in the dice").click()
    if served:
        page.get_by_label("These dice were served").check()
    for face in dice:
        page.locator(".faces").get_by_role("button", name=face).click()


def ranking(page):
    """Place, name and total in each line."""
    page.wait_for_selector(".ranking")
    lines = page.locator(".ranking li").evaluate_all(
        "lines => lines.map(line => [...line.children].map(part => part.textContent))"
    )
    return [(int(place.rstrip(".")), name, int(total)) for place, name, total in lines]


def open_menu(page, item=None):
    page.get_by_role("button", name="This table").click()
    if item:
        page.get_by_role("button", name=item).click()
    page.wait_for_selector("dialog")


def table_at(page):
    page.wait_for_url("**/t/*")
    return {"id": page.url.rpartition("/")[2]}


def join(phone, table, name):
    """By the table's link. Gives the page once the seat is taken."""
    page = phone.open(f"/t/{table['id']}")
    page.get_by_label("Your name").fill(name)
    phone.button("Take the seat").click()
    expect(page.get_by_label("Your name")).to_have_count(0)
    return page


def confirm(page, answer):
    page.locator("dialog").last.get_by_role("button", name=answer, exact=True).click()


def choose_game(page, name):
    """From the first page to a game's form."""
    page.locator(".tiles a", has=page.get_by_text(name, exact=True)).click()
    page.wait_for_selector(".new-table")
