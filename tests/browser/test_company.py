"""Several devices at one table."""

from playwright.sync_api import expect
from support.at_table import open_menu, throw
from support.browser import (
    LOST_CONNECTION,
    make_table,
    move,
)


def test_a_watcher_follows_catches_up_after_being_offline_and_cannot_move(device, server):
    table = make_table(server, "jahta", "Ana", "Bojan")
    phone = device()
    phone.expect_error(LOST_CONNECTION)
    page = phone.open(f"/t/{table['id']}")
    expect(page.locator(".idle")).to_contain_text("You are watching")
    dice = move(server, table, keep=[])["turn"]["dice"]
    expect(page.locator(".offer")).to_have_count(12)
    expect(page.locator(".sheet td button")).to_have_count(0)
    said = page.locator("#announcements")
    expect(said).to_contain_text(f"Ana, throw 1: {' '.join(map(str, dice))}")

    phone.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    move(server, table, box="chance")
    phone.context.set_offline(False)
    expect(page.locator(".status-lines .latest")).to_have_text(f"Ana: Choice {sum(dice)}")
    expect(said).to_contain_text(f"Ana: Choice {sum(dice)}. Bojan to play")


def test_a_private_link_carries_the_seat_and_the_invitation_does_not(device, server):
    table = make_table(server, "jahta", "Ana")
    page, links = device().sit(table), []
    for item in ("Invite others", "Carry my seat"):
        open_menu(page, item)
        links.append(page.get_by_label("Link", exact=True).input_value())
        page.keyboard.press("Escape")
    assert table["key"] not in links[0]

    other = device().open(links[0])
    expect(other.locator(".idle")).to_contain_text("You are watching")
    other.goto(links[1])
    throw(other)
    assert other.url == links[0]


def test_an_invitation_shows_its_qr_code_once_phones_can_reach_the_server(device, server):
    phone = device()
    page = phone.sit(make_table(server, "jahta", "Ana", {"open": True}))
    expect(page.locator(".invitation")).to_contain_text("Let in the home network")
    page.route(
        "**/invitation?*",
        lambda route: route.fulfill(json=route.fetch().json() | {"reachable": True}),
    )
    page.reload()
    code = page.get_by_alt_text("The link as a QR code")
    assert code.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
