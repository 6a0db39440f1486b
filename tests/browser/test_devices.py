"""What phones and networks do to a page: silence, double taps, held keys and Back."""

from playwright.sync_api import expect
from support.at_table import READY_TO_THROW, cell, join, open_menu, throw
from support.browser import LOST_CONNECTION, make_table, move, play_turns, state_of
from support.crowd import wait_until

# As on iOS, where no click is counted as a second one.
TAP_TWICE = """async ([x, y]) => {
    for (const _ of [1, 2]) {
        const tap = {bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y};
        document.elementFromPoint(x, y).dispatchEvent(new MouseEvent("click", tap));
        await new Promise(done => setTimeout(done, 60));
    }
}"""
NOTE_CALLS = """
    window.calls = [];
    localStorage.setItem("kockice:lively", "false");
    navigator.vibrate = () => calls.push("vibration");
    OscillatorNode.prototype.start = () => calls.push("sound");
    OscillatorNode.prototype.stop = () => {};
    Notification.requestPermission = async () => "granted";
    ServiceWorkerRegistration.prototype.showNotification = async (title) => calls.push(title);
    document.hasFocus = () => false;
"""
LOCK_ONLY_ON_A_TAP = """
    navigator.wakeLock.request = async () => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        return (window.lock = {released: false, release() {}});
    };
"""


def tap_twice(page, target):
    box = target.bounding_box()
    page.evaluate(TAP_TWICE, [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def test_a_socket_that_falls_silent_is_noticed_and_the_table_catches_up(device, server):
    table = make_table(server, "jahta", "Ana", "Bojan")
    phone, line = device(), {"alive": True}
    phone.expect_error(LOST_CONNECTION)

    def relay(socket):
        socket.connect_to_server().on_message(lambda said: line["alive"] and socket.send(said))

    phone.page.route_web_socket("**/live?*", relay)
    phone.page.clock.install()
    page = phone.open(f"/t/{table['id']}")
    page.wait_for_selector(".idle")
    line["alive"] = False
    page.route(f"**/tables/{table['id']}?*", lambda route: route.abort())
    move(server, table, keep=[])
    page.clock.run_for(15_000)
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    page.unroute_all()
    expect(page.locator(".offer")).to_have_count(12)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_menu_and_the_rules_leave_the_bar_whole_while_offline(device, server):
    phone = device()
    phone.expect_error(LOST_CONNECTION)
    phone.page.route("**/menu/menu.js", lambda route: route.abort())
    with phone.page.expect_response("**/rulebook.js"):
        page = phone.sit(make_table(server, "jahta", "Ana"))
    page.wait_for_load_state("networkidle")
    bar = page.locator(".bar").bounding_box()
    phone.context.set_offline(True)
    for opener, shown in (("This table", "No connection"), ("Rules", "How to play")):
        phone.button(opener).click()
        expect(page.get_by_role("dialog")).to_contain_text(shown)
        assert page.locator(".bar").bounding_box() == bar
        page.keyboard.press("Escape")


def test_a_player_is_called_to_their_turn(device, server):
    table = make_table(server, "jahta", "Ana", {"open": True})
    phone = device(service_workers="allow", has_touch=True)
    phone.page.add_init_script(NOTE_CALLS)
    page = join(phone, table, "Bojan")
    open_menu(page, "Tell me when it’s my turn")
    for way in ("A sound", "A vibration", "A notification"):
        page.get_by_label(way).click()
        expect(page.get_by_label(way)).to_be_checked()
    page.keyboard.press("Escape")
    page.evaluate("calls.length = 0")
    expect(page).to_have_title("Jahta · Kockice")

    play_turns(server, table, 1)
    expect(page).to_have_title("● Your turn · Jahta · Kockice")
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", "/icons/calling.svg")
    wait_until(lambda: len(page.evaluate("calls")) >= 3)
    calls = page.evaluate("calls")
    assert calls == ["sound", "vibration", "Your turn"]


def test_a_double_tap_writes_nothing_that_nobody_chose(device, server):
    table = make_table(server, "jatzi", "Ana", dice="real")
    page = device().sit(table)
    cell(page, "chance").get_by_role("button").click()
    page.wait_for_selector(".values")
    page.keyboard.press("Escape")
    tap_twice(page, cell(page, "chance"))
    expect(page.get_by_role("dialog")).to_be_visible()
    assert state_of(server, table)["version"] == 0


def test_a_double_tap_removes_one_seat(device):
    phone = device()
    page = phone.open("/new")
    page.get_by_role("button", name="Computer").click()
    tap_twice(page, phone.button("Remove seat 1"))
    expect(page.locator(".seat")).to_have_count(2)


def test_enter_throws_at_the_start_and_held_down_crosses_nothing_out(device, server):
    table = make_table(server, "jahta", "Ana")
    page = device().sit(table)
    page.wait_for_selector(READY_TO_THROW)
    page.keyboard.press("Enter")
    page.locator("button:has(.offer.nothing)").first.focus()
    for _ in range(5):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Cross it out?")
    assert state_of(server, table)["version"] == 1


def test_back_closes_a_dialog_and_only_then_leaves(device):
    phone = device()
    page = phone.open()
    phone.button("Play").click()
    throw(page)
    table = page.url
    open_menu(page, "Who sits where")
    phone.button("To the computer").click()
    for left in (1, 0):
        expect(page.locator("dialog")).to_have_count(left + 1)
        page.go_back()
        expect(page.locator("dialog")).to_have_count(left)
        assert page.url == table
    open_menu(page)
    phone.button("Close").click()
    page.go_back()
    expect(page.get_by_role("heading", name="New game")).to_be_visible()


def test_the_wake_lock_is_asked_for_again_on_a_tap(device, server):
    phone = device()
    phone.page.add_init_script(LOCK_ONLY_ON_A_TAP)
    page = phone.sit(make_table(server, "jahta", "Ana", dice="real"))
    phone.button("Tap in the dice").wait_for()
    assert page.evaluate("window.lock") is None
    phone.button("Tap in the dice").click()
    assert page.evaluate("window.lock.released") is False


def test_no_field_is_small_enough_for_safari_to_zoom_in(device, server):
    phone = device()
    lobby = f"/t/{make_table(server, 'jahta', 'Ana', {'open': True})['id']}"
    untyped = "[type=radio], [type=checkbox], [type=file]"
    for path in ("/new?game=jamb", "/coach/review", "/coach/analysis", lobby):
        fields = phone.open(path).locator(f"textarea, select, input:not({untyped})")
        fields.first.wait_for(state="attached")
        sizes = fields.evaluate_all("all => all.map(each => getComputedStyle(each).fontSize)")
        assert min(float(size.removesuffix("px")) for size in sizes) >= 16
