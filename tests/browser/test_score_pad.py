import pytest
from playwright.sync_api import expect
from support.at_table import cell, enter, ranking, scrolls, tap_in
from support.browser import SMALL_PHONE, make_table, move, play_turns, state_of


def test_a_box_offers_only_what_it_can_hold(device, server):
    page = device().sit(make_table(server, "general", "Ana", dice="real"))
    for place, values in [
        ("fours", ["", "4", "8", "12", "16", "20"]),
        ("straight", ["", "20", "25 served"]),
    ]:
        cell(page, place).click()
        expect(page.locator(".values button")).to_have_text(values)
        page.keyboard.press("Escape")


def test_a_double_tap_on_a_box_or_on_a_value_counts_once(device, server):
    table = make_table(server, "jahta", "Ana", dice="real")
    page = device().sit(table)
    cell(page, "chance").click()
    page.get_by_role("button", name="Close").click()
    cell(page, "sixes").dblclick()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert state_of(server, table)["players"][0]["boxes"] == {}
    page.get_by_role("button", name="crossed out").dblclick(delay=150)
    expect(page.locator(".status-lines .latest")).to_have_text("Ana: Sixes crossed out")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_twelve_players_get_boxes_that_a_finger_can_hit(device, server):
    names = [f"Player {number}" for number in range(12)]
    table = make_table(server, "jatzi", *names, dice="real", rules={"columns": "2"})
    play_turns(server, table, 11)
    box = cell(device().sit(table), "fours/2", seat=11)
    expect(box).to_be_in_viewport(ratio=0.9)
    assert min(box.bounding_box()[side] for side in ("width", "height")) >= 24


@pytest.mark.parametrize("game", ["jatzi", "jahtzee"])
def test_the_longest_pads_fit_a_small_phone(device, server, game):
    table = make_table(server, game, "Ana", "Bojan", "Čeda", dice="real")
    play_turns(server, table, 4)
    page = device(size=SMALL_PHONE).sit(table)
    page.wait_for_selector(".throw")
    assert not scrolls(page)


def test_an_earlier_entry_moves_to_another_box_and_everybody_sees_it(device, server):
    table = make_table(server, "jatzi", "Ana", "Bojan", dice="real")
    for box, points in [("fours", 12), ("pair", 10), ("chance", 21)]:
        move(server, table, box=box, points=points)
    phone, follower = device(), device().open(f"/t/{table['id']}")
    pad = phone.sit(table)
    cell(pad, "fours").click()
    pad.get_by_label("In the box").select_option("threes")
    phone.button("9").click()

    expect(follower.locator(".notice")).to_have_text("Corrected for Ana: Fours 12 → Threes 9")
    expect(follower.locator(".corrected")).to_have_text(["9"])
    expect(follower.locator(".total td")).to_have_text(["30", "10"])


def test_served_figures_are_shown_and_a_big_general_is_an_event(device, server):
    page = device().sit(make_table(server, "general", "Ana", "Bojan", dice="real"))
    tap_in(page, "33355", served=True)
    expect(page.locator(".stamp")).to_contain_text("full house", ignore_case=True)
    cell(page, "full-house").click()
    expect(cell(page, "full-house").locator(".circled")).to_have_text("35")

    tap_in(page, "22222", served=True)
    expect(page.locator(".big-general")).to_have_text("Big General!")
    assert ranking(page) == [(1, "Bojan", 0), (2, "Ana", 35)]


def test_a_joker_is_explained_and_only_its_boxes_are_offered(device, server):
    table = make_table(server, "jahtzee", "Ana", dice="real")
    move(server, table, box="five-of-a-kind", points=50)
    page = device().sit(table)
    tap_in(page, "44444")
    expect(page.locator(".notice")).to_contain_text("joker")
    expect(page.locator("button.open")).to_have_text(["20+100"])
    cell(page, "fours").click()

    tap_in(page, "44444")
    expect(cell(page, "large-straight")).to_have_text("40+100")
    expect(cell(page, "ones").get_by_role("button")).to_have_count(0)


def test_the_extra_is_entered_with_the_points_alone(device, server):
    page = device().sit(make_table(server, "jahtzee", "Ana", dice="real"))
    enter(page, "five-of-a-kind", 50)
    enter(page, "sixes", "30 +100")
    enter(page, "full-house", 25)
    enter(page, "small-straight", "30 +100")
    expect(page.locator("tr.sum", has_text="Extra").locator("td")).to_have_text("200")
    expect(page.locator(".total td")).to_have_text("335")


def test_the_screen_is_kept_on(device, server):
    phone = device()
    phone.page.add_init_script("WakeLock.prototype.request = async kind => void (self.kept = kind)")
    page = phone.sit(make_table(server, "jahta", "Ana", dice="real"))
    page.wait_for_selector(".throw")
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    assert page.evaluate("self.kept") == "screen"
