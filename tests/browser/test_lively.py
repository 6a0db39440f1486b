"""Dice under the finger: a long press, their sound, the pad's dice, and waiting for others."""

from playwright.sync_api import expect
from support.at_table import faces, join, open_menu, table_at, tap_in, throw, write_best
from support.browser import LOST_CONNECTION, SMALL_PHONE, make_table, state_of
from support.server import Server

NOTE_SOUNDS = """
    window.heard = [];
    navigator.vibrate = () => heard.push("felt");
    AudioBufferSourceNode.prototype.start = () => heard.push("clatter");
    OscillatorNode.prototype.start = () => heard.push("note");
    OscillatorNode.prototype.stop = () => {};
"""
CHEERED = """async throws => {
    const {html, render} = await import("/shell/preact.js");
    const {useLively} = await import("/table/lively.js");
    return throws.map(([dice, positions]) => {
        const root = document.createElement("div");
        const Probe = () => String(useLively({dice, roll: {count: 1, positions}}, false) ?? 0);
        render(html`<${Probe} />`, root);
        return Number(root.textContent);
    });
}"""


def kept(page):
    places = page.locator(".tray .die-place").all()
    return [place.get_attribute("aria-pressed") == "true" for place in places]


def test_a_long_press_keeps_all_of_a_face_and_another_lets_them_go(device, server):
    page = device().sit(make_table(server, "jamb", "Ana"))
    throw(page)
    dice = faces(page)
    commonest = max(dice, key=dice.count)
    die = page.locator(".tray .die-place").nth(dice.index(commonest))
    die.click(delay=600)
    assert kept(page) == [face == commonest for face in dice]
    die.click(delay=600)
    assert not any(kept(page))
    die.click()
    assert sum(kept(page)) == 1


def test_a_throw_is_heard_and_felt_until_that_is_turned_off(device, server):
    phone = device()
    phone.context.add_init_script(NOTE_SOUNDS)
    page = phone.sit(make_table(server, "jahta", "Ana"))
    throw(page)
    page.wait_for_function("() => heard.includes('clatter') && heard.includes('felt')")
    open_menu(page)
    page.get_by_label("Quiet").check()
    page.reload()
    throw(page, 2)
    throw(page, 3)
    assert page.evaluate("heard") == []


def test_five_alike_are_cheered_when_they_come(device):
    throws = [([4] * 5, [4]), ([4, 4, 4, 4, 2], [4]), ([2, *[6] * 5], [1]), ([2, *[6] * 5], [0])]
    assert device().open().evaluate(CHEERED, throws) == [4, 0, 6, 0]


def test_tapped_in_dice_stay_in_their_button(device, server):
    for game, dice in (("jamb", "123455"), ("general", "12355")):
        page = device(size=SMALL_PHONE).sit(make_table(server, game, "Ana", dice="real"))
        tap_in(page, dice)
        expect(page.locator(".throw .die")).to_have_count(len(dice))
        button, last = (page.locator(it).last.bounding_box() for it in (".throw", ".throw .die"))
        assert last["x"] + last["width"] < button["x"] + button["width"]


def test_the_computers_turn_is_skipped_and_its_pace_is_kept(device, tmp_path):
    with Server(tmp_path, pace=600) as server:
        phone = device(server.url)
        phone.expect_error(LOST_CONNECTION)
        page = phone.open("/new?game=jahta")
        phone.button("Play").click()
        throw(page)
        write_best(page)
        open_menu(page)
        page.get_by_label("Slow").click()
        expect(page.get_by_label("Slow")).to_be_checked()
        page.keyboard.press("Escape")
        phone.button("Skip").click()
        expect(page.locator(".status")).to_have_text("Your turn")
        phone.open()
        phone.button("Play").click()
        assert state_of(server, table_at(page))["pace"] == "slow"


def test_a_waiting_player_nudges_with_the_tables_link(device, server):
    table = make_table(server, "jahta", "Ana", {"open": True})
    page = join(device(), table, "Bojan")
    open_menu(page, "Nudge")
    expect(page.get_by_label("Link")).to_have_value(
        f"Ana, it’s your turn in Jahta: {server.url}/t/{table['id']}"
    )
