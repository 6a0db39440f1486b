"""The page's check must notice a server that cheats, so here its answers are forged."""

import copy
import hashlib
import json

from playwright.sync_api import expect
from support.at_table import READY_TO_THROW, join, open_menu, throw
from support.browser import call, make_table, play_turns, state_of


def with_another_throw(fairness):
    dice = fairness["turns"][3]["throws"][0]
    dice[:] = [1] * 5 if dice != [1] * 5 else [2] * 5


def with_another_seed_and_its_fingerprint(fairness):
    fairness["seed"] = "0" * 64
    fairness["commitment"] = hashlib.sha256(fairness["seed"].encode()).hexdigest()


def without_the_players_salts(fairness):
    fairness["salts"] = []


def with_a_salt_of_the_servers(turn):
    return lambda fairness: fairness["salts"].append({"turn": turn, "salt": "0" * 32})


FORGERIES = [
    (with_a_salt_of_the_servers(0), "Something was mixed in that no player gave."),
    (with_a_salt_of_the_servers(11), "Something was mixed in that no player gave."),
    (with_another_throw, "Some throws don’t follow from the seed."),
    (with_another_seed_and_its_fingerprint, "The seed is not the one that was promised."),
    (without_the_players_salts, "This browser’s randomness was left out."),
]


def test_forged_dice_fail_the_check(device, server):
    table = make_table(server, "jahta", "Ana")
    phone, sockets = device(), []
    phone.page.route_web_socket(
        "**/live?*", lambda socket: sockets.append(socket) or socket.connect_to_server()
    )
    page = phone.sit(table)
    throw(page)
    page.wait_for_selector(READY_TO_THROW)
    honest = play_turns(server, table)
    page.wait_for_selector(".result")
    open_menu(page, "Are the dice fair?")

    for forge, complaint in FORGERIES:
        expect(page.locator(".seal")).to_have_text("The dice were fair")
        forged = copy.deepcopy(honest)
        forge(forged["fairness"])
        sockets[-1].send(json.dumps(forged))
        expect(page.locator(".seal")).to_have_text("The check failed")
        expect(page.locator(".checks .fails").first).to_have_text(complaint)
        sockets[-1].send(json.dumps(honest))


def test_fair_dice_pass_when_the_first_player_resigns_before_throwing(device, server):
    table = make_table(server, "jahta", "Ana", {"bot": "casual"}, {"open": True})
    friend = device()
    page = join(friend, table, "Bojan")
    path = f"/tables/{table['id']}"
    version = state_of(server, table)["version"]
    call(server, f"{path}/resign", {"version": version, "seat": 0}, table["key"])
    throw(page)
    call(server, f"{path}/end", {"version": state_of(server, table)["version"]}, table["key"])
    page.wait_for_selector(".result")
    open_menu(page, "Are the dice fair?")
    expect(page.locator(".seal")).to_have_text("The dice were fair")
    assert call(server, f"{path}/verification")["fair"]
