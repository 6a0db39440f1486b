"""A month with the coach: the level, own mistakes that come back, and a review's reasons."""

import re
from datetime import datetime, timedelta

from playwright.sync_api import expect
from support.browser import SMALL_PHONE, call, make_table, move, play_turns
from support.crowd import wait_until

A_HUNDRED_LATER_GAMES = """id => {
    const put = (name, value) => (localStorage[`kockice:${name}`] = JSON.stringify(value));
    const result = JSON.parse(localStorage[`kockice:result:${id}`]);
    for (let n = 1; n <= 100; n++) {
        put(`table:later${n}`, {id: `later${n}`, keys: ["key"], seen: 0, finished: true});
        put(`result:later${n}`, {...result, id: `later${n}`, created: result.created + n});
    }
    result.players[0].lessons.mistakes = [{at: "0:1"}];
    put(`result:${id}`, result);
    put(`tried:${id}:0:1`, {rights: 1, due: 0});
}"""


def played_here(phone, server, game="jahta", turns=None):
    table = make_table(server, game, "Ana")
    play_turns(server, table, turns)
    phone.sit(table).wait_for_selector(".sheet")
    return table


def answer(page, best):
    for face in best.get("keep", ()):
        page.locator(f".die-place[aria-pressed=false]:has([data-face='{face}'])").first.click()
    page.click(".throw" if "keep" in best else f"td[data-place='{best['box']}'] button")


def test_own_mistakes_come_back_at_growing_intervals_until_they_are_learned(device, server):
    phone = device(size=SMALL_PHONE)
    (ana,) = call(server, f"/tables/{played_here(phone, server)['id']}/review")["players"]
    worst = sorted(ana["decisions"], key=lambda each: -each["loss"])[:3]
    page = phone.open("/coach/path")
    loss = -ana["skill"] / len(ana["decisions"])
    expect(page.locator(".skills")).to_contain_text(f"a decision gave away {loss:.1f} points")
    expect(page.locator(".skills h2")).to_have_text("You play like Beginner")
    phone.check_access()

    for day, waiting in [(0, 3), (2, 0), (3, 3), (12, 0), (13, 3), (99, 0)]:
        phone.context.clock.set_fixed_time(datetime.now() + timedelta(days=day))
        phone.open("/coach/path").wait_for_selector(".due")
        expect(page.get_by_role("link", name="Solve them")).to_have_count(int(waiting > 0))
        if waiting:
            page.get_by_role("link", name="Solve them").click()
        for decision in worst[:waiting]:
            page.wait_for_selector(".asked .die-place")
            answer(page, decision["best"])
            expect(page.locator("#answer")).to_have_text("Right!")
            page.click(".answer .primary")


def test_tries_are_forgotten_with_the_mistakes_of_an_old_game(device, server):
    phone = device()
    old = played_here(phone, server, "short")["id"]
    page = phone.open("/coach/path")
    page.wait_for_selector(".due")
    page.evaluate(A_HUNDRED_LATER_GAMES, old)
    played_here(phone, server, "short")
    wait_until(lambda: page.evaluate(f"!localStorage['kockice:tried:{old}:0:1']"))


def test_decisions_after_a_hint_count_nowhere(device, server):
    phone, table = device(), make_table(server, "jahta", "Ana")
    page = phone.sit(table)
    for _ in range(11):
        move(server, table, keep=[])
        page.click(".hint-slot [aria-disabled=false]")
        page.wait_for_selector(".notice")
        play_turns(server, table, 1)
        page.wait_for_selector(".hint-slot [aria-disabled=true]")
    play_turns(server, table)
    (ana,) = call(server, f"/tables/{table['id']}/review")["players"]
    phone.open("/coach/path")
    expect(page.locator(".skills")).to_contain_text(f"gave away {ana['decisions'][-1]['loss']:.1f}")
    expect(page.locator(".figures td", has_text="–")).to_have_count(11)


def test_a_mistake_carries_its_reason_and_why_stays_in_the_review(device, server):
    phone = device(size=SMALL_PHONE)
    table = played_here(phone, server, "jamb", 8)
    page = phone.open(f"/t/{table['id']}/review")
    expect(page.locator(".by-column .worst")).to_contain_text("the costliest")
    expect(page.locator(".mattered .reason").first).to_contain_text("Against the best move")
    page.locator(".mattered button").first.click()
    expect(page.locator(".throws .note")).to_contain_text("Against the best move")
    phone.button("Why?").click()
    expect(page.locator("dialog .expected b").first).to_have_text(re.compile(r"^\d+$"))
    phone.check_access()
    assert f"/t/{table['id']}/review" in page.url


def test_a_long_review_shows_the_losses_before_the_chances(device, server):
    table = make_table(server, "jahta", *(f"P{seat}" for seat in range(11)))
    play_turns(server, table)
    phone, held = device(), []
    phone.context.route(re.compile(r"/review\?lang"), lambda route: held.append(route))
    page = phone.open(f"/t/{table['id']}/review")
    expect(page.locator("[data-part=skill]").first).to_be_visible()
    expect(page.get_by_role("status").filter(has_text="still being worked out")).to_be_visible()
    wait_until(lambda: page.wait_for_timeout(20) or held)
    held[0].continue_()
    expect(page.get_by_label("Chance of winning")).to_be_visible()
