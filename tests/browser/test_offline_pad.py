"""The pad that needs no server, from a plain host and from a Kockice server."""

import gzip
import json
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect
from support.at_table import cell, confirm, enter, open_menu, ranking
from support.browser import LOST_CONNECTION, OWN_GAMES, Device, Profile, offer_own_games
from support.crowd import wait_until
from support.games import ROOT
from support.server import Server

from kockice.terminal.app import main
from kockice.words.catalogue import messages

PATH = "/family/dice/"
SAMPLE = ROOT / "tests/formats/2/pad.json"
BOXES = {"ones": (3, "crossed out"), "sixes": (18, "crossed out"), "chance": (22, 5)}
STORE = """stores => new Promise(done => {
    const opening = indexedDB.open("kockice-pad", 1);
    opening.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, {keyPath: "id"});
            if (name === "games") store.createIndex("moved", "moved");
            rows.forEach(row => store.put(row));
        }
    };
    opening.onsuccess = () => done(opening.result.close());
})"""
FILL_UP = """() => { IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
} }"""


class Quiet(SimpleHTTPRequestHandler):
    def send_error(self, code, *why):
        """A whole browser asks for an icon of the host's own pages."""
        super().send_error(204 if self.path == "/favicon.ico" else code, *why)

    def log_message(self, *_):
        pass


@contextmanager
def hosted(root):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=root)) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}"
        host.shutdown()


def write_pad(folder):
    """With the games of the tests' servers, so that all share what the first has compiled."""
    assert main(["pad", *map(str, OWN_GAMES), "-o", str(folder)]) == 0


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    write_pad(f"{root}{PATH}")
    return root


@pytest.fixture
def phone(device, site):
    with hosted(site) as url:
        yield device(url, service_workers="allow")


def begin(phone, game, *names):
    phone.page.get_by_role("radio", name=game).first.check()
    for number, name in enumerate(names, start=1):
        phone.page.get_by_label(f"Name of player {number}").fill(name)
    phone.button("Play").click()
    phone.page.wait_for_selector(".sheet")


def is_saved(page):
    expect(page.locator(".on-device")).to_contain_text("The pad is saved on this device")


def clear_saved_pad(page):
    """As another app on the same host might. The next visit saves it again."""
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.reload()
    wait_until(lambda: page.evaluate("caches.match('games.json').then(Boolean)"))


def totals(page):
    return expect(page.locator(".total td"))


def test_the_whole_download_is_at_most_300_kb(site):
    files = [file for file in site.rglob("*") if file.is_file()]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 300_000


def test_a_game_after_a_restart_with_no_network(browser, site, tmp_path, capsys):
    profile = Profile(browser, tmp_path / "profile")
    with hosted(site) as url:
        at_home = Device(profile, url, service_workers="allow")
        is_saved(at_home.open(PATH))
        at_home.check_access()
        clear_saved_pad(at_home.page)
        at_home.context.close()

    phone = Device(profile, url, service_workers="allow", offline=True)
    page = phone.open(PATH)
    begin(phone, "Short", "Ana", "Bojan")
    for place, values in BOXES.items():
        for seat, value in enumerate(values):
            enter(page, place, value, seat)
        if place == "sixes":
            page.reload()
    assert ranking(page) == [(1, "Ana", 43), (2, "Bojan", 5)]
    phone.check_access()
    with page.expect_download() as download:
        phone.button("Download the record").click()
    capsys.readouterr()
    assert main(["replay", str(download.value.path()), "--json"]) == 0
    replayed = json.loads(capsys.readouterr().out)
    assert [each["total"] for each in replayed["players"]] == [43, 5]

    phone.button("Next game, same players").click()
    expect(page.locator(".status")).to_have_text("Bojan to play")
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".tally tbody tr")).to_have_text(["Ana11", "Bojan10"])
    phone.button("Language and theme").click()
    page.get_by_label("Српски").check()
    expect(page.locator(".tally h2")).to_have_text("Вечерас")
    assert phone.faults == []
    phone.context.close()


def test_two_tabs_write_one_game(phone):
    page = phone.open(PATH)
    begin(phone, "Jahta", "Ana", "Bojan")
    other = phone.context.new_page()
    other.goto(page.url)
    enter(page, "sixes", 18)
    enter(other, "fives", 10, seat=1)
    for tab in (page, other):
        totals(tab).to_have_text(["18", "10"])
    open_menu(other, "Delete the game")
    confirm(other, "Delete the game")
    expect(page.get_by_role("heading", level=2)).to_have_text("This device has no such game")


def test_house_rules_and_the_rules_to_read(phone):
    page = phone.open(PATH)
    page.get_by_role("radio", name="General").check()
    page.get_by_text("House rules", exact=False).first.click()
    page.get_by_role("spinbutton", name="Full house").fill("500")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 200")
    page.reload()
    page.get_by_text("not allowed").click()
    page.get_by_role("spinbutton", name="Full house").fill("33")
    phone.button("Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("Full house is worth 33")
    page.keyboard.press("Escape")
    page.get_by_label("Name of player 1").fill("Player 2")
    phone.button("Play").click()
    expect(page.get_by_role("alert")).to_contain_text("Two players are called")
    begin(phone, "General", "Ana")
    enter(page, "full-house", "38 served")
    totals(page).to_have_text(["38", "0"])


def test_what_could_not_be_stored_is_not_shown(phone):
    page = phone.open(PATH)
    expect(page.locator(".on-device")).to_contain_text("has not promised to keep these games")
    begin(phone, "Jahta", "Ana", "Bojan")
    page.evaluate(FILL_UP)
    cell(page, "sixes").get_by_role("button").click()
    phone.button("18").click()
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    totals(page).to_have_text(["0", "0"])

    page.add_init_script("Object.defineProperty(window, 'indexedDB', {value: undefined})")
    phone.open(PATH)
    expect(page.get_by_role("alert")).to_contain_text("refuses to store games")


def test_a_new_version_waits_until_the_pad_is_closed(device, site, tmp_path, monkeypatch):
    folder = shutil.copytree(site, tmp_path / "host") / PATH.strip("/")
    with hosted(tmp_path / "host") as url:
        phone = device(url, service_workers="allow")
        page = phone.open(PATH)
        is_saved(page)
        begin(phone, "Jahta", "Ana", "Bojan")
        monkeypatch.setattr(
            "kockice.offline.site.messages",
            lambda tag: messages(tag) | {"page-total": "page-total = Sum\n"},
        )
        write_pad(folder)
        page.evaluate("async () => (await navigator.serviceWorker.ready).update()")
        wait_until(
            lambda: page.evaluate("async () => !!(await navigator.serviceWorker.ready).waiting")
        )
        page.reload()
        enter(page, "sixes", 18)
        expect(page.locator(".total th")).to_have_text("Total")

        game = page.url
        page.goto(f"{url}/family/")
        wait_until(lambda: len(page.evaluate("caches.keys()")) == 1)
        page.goto(game)
        expect(page.locator(".total th")).to_have_text("Sum")
        totals(page).to_have_text(["18", "0"])


def test_games_stored_in_format_2_open(phone):
    page = phone.open("/family/")
    page.evaluate(STORE, json.loads(SAMPLE.read_text("utf-8")))
    phone.open(PATH).get_by_role("link", name="Američki Jamb").click()
    totals(page).to_have_text(["280", "26"])
    phone.button("Undo the last change").click()
    totals(page).to_have_text(["180", "26"])
    page.go_back()
    page.get_by_role("link", name="Ended early").click()
    assert ranking(page) == [(1, "Цвета", 48), (2, "Ana", 3)]


def test_a_servers_page_offers_its_pad_which_later_hands_a_game_over(device, tmp_path):
    server = Server(tmp_path)
    offer_own_games(server)
    with server:
        phone = device(server.url, service_workers="allow")
        phone.expect_error(LOST_CONNECTION)
        page = phone.open()
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        server.kill()
        phone.button("Play").click()
        expect(page.get_by_role("link", name="Keep score with no connection")).to_be_visible()
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("Meanwhile this pad can keep score")
        begin(phone, "General", "Ana", "Bojan")
        enter(page, "sixes", 18)
        phone.button("Big General!").click()
        page.locator(".faces").get_by_role("button", name="4").click()
        page.get_by_role("button", name="Review").click()
        expect(page.get_by_role("alert")).to_contain_text("can’t be reached")

        server.start()
        phone.open().get_by_role("link", name="Games kept with no connection").click()
        page.get_by_role("link", name="on the spot").click()
        for points in (24, 30):
            enter(page, "sixes", points)
            page.get_by_role("button", name="Keep score for these players").click()
            if points == 30:
                phone.button("Ana and Bojan").click()
            expect(page.locator(".careers [data-figure=games] dd")).to_have_text(["1", "1"])
            expect(page.locator("main")).to_contain_text(str(points))
            page.go_back()
        page.get_by_role("button", name="Review").click()
        page.wait_for_url("**/coach/review?shown")
        expect(page.locator("main")).to_contain_text("Bojan")
