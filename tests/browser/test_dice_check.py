"""The page's check must notice a server that cheats, so here its answers are forged."""

import hashlib
import json

import pytest
from playwright.sync_api import expect
from support.at_table import throw
from support.browser import make_table, play_turns


def with_another_throw(fairness):
    dice = fairness["turns"][3]["throws"][0]
    dice[:] = [1] * 5 if dice != [1] * 5 else [2] * 5


def with_another_seed_and_its_fingerprint(fairness):
    fairness["seed"] = "0" * 64
    fairness["commitment"] = hashlib.sha256(fairness["seed"].encode()).hexdigest()


def without_the_players_salts(fairness):
    fairness["salts"] = []


@pytest.mark.parametrize(
    ("forge", "complaint"),
    [
        (with_another_throw, "Some throws don’t follow from the seed."),
        (with_another_seed_and_its_fingerprint, "The seed is not the one that was promised."),
        (without_the_players_salts, "This browser’s randomness was left out."),
    ],
)
def test_forged_dice_fail_the_check(device, server, forge, complaint):
    table = make_table(server, "jahta", "Ana")
    phone = device()
    throw(phone.sit(table))
    phone.open("/nowhere")
    state = play_turns(server, table)
    forge(state["fairness"])
    phone.page.route_web_socket("**/live?*", lambda socket: socket.send(json.dumps(state)))

    page = phone.open(f"/t/{table['id']}")
    phone.button("Check the dice").click()
    expect(page.locator(".verdict")).to_have_text("The check failed")
    expect(page.locator(".checks .fails").first).to_have_text(complaint)
