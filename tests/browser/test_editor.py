"""A house makes its sheet on a phone, and sends it to another."""

import pytest
from playwright.sync_api import expect
from support.app import PATH, hosted
from support.at_table import cell, choose_game, throw
from support.browser import SMALL_PHONE


def row(page, name):
    return page.locator(".drawn-rows li").filter(has=page.get_by_text(name, exact=True))


def make_croatian(phone):
    """From Jamb, with two pairs above the straight. Gives the sheet's link."""
    page, dialog = phone.page, phone.page.get_by_role("dialog")
    choose_game(page, "Jamb")
    page.get_by_role("link", name="Change the sheet").click()
    page.get_by_label("Name").fill("<b>Bakin</b>")
    page.get_by_role("group", name="Dice", exact=True).get_by_label("5").check()
    page.get_by_role("group", name="Throws in the last turn").get_by_label("3").check()
    row(page, "Three of a kind").get_by_role("button").click()
    dialog.get_by_label("Plus").fill("10")
    phone.button("Done").click()

    row(page, "Straight").get_by_role("button").click()
    dialog.get_by_label("Points", exact=True).fill("35")
    expect(dialog).to_contain_text("It can bring 35, 45")
    dialog.get_by_label("More on throw 2").fill("0")
    dialog.get_by_label("More if served").fill("0")
    dialog.get_by_label("Asks for").select_option("one-to-five")
    phone.button("Another way to score").click()
    dialog.get_by_label("Asks for").last.select_option("two-to-six")
    dialog.get_by_label("Points", exact=True).last.fill("450")
    expect(dialog.get_by_role("alert")).to_have_text("A number here must be from 1 to 200.")
    dialog.get_by_label("Points", exact=True).last.fill("45")
    expect(dialog).to_contain_text("It can bring 35 and 45.")
    phone.check_access()

    phone.button("Add a row above").click()
    phone.button("Two pairs").click()
    dialog.get_by_label("Plus").fill("10")
    phone.button("Done").click()
    phone.check_access()
    phone.button("Save the sheet").click()
    phone.button("Send to somebody").click()
    return dialog.locator("input").input_value()


@pytest.mark.parametrize("where", ["server", "app"])
def test_the_croatian_sheet_is_made_sent_and_played_with_hints(where, device, server, site):
    with hosted(site) as host:
        url, path = (host, PATH) if where == "app" else (server.url, "/")
        maker, friend = device(url, size=SMALL_PHONE), device(url, size=SMALL_PHONE)
        maker.open(path)
        link = make_croatian(maker)
        # A server on loopback says that no phone can reach it.
        expect(maker.page.locator("dialog img")).to_have_count(int(where == "app"))
        maker.page.close()

        page = friend.open(link.removeprefix(url))
        expect(page.get_by_role("heading", level=1)).to_have_text("<b>Bakin</b>")
        expect(page.locator(".drawn-rows bdi").nth(11)).to_have_text("Two pairs")
        expect(page.locator(".drawn-rows bdi").nth(12)).to_have_text("Straight")
        friend.button("Play this sheet").click()
        friend.button("Play").click()
        throw(page)
        expect(page.locator(".tray .die")).to_have_count(5)
        expect(cell(page, "two-pairs/free")).to_be_visible()
        friend.button("Hint").click()
        expect(page.locator(".notice")).to_contain_text("estimate", timeout=90_000)


def test_too_few_dice_are_refused_in_sight_and_once(device):
    phone = device(size=SMALL_PHONE)
    page = phone.open("/sheet/edit?game=maxi-yatzy")
    page.get_by_role("group", name="Dice", exact=True).get_by_label("5").check()
    expect(page.locator(".begin").get_by_role("alert")).to_be_in_viewport()
    with page.expect_response("**/api/drafts*"):
        phone.button("Save the sheet").click()
    expect(page.get_by_role("alert")).to_have_count(1)
    page.get_by_role("group", name="Dice", exact=True).get_by_label("6").check()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_sheet_is_kept_changed_and_deleted(device):
    phone = device(size=SMALL_PHONE)
    page = phone.open("/sheet/edit?game=jahta")
    row(page, "Ones").get_by_role("button").click()
    phone.button("Take off the sheet").click()
    page.reload()
    expect(page.locator(".drawn-rows li")).to_have_count(11)
    phone.button("Save the sheet").click()
    expect(page.locator(".drawn-worth")).to_contain_text("A perfect player scores")

    phone.button("Play this sheet").click()
    page.click(".sheet-choice a")
    page.get_by_role("link", name="Change the sheet").click()
    page.get_by_label("Name").fill("Bakina")
    phone.button("Save the sheet").click()
    page.wait_for_selector(".drawn-worth")
    phone.open()
    expect(page.locator(".tiles")).not_to_contain_text("Our Jahta")

    choose_game(page, "Bakina")
    page.click(".sheet-choice a")
    phone.button("Delete the sheet").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete the sheet").click()
    expect(page.locator(".again h2")).to_have_text("General")
    expect(page.locator(".tiles")).not_to_contain_text("Bakina")
