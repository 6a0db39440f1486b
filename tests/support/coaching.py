"""Records with a known story, and the way to their review in a browser."""

import io
import json
from contextlib import redirect_stdout

from playwright.sync_api import expect
from support.browser import call, state_of

from kockice.terminal.app import main

NUMBERS = ["ones", "twos", "threes", "fours", "fives", "sixes"]
JAHTA = [
    *NUMBERS,
    "five-of-a-kind",
    "large-straight",
    "small-straight",
    "four-of-a-kind",
    "full-house",
]
"""All of Jahta's boxes but the Choice."""

PARTS = ("par", "luck", "skill", "unjudged", "unplayed")


def record(game, players, *turns, rule=None):
    tags = [f'[Game "{game}"]', *([f'[Rule "{rule}"]'] if rule else [])]
    return "\n".join([*tags, *(f'[Player "{name}"]' for name in players), "", *turns, ""])


def crossed_out(players, boxes):
    return [f"{name}: {box} 0" for box in boxes for name in players]


def play_up_to_the_choice(server, table, *points):
    """On a score pad of Jahta everybody crosses out all else, and then these are written."""
    state, path = state_of(server, table), f"/tables/{table['id']}/moves"
    crossed = [(box, 0) for box in JAHTA for _ in state["players"]]
    for box, written in [*crossed, *(("chance", each) for each in points)]:
        body = {"version": state["version"], "box": box, "points": written}
        state = call(server, path, body, table["key"])


def said_by_command(*arguments):
    """What `kockice … --json` prints."""
    with redirect_stdout(io.StringIO()) as printed:
        assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(printed.getvalue())


def review_pasted(device, text):
    page = device.open("/coach/review")
    page.get_by_role("textbox").fill(text)
    page.locator("form .primary").click()
    expect(page.locator(".verdict")).to_be_visible()
    return page


def number(text):
    return float(text.replace("−", "-").replace(",", "."))


def shown_parts(page, name):
    """The figures of one player's sum, by their part."""
    account = page.locator(".accounts > li", has=page.get_by_text(name, exact=True))
    return {
        row.get_attribute("data-part"): number(row.locator("dd").inner_text())
        for row in account.locator("[data-part]").all()
    }
