"""An evening on the score pad: four players on a phone, and every dialog."""

import pytest
from playwright.sync_api import expect
from support.at_table import cell, confirm, enter, open_menu, ranking, scrolls
from support.browser import SMALL_PHONE, make_table, move, play_turns

FAMILY = ["Aleksandra", "Milorad", "Ђорђе", "Baka Ljubica"]
CUT_OFF = """parts => parts.filter(part => part.scrollWidth > part.clientWidth + 1
    || part.getBoundingClientRect().bottom > part.parentElement.getBoundingClientRect().bottom + 5
).map(part => part.textContent)"""
LINES = """names => names.map(name => {
    const range = new Range();
    range.selectNodeContents(name);
    return range.getClientRects().length;
})"""


def totals(page):
    return expect(page.locator(".total td"))


def test_entries_are_written_anywhere_moved_erased_and_undone(device, server):
    phone = device()
    page = phone.sit(make_table(server, "jatzi", *FAMILY, dice="real"))
    enter(page, "sixes", 18, seat=2)
    expect(page.locator("thead th:has(.behind)")).to_contain_text(["Aleksandra", "Milorad"])
    cell(page, "sixes", 2).click()
    page.get_by_label("Player").select_option("0")
    phone.check_access()
    phone.button("Move it there: 18").click()
    totals(page).to_have_text(["18", "0", "0", "0"])
    expect(page.locator(".corrected")).to_have_count(1)
    cell(page, "sixes").click()
    phone.button("Erase").click()
    totals(page).to_have_text(["0"] * 4)
    expect(page.locator(".corrected")).to_have_count(0)
    for undone in (["18", "0", "0", "0"], ["0", "0", "18", "0"], ["0"] * 4):
        phone.button("Undo the last change").click()
        totals(page).to_have_text(undone)


def test_people_come_and_go_and_play_again(device, server):
    phone = device()
    page = phone.sit(make_table(server, "jahta", "Ana", "Bojan", dice="real"))
    enter(page, "sixes", 18)
    open_menu(page, "Add, rename or remove players")
    page.get_by_label("A latecomer’s name").fill("Cveta")
    phone.button("Add").click()
    phone.button("Move Cveta earlier").click()
    expect(page.locator(".roster bdi")).to_have_text(["Ana", "Cveta", "Bojan"])
    phone.button("Rename Ana").click()
    page.get_by_label("New name for Ana").fill("Anka")
    phone.check_access()
    phone.button("Save").click()
    expect(page.locator(".roster bdi").first).to_have_text("Anka")
    phone.button("Remove Bojan").click()
    confirm(page, "Remove")
    expect(page.locator(".roster bdi")).to_have_text(["Anka", "Cveta"])
    page.keyboard.press("Escape")
    enter(page, "ones", 3, seat=1)
    open_menu(page, "End the game")
    confirm(page, "End the game")
    assert ranking(page) == [(1, "Anka", 18), (2, "Cveta", 3)]
    phone.button("Next game, same players").click()
    expect(page.locator(".at-table thead bdi")).to_have_text(["Cveta", "Anka"])


def test_entries_are_swapped_written_again_after_the_end_and_undone_after_the_next_game(
    device, server
):
    table = make_table(server, "short", "Ana", "Bojan", dice="real")
    for box, both in {"ones": (1, 3), "sixes": (12, 12), "chance": (20, 22)}.items():
        for points in both:
            move(server, table, box=box, points=points)
    phone = device()
    phone.expect_error("status of 403")  # The ending asks for the review, and a mend overtakes it.
    page = phone.sit(table)
    cell(page, "chance").click()
    expect(page.get_by_label("In the box")).to_have_count(0)
    page.get_by_label("Player").select_option("1")
    phone.button("Swap the two: 20 and 22").click()
    expect(page.locator(".result h2")).to_have_text("Ana and Bojan share the win!")
    expect(page.locator(".corrected")).to_have_count(2)

    cell(page, "ones").click()
    phone.button("Erase").click()
    open_menu(page, "End the game")
    confirm(page, "End the game")
    assert ranking(page) == [(1, "Bojan", 35), (2, "Ana", 34)]
    enter(page, "ones", 5)
    totals(page).to_have_text(["39", "35"])

    phone.button("Next game, same players").click()
    page.wait_for_selector(".at-table")
    page.go_back()
    phone.button("Undo the last change").click()
    totals(page).to_have_text(["34", "35"])


def test_extras_show_in_their_cell_and_their_row_is_set(device, server):
    phone = device()
    page = phone.sit(make_table(server, "jahtzee", "Ana", dice="real"))
    enter(page, "five-of-a-kind", 50)
    enter(page, "sixes", "30 +100")
    expect(cell(page, "sixes")).to_contain_text("+100")
    phone.button("Ana, Extra: 100").click()
    phone.button("200").click()
    totals(page).to_have_text("280")


def test_a_big_general_is_a_button_and_can_be_undone(device, server):
    phone = device()
    page = phone.sit(make_table(server, "general", "Ana", "Bojan", dice="real"))
    cell(page, "threes").click()
    expect(page.locator(".values button")).to_have_text(["", "3", "6", "9", "12", "15"])
    page.keyboard.press("Escape")
    phone.button("Big General!").click()
    page.get_by_label("Bojan", exact=True).check()
    page.locator(".faces").get_by_role("button", name="4").click()
    assert ranking(page)[0] == (1, "Bojan", 0)
    phone.button("Undo the last change").click()
    expect(page.locator(".status")).to_have_text("Ana to play")


def test_a_correction_that_came_too_late_says_so_and_stays_open(device, server):
    table = make_table(server, "jahta", "Ana", "Bojan", dice="real")
    move(server, table, box="sixes", points=18)
    phone = device()
    phone.expect_error("status of 409")
    page = phone.sit(table)
    cell(page, "sixes").click()
    page.route(
        "**/corrections?*",
        lambda route: (move(server, table, box="ones", points=1), route.continue_()),
        times=1,
    )
    phone.button("24").click()
    expect(page.get_by_role("dialog")).to_contain_text("that was not saved")
    phone.button("24").click()
    totals(page).to_have_text(["24", "1"])


@pytest.mark.parametrize("text", ["usual", "plain", "200%"])
def test_no_name_is_cut_short(device, server, text):
    table = make_table(server, "jahtzee", *FAMILY, dice="real")
    play_turns(server, table, 6)
    phone = device(size=SMALL_PHONE)
    page = phone.sit(table)
    page.wait_for_selector(".throw")
    if text == "usual":
        assert not scrolls(page)
    elif text == "plain":
        open_menu(page)
        page.get_by_label("Large and plain").check()
        page.keyboard.press("Escape")
    else:
        page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.locator("thead bdi, .box-name, .actions .button").evaluate_all(CUT_OFF) == []
    assert page.locator("thead bdi").evaluate_all(LINES)[:3] == [1, 1, 1]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    enter(page, "chance", 22, seat=3)


def test_a_watchers_television_is_filled_by_the_sheet(device, server):
    table = make_table(server, "jatzi", *FAMILY, dice="real")
    page = device(size=(1920, 1080)).open(f"/t/{table['id']}")
    page.wait_for_selector(".idle")
    box = page.locator(".sheet table").bounding_box()
    assert (box["width"] > 0.95 * 1920, box["height"] > 0.75 * 1080) == (True, True)
    assert not scrolls(page)
