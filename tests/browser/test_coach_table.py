"""The hint, the tutor and the chance of winning at a table."""

import re

from playwright.sync_api import expect
from support.browser import SMALL_PHONE, call, make_table, move, state_of
from support.coaching import play_up_to_the_choice


def test_a_hint_keeps_the_dice_and_a_second_press_lists_all_moves(server, device):
    table, player = make_table(server, "jahta", "Ana"), device(size=SMALL_PHONE)
    page = player.sit(table)
    expect(player.button("Hint")).to_be_disabled()
    move(server, table, keep=[])
    best = call(server, f"/tables/{table['id']}/advice")["moves"][0]
    player.button("Hint").click()

    expect(page.locator(".notice")).to_have_text(f"{best['text']}. {best['reasons'][0]}")
    expect(page.locator(".die-place[aria-pressed=true]")).to_have_count(len(best.get("keep", [])))
    expect(page.locator(".marked")).to_have_count(int("box" in best))
    player.button("Compare all moves").click()
    expect(page.locator(".expected b").first).to_have_text(f"{best['expected']:.2f}")
    player.check_access()


def test_the_tutor_speaks_only_before_a_costly_move(server, device):
    table, player = make_table(server, "jahta", "Ana", dice="real", tutor=5), device()
    before = move(server, table, dice=[6, 6, 6, 6, 6])["version"]
    page = player.sit(table)

    def write(box):
        page.locator(f"td[data-place='{box}'] button").click()

    write("chance")
    expect(page.get_by_role("dialog")).to_contain_text("There is a better one.")
    expect(player.button("Think again")).to_be_focused()
    player.check_access()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert state_of(server, table)["version"] == before

    write("five-of-a-kind")
    expect(page.locator("td[data-place='five-of-a-kind'] .written")).to_have_text("50")
    move(server, table, dice=[2, 3, 4, 5, 6])
    expect(page.locator("td[data-place='twos'] .offer")).to_have_text("2")
    write("twos")
    player.button("Play it anyway").click()
    expect(page.locator("td[data-place='twos'] .written")).to_have_text("2")


def test_watchers_see_the_chance_of_winning_and_players_only_by_agreement(server, device):
    table = make_table(server, "jahta", "Ana", "Bojan", dice="real")
    player, watcher = device(), device(size=SMALL_PHONE)
    player.sit(table)
    bar = watcher.open(f"/t/{table['id']}").locator(".chances")
    expect(bar).to_have_accessible_name(re.compile(r"^Chance of winning, estimated: Ana \d\d%"))
    expect(bar).to_contain_text("estimate")
    expect(player.page.locator(".sheet")).to_be_visible()
    expect(player.page.locator(".chances, [aria-label=Hint]")).to_have_count(0)

    play_up_to_the_choice(server, table, 30)
    # Bojan can only tie, by five sixes in three throws: (1 - (5/6)³)⁵ / 2 = 0.66%.
    expect(bar).to_have_accessible_name("Chance of winning: Ana 99%, Bojan 1%")
    bar.click()
    expect(watcher.page.get_by_role("dialog")).to_contain_text("Worked out exactly")
    watcher.check_access()

    player.sit(make_table(server, "jahta", "Ana", "Bojan", "Cveta", hints=True))
    expect(player.page.locator(".chances .shares > *")).to_have_count(3)
