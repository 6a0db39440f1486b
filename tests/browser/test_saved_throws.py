from playwright.sync_api import expect
from support.browser import SMALL_PHONE, call, make_table, play_turns


def test_throws_are_saved_and_spent_on_a_small_phone_and_the_game_is_reviewed(device, server):
    seats = [{"name": "Ana"}, {"bot": "casual"}]
    table = call(server, "/tables", {"game": "maxi-yatzy", "seats": seats})
    player = device(size=SMALL_PHONE)
    page = player.sit(table)
    player.button("Throw").click()
    for place in ("ones", "three-pairs", "six-of-a-kind"):
        expect(page.locator(f"[data-place={place}] button")).to_be_in_viewport(ratio=0.9)
    page.locator("[data-place=chance] button").click()
    player.button("Throw").click()
    for throw, counters in enumerate((2, 2, 2, 1), start=1):
        expect(page.locator(".status")).to_contain_text(f"throw {throw} of 5")
        expect(page.get_by_role("img", name=f"Saved throws: {counters}")).to_be_visible()
        player.button("Throw all again").click()
    expect(page.get_by_role("img", name="Saved throws: 0")).to_be_visible()
    player.check_access()
    call(
        server,
        f"/tables/{table['id']}/end",
        {"version": call(server, f"/tables/{table['id']}")["version"]},
        table["key"],
    )
    page.locator("a[href$='/review']").click()
    expect(page.locator("main")).to_contain_text("Not played", timeout=60_000)


def test_on_the_pad_a_hint_asks_for_the_counters(device, server):
    table = make_table(server, "maxi-yatzy", "Ana", dice="real")
    play_turns(server, table, 2)
    version = call(server, f"/tables/{table['id']}")["version"]
    call(
        server,
        f"/tables/{table['id']}/moves",
        {"version": version, "dice": [1, 2, 3, 4, 5, 6]},
        table["key"],
    )
    player = device()
    page = player.sit(table)
    player.button("Hint").click()
    page.get_by_label("Throws saved when the turn began").select_option("4")
    page.get_by_role("dialog").get_by_text("7", exact=True).click()
    expect(page.locator(".notice")).to_contain_text("Write 21 in Full straight", timeout=60_000)
