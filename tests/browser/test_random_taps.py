"""A writer and a watcher tap at random. No page may fail, or show other totals than the server."""

import os
from itertools import cycle
from random import Random

import pytest
from support.at_table import table_at
from support.browser import DESKTOP, PHONE, make_table, play_turns, state_of
from support.crowd import wait_until

from kockice.rules.loading import SHIPPED

TAPS = int(os.environ.get("KOCKICE_TEST_TAPS", "45"))
AIM = """([kind, which]) => {
    pause();
    const top = [...document.querySelectorAll("dialog[open]")].at(-1);
    const kinds = top ? ["*"] : [".tray *", ".tray *", ".sheet *", ".sheet *", ".bar *", "*"];
    const all = [...(top ?? document).querySelectorAll("button, label, summary")].filter(control =>
        control.checkVisibility() && control.ariaDisabled !== "true"
        && !/Delete|Обриши|Obriši|Keep score|Води рез|Vodi rez/.test(control.textContent)
        && !/Srpski|Српски|Español|notification|home network/.test(control.textContent));
    const some = all.filter(control => control.matches(kinds[Math.floor(kind * kinds.length)]));
    const among = some.length ? some : all;
    const control = among[Math.floor(which * among.length)];
    control.scrollIntoView({block: "center", inline: "center"});
    for (const field of control.form?.querySelectorAll("input") ?? []) {
        field.value = `Guest ${Math.floor(100 * which)}`;
        field.dispatchEvent(new Event("input"));
    }
    const {x, y, width, height} = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2, control.ariaLabel ?? control.textContent];
}"""
TOTALS = """() => {
    const numbers = (parts) => [...document.querySelectorAll(parts)].map(it => +it.textContent);
    const seats = [...document.querySelectorAll("td[data-seat]")].map(it => +it.dataset.seat);
    return [[...new Set(seats)], numbers("tr.total td"), numbers(".players .score"),
        document.querySelector(".alarm")?.textContent];
}"""


def shows_the_servers_totals(server, page):
    if page.url.endswith("/review"):  # A tap may land on what lay under a dialog that has closed.
        page.go_back()
    totals = [player["total"] for player in state_of(server, table_at(page))["players"]]
    seats, on_sheet, beside, alarm = page.evaluate(TOTALS)
    assert not alarm
    due = [total for seat, total in enumerate(totals) if seat in seats]
    return seats and on_sheet == due and beside in ([], totals)


@pytest.mark.parametrize(
    ("game", "dice"), [*zip(SHIPPED, cycle(["real", "virtual"])), ("jamb", "virtual")]
)
def test_random_taps(device, server, game, dice):
    random = Random(f"{game} {dice} {os.environ.get('KOCKICE_TEST_SEED')}")
    table = make_table(server, game, "Ana", "Bojan", "Cveta", dice=dice, hints=True)
    play_turns(
        server, table, random.choice([1, 3 * min(state_of(server, table)["rounds"], 15) - 3])
    )
    writer, watcher = (device(has_touch=True, size=size) for size in (PHONE, DESKTOP))
    pages = [writer.sit(table), watcher.open(f"/t/{table['id']}")]
    for each in (writer, watcher):
        each.expect_error("status of 4(09|22)")
        each.page.wait_for_selector(".sheet")
    for _ in range(TAPS):
        page = random.choices(pages, [6, 1])[0]
        x, y, name = page.evaluate(AIM, [random.random(), random.random()])
        taps = random.choices([1, 2], [3, 1])[0]
        print("writer" if page is pages[0] else "watcher", taps, name)
        for _ in range(taps):
            page.touchscreen.tap(x, y)
        for each in pages:
            wait_until(lambda each=each: shows_the_servers_totals(server, each))
        assert not writer.faults + watcher.faults
