"""No screen stays stale or silent: after a fault, a change of players, or slow work."""

import json

import pytest
from playwright.sync_api import expect
from support.at_table import cell, confirm, join, open_menu, tap_in, throw
from support.browser import call, make_table, move, play_turns, state_of
from support.crowd import wait_until
from support.server import Server

HELD_LEARNING = """
import os, time
from kockice.solver.sheets import learning

def held(*given, learn=learning.learn, **named):
    while not os.path.exists(os.environ["GO_ON"]):
        time.sleep(0.05)
    return learn(*given, **named)

learning.learn = held
"""
FULL = """Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }"""
NOTIFICATIONS = """
    window.shown = [];
    localStorage["kockice:attention"] = '["notification"]';
    document.hasFocus = () => false;
    const worker = {showNotification: (title, how) => shown.push([title, how.renotify])};
    navigator.serviceWorker.register = async () => worker;"""


def act(server, table, what, method="POST", key=None, **body):
    version, path = state_of(server, table)["version"], f"/tables/{table['id']}/{what}"
    body = {} if method == "DELETE" else {"version": version, **body}
    return call(server, f"{path}?version={version}", body, key or table["key"], method)


def test_a_removed_player_leaves_every_screen(device, server):
    table = make_table(server, "jamb", "Ana", "Bojan", "Cveta", dice="real")
    writer, watcher = device().sit(table), device().open(f"/t/{table['id']}")
    writer.get_by_role("button", name="Cveta").first.click()
    watcher.wait_for_selector(".chances")
    act(server, table, "players/2", "DELETE")
    move(server, table, box="ones/free", points=4)
    act(server, table, "players", name="Dragan")
    expect(watcher.locator(".shares > span")).to_have_count(3)
    act(server, table, "undo")
    for page in (writer, watcher):
        expect(page.locator(".players .score")).to_have_text(["4", "0"])
        expect(page.locator(".tray .latest")).to_have_text("Taken back: adding Dragan")


def test_a_fault_in_drawing_is_told_and_the_screen_recovers(device, server):
    table, phone, sockets = make_table(server, "jahta", "Ana", dice="real"), device(), []
    phone.expect_error("TypeError")
    phone.page.route_web_socket(
        "**/live?*", lambda socket: sockets.append(socket) or socket.connect_to_server()
    )
    page = phone.sit(table)
    page.wait_for_selector(".sheet")
    sockets[-1].send(json.dumps(state_of(server, table) | {"version": 9, "players": [None]}))
    expect(page.locator(".alarm")).to_contain_text("drawn anew")
    move(server, table, box="sixes", points=18)
    expect(cell(page, "sixes")).to_have_text("18")


def test_a_key_that_the_browser_cannot_keep_is_told(device, server):
    phone = device()
    phone.context.add_init_script(FULL)
    page = phone.sit(make_table(server, "jahta", "Ana"))
    expect(page.locator(".alarm")).to_contain_text("will forget your seats")
    assert throw(page)


def test_old_games_dice_make_room_for_a_key(device, server):
    phone = device()
    page = phone.open()
    page.evaluate("""() => { for (let size = 1 << 16, game = 0; size; game += 1) {
        const seen = `"${"x".repeat(size)}"`;
        try { localStorage[`kockice:dice:${game}`] = seen; } catch { size >>= 1; }
    } }""")
    phone.sit(make_table(server, "jahta", "Ana")).wait_for_selector(".sheet")
    page.reload()
    assert throw(page)
    assert page.evaluate("localStorage.length") < 40


def test_slow_work_says_what_it_is_doing(device, tmp_path):
    with Server(tmp_path, first=HELD_LEARNING, env={"GO_ON": tmp_path / "go-on"}) as server:
        table = make_table(server, "jamb", "Ana", rules={"columns": "down,up,served"})
        page = device(server.url).open(f"/t/{table['id']}/review")
        expect(page.locator(".loading .working")).to_contain_text("coach")
        (tmp_path / "go-on").touch()
        page.wait_for_selector(".accounts", timeout=180_000)
        page.close()


def test_try_again_shows_that_it_is_trying(device):
    phone, held = device(), []
    phone.expect_error("net::ERR_")
    phone.page.route("**/api/games?*", lambda route: route.abort())
    page = phone.open()
    page.wait_for_selector(".problem")
    page.route("**/api/games?*", lambda route: held.append(route))
    phone.button("Try again").click()
    expect(page.locator(".loading")).to_be_visible()


def test_a_hint_for_served_dice_in_jamb_asks_for_the_throw_and_the_announcement(device, server):
    phone = device()
    page = phone.sit(make_table(server, "jamb", "Ana", dice="real"))
    tap_in(page, "333456", served=True)
    phone.button("Hint").click()
    page.get_by_label("Announced in this turn").select_option(label="Sixes")
    phone.button("Throw 2").click()
    expect(page.locator(".tray .notice")).to_contain_text("Keep 6 (", timeout=180_000)


def test_the_first_page_follows_its_games(device, server):
    resigned, moved = (make_table(server, "jahta", "Ana", {"open": True}, "Vera") for _ in "ab")
    phone = device()
    pages = [join(phone, table, "Bojan") for table in (resigned, moved)]
    page = phone.open()
    expect(page.locator(".unfinished a", has_text="Round 1")).to_have_count(len(pages))
    key = page.evaluate(f"JSON.parse(localStorage['kockice:table:{resigned['id']}']).keys[0]")
    act(server, resigned, "resign", key=key, seat=1)
    call(server, f"/tables/{moved['id']}/seats/1/key", {}, moved["key"])
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(f"#table-{resigned['id']}")).to_contain_text("you have resigned")
    expect(page.locator(f"#table-{moved['id']}")).to_contain_text("your seat has moved")


def test_a_player_hands_over_her_own_seat_and_a_claim_outlasts_a_reload(device, server):
    table = make_table(server, "jahta", "Ana", {"open": True})
    page = join(device(), table, "Bojan")
    open_menu(page, "Who sits where")
    page.locator(".seating li", has_text="Bojan").get_by_role("button").click()
    confirm(page, "Hand it over")
    expect(page.locator(".seating").get_by_role("button")).to_have_text("Take my seat back")

    stranger = device().open(f"/t/{table['id']}")
    stranger.click(".idle")
    stranger.locator(".seating li", has_text="Bojan").get_by_role("button").click()
    expect(stranger.get_by_role("dialog")).to_contain_text("Asked.")
    stranger.reload()
    stranger.get_by_role("button", name="You have asked for your seat").click()
    expect(stranger.get_by_role("dialog")).to_contain_text("Asked.")


def test_a_rematch_calls_its_first_player_and_a_deleted_one_is_no_dead_end(device, server):
    table, phone = make_table(server, "jahta", "Ana", {"open": True}), device()
    phone.context.add_init_script(NOTIFICATIONS)
    page = join(phone, table, "Bojan")
    act(server, table, "end")
    page.wait_for_selector(".ranking")
    rematch = call(server, f"/tables/{table['id']}/rematch", {}, table["key"])
    wait_until(lambda: page.evaluate("shown.length"))
    assert page.evaluate("shown") == [["Your turn", True]]

    phone.open(f"/t/{table['id']}")
    call(server, f"/tables/{rematch['id']}", {}, table["key"], "DELETE")
    page.click(".result .primary")
    assert throw(page)
    assert page.url.rpartition("/")[2] not in (table["id"], rematch["id"])


def test_a_position_that_must_be_announced_says_so(device, server):
    table = make_table(server, "jamb", "Ana", rules={"columns": "announced"})
    state = move(server, table, keep=[])
    worst = min(state["options"], key=lambda option: option["points"])
    move(server, table, box=worst["box"])
    play_turns(server, table)
    page = device().open(f"/t/{table['id']}/review")
    page.get_by_role("link", name="Try again").first.click(timeout=180_000)
    expect(page.locator(".how")).to_contain_text("Tap the box that you would announce")


@pytest.mark.parametrize(("locale", "said"), [("hr-HR", "Mala kenta"), ("sr-RS", "Мала кента")])
def test_the_editors_fault_names_a_row_in_the_phones_language(device, locale, said):
    page = device(locale=locale).open("/sheet/edit?game=jatzi")
    page.click('[data-part="row:ones"] button')
    page.locator("dialog input").fill("Small straight")
    expect(page.locator("dialog .problem")).to_contain_text(said)


def test_a_hint_for_a_first_throw_can_be_followed(device, server):
    table, phone = make_table(server, "jamb", "Ana", dice="real"), device()
    page = phone.sit(table)
    tap_in(page, "123455")
    phone.button("Hint").click()
    phone.button("Throw 1").click()
    expect(page.locator("td.marked")).to_have_text("66")
