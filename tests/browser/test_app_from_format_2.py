"""The pad of format 2, as it was released, becomes the app and keeps its games."""

import json
import random
import shutil
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from support.app import PATH, ask, hosted, is_saved, totals
from support.at_table import enter, ranking
from support.crowd import wait_until
from support.games import ROOT
from support.server import Server
from support.writer import Writer

FORMAT = ROOT / "tests/formats/2"
STORE = """async stores => {
    const opening = indexedDB.open("kockice-pad", 1);
    await new Promise(done => (opening.onsuccess = done));
    const all = opening.result.transaction(Object.keys(stores), "readwrite");
    for (const name in stores) stores[name].forEach(row => all.objectStore(name).put(row));
    await new Promise(done => (all.oncomplete = done));
    opening.result.close();
}"""
BEGIN = """async ([folder, id, house]) => {
    const [offer, rules, games, tables, storage] = await Promise.all(
        ["offer", "game/rules", "game/game", "game/table", "storage"].map(
            name => import(`${folder}offline/${name}.js`)));
    const variants = (await offer.loadOffer()).find(([own]) => own.told.en.rules.id === id);
    const layout = rules.agree(variants, house);
    let game = games.newGame(layout, ["Ana", "Bojan"]);
    window.play = ([method, path, body]) => {
        try {
            game = games.after(layout, game, path, {method, body});
        } catch {}
        return tables.tableOf(layout, game);
    };
    window.store = () => storage.addGame({game, variant: layout.variant});
    return [rules.rulesOf(layout), tables.tableOf(layout, game)];
}"""
CASES = [
    ("general", {"full-house": "33"}),
    ("jahtzee", {}),
    ("jahtzee", {"columns": "2", "joker": "free"}),
    ("jamb", {"columns": "announced,called", "dice": "5"}),
    ("short", {}),
]


class OldWriter(Writer):
    def write_again(self, state):
        """That pad took no entry after the end."""


def random_game(page, game, house, seed):
    """Its last state, and the one before if there is a change to undo."""
    rules, state = page.evaluate(BEGIN, [PATH, game, house])
    writer = OldWriter(rules, random.Random(f"{game}{house}{seed}"))
    for _ in range(25 + 40 * seed):
        state = page.evaluate("request => play(request)", writer.next(state))
    page.evaluate("store()")
    undo = ["POST", "/undo", {"version": state["version"]}]
    return state, state["undo"] is not None and page.evaluate("undo => play(undo)", undo)


def sheets(state):
    told = ("name", "boxes", "total", "rank", "resigned")
    players = [{key: player[key] for key in told} for player in state["players"]]
    return players, *(state[key] for key in ("finished", "big_general", "corrections", "erasures"))


@pytest.fixture
def old_host(tmp_path):
    ZipFile(FORMAT / "pad-site.zip").extractall(tmp_path / PATH[1:])
    with hosted(tmp_path) as url:
        yield url


def test_an_installed_pad_updates_by_itself(device, old_host, site, tmp_path):
    phone = device(old_host, service_workers="allow")
    page = phone.open(PATH)
    expect(page.locator(".on-device")).to_contain_text("The pad is saved on this device")
    games = [random_game(page, *case, seed) for case in CASES for seed in range(2)]
    page.evaluate(STORE, json.loads((FORMAT / "pad.json").read_text("utf-8")))
    shutil.copytree(site, tmp_path, dirs_exist_ok=True, copy_function=shutil.copy)
    page.reload()
    wait_until(lambda: page.evaluate("async () => !!(await navigator.serviceWorker.ready).waiting"))
    page.goto("/family/")
    wait_until(lambda: len(page.evaluate("caches.keys()")) == 1)

    is_saved(phone.open(PATH))
    expect(page.locator(".again")).to_contain_text("Real dice")
    for last, before in games:
        state = json.loads(ask(page, "GET", f"/tables/{last['id']}")[1])
        assert sheets(state) == sheets(last)
        if before:
            undone = ask(page, "POST", f"/tables/{last['id']}/undo", {"version": state["version"]})
            assert sheets(json.loads(undone[1])) == sheets(before)
    phone.open(f"{PATH}#/t/5f979d57eb916e88f5d26630cf0463c6")
    totals(page).to_have_text(["280", "26"])
    phone.button("Undo the last change").click()
    enter(page, "ones", 3, seat=1)
    page.reload()
    totals(page).to_have_text(["180", "29"])
    phone.open(f"{PATH}#/t/5894df570b5fffea29ab12dbccb0d5d4")
    assert ranking(page) == [(1, "Цвета", 48), (2, "Ana", 3)]


def test_a_visitor_who_never_opened_the_pad_is_sent_no_app(device, tmp_path):
    """A server's page of format 2 registered the pad's worker for everybody."""
    with Server(tmp_path) as server:
        page = device(server.url, service_workers="allow").open()
        page.evaluate(
            "navigator.serviceWorker.register('/pad/worker.js', {scope: '/'}).then(() => {})"
        )
        wait_until(lambda: not page.evaluate("navigator.serviceWorker.getRegistrations()"))
        assert page.evaluate("caches.keys()") == []
