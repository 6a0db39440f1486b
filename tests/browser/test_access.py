"""Axe on every screen and dialog: on a small phone in the light, and on a desktop in the dark."""

import pytest
from support.at_table import cell
from support.browser import DESKTOP, SMALL_PHONE, make_table, move, play_turns

LONG_NAME = "Aleksandra Petrović-Jovanović Karađorđev"


@pytest.fixture(params=["light", "dark"])
def screen(request, device):
    if request.param == "light":
        return device(size=SMALL_PHONE, locale="sr-Latn")
    return device(size=DESKTOP, locale="sr", color_scheme="dark")


def check(screen, awaited):
    screen.page.wait_for_selector(awaited)
    screen.check_access()


def check_dialog(screen, opener, awaited="dialog"):
    screen.page.click(opener)
    check(screen, awaited)
    screen.page.keyboard.press("Escape")


def test_before_a_game(screen, server):
    table = make_table(server, "general", LONG_NAME, {"open": True})
    screen.open(f"/t/{table['id']}")
    check(screen, "form input")
    screen.sit(table)
    check(screen, ".invitation")
    page = screen.open()
    check(screen, ".unfinished b")
    page.click(".tiles a >> nth=0")
    page.wait_for_selector(".house-rules")
    for summary in page.locator("summary").all():
        summary.click()
    check(screen, ".house-rules .choice")
    check_dialog(screen, ".bar button")
    check_dialog(screen, ".heading button", ".rulebook")


def test_at_the_table_and_after(screen, server):
    table = make_table(server, "jatzi", LONG_NAME, "Bojan", hints=True)
    play_turns(server, table, 8)
    move(server, table, keep=[])
    page = screen.sit(table)
    page.click(".die-place >> nth=0")
    check(screen, ".die-place[aria-pressed=true]")
    check_dialog(screen, "button:has(.offer.nothing) >> nth=0")
    check_dialog(screen, ".corner button", ".offers")
    page.click(".bar button >> nth=-1")
    check(screen, "dialog .menu")
    check_dialog(screen, "dialog .menu button >> nth=2", ".seating button")

    play_turns(server, table)
    check(screen, ".ranking")
    check_dialog(screen, ".result .menu button >> nth=0", "dialog .menu")


def test_on_the_score_pad(screen, server):
    names = [LONG_NAME, *(f"Igrač {number}" for number in range(2, 13))]
    table = make_table(server, "general", *names, dice="real")
    play_turns(server, table, 12)
    page = screen.sit(table)
    check(screen, ".throw")
    cell(page, "ones").click()
    check(screen, ".values")
    page.click(".values button >> nth=0")
    check(screen, ".notice")
    check_dialog(screen, ".throw", ".faces")
    move(server, table, dice=[6] * 5, served=True)
    check(screen, ".big-general")
