"""Jamb on a phone."""

from playwright.sync_api import expect
from support.at_table import cell, choose_game, enter, scrolls, table_at, throw
from support.browser import call, make_table, play_turns
from support.games import ALL_KINDS, CASES


def test_dice_and_columns_are_chosen_up_front_and_remembered(device, server):
    phone = device()
    page = phone.open()
    choose_game(page, "Jamb")
    page.get_by_label("5 dice").check()
    page.get_by_role("checkbox", name="Called").check()
    expect(page.locator(".house-rules summary")).to_contain_text("Announced and Called")
    page.reload()
    expect(page.get_by_role("checkbox", name="Called")).to_be_checked()
    phone.check_access()
    phone.button("Play").click()
    rules = call(server, f"/tables/{table_at(page)['id']}/rules")
    assert rules["house_rules"] == {"dice": "5", "columns": "down,free,up,announced,called"}


def test_the_whole_sheet_fits_and_a_tap_announces_or_says_why_not(device, server):
    table = make_table(server, "jamb", "Ana", "Bojan", hints=True)
    phone, watcher = device(), device().open(f"/t/{table['id']}")
    page = phone.sit(table)
    throw(page)
    assert not scrolls(page)
    cell(page, "threes/down").click()
    expect(page.locator(".notice")).to_contain_text("Next is Ones")
    phone.check_access()
    phone.button("Announce Threes (Announced)").click()
    expect(watcher.locator(".stamp")).to_have_text("Ana announced Threes")
    expect(page.locator(".offer")).to_have_count(1)
    phone.button("Undo the last change").click()
    expect(page.locator("td.announces")).to_have_count(13)
    phone.button("Hint").click()
    expect(page.locator(".notice")).to_contain_text("estimate")


def test_the_last_turn_must_be_announced_and_has_five_throws(device, server):
    table = make_table(server, "jamb", "Ana", rules={"columns": "announced"}, hints=False)
    play_turns(server, table, 12)
    phone = device()
    page = phone.sit(table)
    phone.button("Throw").click()
    expect(phone.button("Announce a box first")).to_be_visible()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(phone.button("Throw all again")).to_be_visible()
    expect(page.locator(".status")).to_contain_text("throw 1 of 5")


def test_the_pad_warns_of_the_order_and_makes_the_difference(device, server):
    table = make_table(server, "jamb", "Ana", dice="real", rules={"columns": ALL_KINDS})
    page = device().sit(table)
    enter(page, "ones/down", 3)
    cell(page, "max/down").click()
    expect(page.get_by_role("alert")).to_contain_text("Twos comes first")
    page.keyboard.press("Escape")
    enter(page, "max/down", 27)
    enter(page, "min/down", 7)
    expect(page.locator(".total td")).to_have_text(str(3 + 20 * 3))
    cell(page, "min/maximum").click()
    expect(page.locator(".values button")).to_have_text(["", "5"])
    assert page.locator("tbody th").first.bounding_box()["x"] >= 0


def test_a_review_opens_on_the_decisions_that_mattered(device):
    phone = device()
    page = phone.open("/coach/review")
    page.locator("input[type=file]").set_input_files(CASES / "jamb.txt")
    expect(page.locator(".by-column").first).to_contain_text("Announced")
    phone.check_access()
    page.locator(".mattered button").first.click()
    page.locator('.throws [data-grade="blunder"]').get_by_role("button", name="Why?").first.click()
    expect(page.locator(".moves li").first).to_be_visible()


def test_of_a_straight_in_real_dice_the_pad_asks_which_throw_made_it(device, server):
    table = make_table(server, "jamb", "Ana", dice="real")
    phone = device()
    page = phone.sit(table)
    phone.button("Tap in the dice").click()
    page.keyboard.type("234566")
    cell(page, "straight/free").click()
    expect(page.locator(".values button")).to_have_text(["", "46", "56"])
    page.locator(".values button").last.click()
    expect(page.locator(".total td")).to_have_text("56")
