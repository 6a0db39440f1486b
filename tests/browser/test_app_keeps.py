"""The app loses nothing: to a second tab, a killed worker, a full storage or an update."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from support.app import PATH, ask, begin, hosted, is_saved, totals, write_app
from support.at_table import cell, confirm, enter, open_menu
from support.browser import LOST_CONNECTION
from support.crowd import wait_until
from support.games import ROOT

from kockice.words.catalogue import catalogue

SAVED = ROOT / "tests/formats/3/device.json"
FILL_UP = """() => { IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
} }"""
AT_ONCE = """async ([folder, url, body]) => {
    const {answer} = await import(`${folder}engine/engine.js`);
    const write = async () => (await answer(url, {method: "POST", body})).status;
    return Promise.all([write(), write()]);
}"""
SLOW_WORK = "async folder => (await import(`${folder}shell/slow-work.js`)).slowWork.value"
SHELVED = """async folder => {
    const shelf = await (await import(`${folder}engine/shelf.js`)).shelved("");
    return [...shelf].map(([name, content]) => [name.split("/")[0], content.size]);
}"""


def bring_in(phone, content):
    file = {"name": "saved.json", "mimeType": "application/json", "buffer": content}
    with phone.page.expect_file_chooser() as choosing:
        phone.button("Bring in a saved file").click()
    choosing.value.set_files(file)
    return expect(phone.page.locator(".on-device"))


def saved_by(phone):
    with phone.open(PATH).expect_download() as saving:
        phone.button("Save everything to a file").click()
    return saving.value.path().read_bytes()


def test_two_tabs_and_a_killed_worker_write_one_game(app):
    page = app.page
    begin(app, "Jahta", "Ana", "Bojan")
    other = app.context.new_page()
    other.goto(page.url)
    enter(page, "sixes", 18)
    page.workers[0].evaluate("setTimeout(() => close())")
    enter(other, "fives", 10, seat=1)
    enter(page, "ones", 2)
    moves = f"/api/tables/{page.url.rpartition('/')[2]}/moves?lang=en"
    write = json.dumps({"version": 3, "seat": 1, "box": "twos", "points": 4})
    assert sorted(page.evaluate(AT_ONCE, [PATH, moves, write])) == [200, 409]
    for tab in (page, other):
        totals(tab).to_have_text(["20", "14"])
    open_menu(other, "Delete the table")
    confirm(other, "Delete the table")
    expect(page.get_by_role("heading", level=2)).to_contain_text("no such table")
    assert json.loads(saved_by(app))["tables"] == []


def test_what_could_not_be_stored_is_not_shown(app):
    page = app.page
    expect(page.locator(".on-device")).to_contain_text("has not promised to keep your games")
    begin(app, "Jahta", "Ana", "Bojan")
    page.evaluate(FILL_UP)
    cell(page, "sixes").get_by_role("button").click()
    app.button("18").click()
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    totals(page).to_have_text(["0", "0"])
    page.reload()
    enter(page, "sixes", 24)
    totals(page).to_have_text(["24", "0"])

    page.add_init_script("Object.defineProperty(window, 'indexedDB', {value: undefined})")
    page.goto("/")
    expect(app.open(PATH).get_by_role("alert").first).to_contain_text("refuses to store games")


@pytest.mark.parametrize(
    ("file", "instead", "said"),
    [
        ("runtime/pyodide.asm.wasm", "cut short", "did not arrive whole"),
        ("runtime/python.zip", "cut short", "did not arrive whole"),
        ("engine/release.js", "WebAssembly.compile = () => Promise.reject();", "can’t run"),
    ],
)
def test_an_engine_that_cannot_start_says_why(device, site, file, instead, said):
    own = (site / PATH[1:] / file).read_bytes()
    body = own[:1000] if instead == "cut short" else own + instead.encode()
    with hosted(site) as url:
        phone = device(url)
        phone.expect_error(f"{LOST_CONNECTION}|integrity|Trouble|standard library")
        phone.context.route(
            f"**/{file}", lambda route: route.fulfill(body=body, content_type="text/javascript")
        )
        expect(phone.open(PATH).get_by_role("alert")).to_contain_text(said)


def test_a_new_version_waits_until_the_app_is_closed(device, site, tmp_path, monkeypatch):
    shutil.copytree(site, tmp_path / "host")
    with hosted(tmp_path / "host") as url:
        phone = device(url, service_workers="allow")
        is_saved(page := phone.open(PATH))
        begin(phone, "Jahta", "Ana", "Bojan")
        monkeypatch.setattr(
            "kockice.offline.site.catalogue",
            lambda *which: catalogue(*which).replace("page-total = Total", "page-total = Sum"),
        )
        write_app(tmp_path / "host")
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
        assert [name for name, _ in page.evaluate(SHELVED, PATH)].count("snapshots") == 1


def test_learning_goes_on_after_the_app_was_closed(app):
    house = {"columns": "down,free,served"}
    ask(app.page, "POST", "/advice", {"game": "jamb", "rules": house, "dice": "123456", "throw": 1})
    assert "odds" not in dict(app.page.evaluate(SHELVED, PATH))
    app.page.reload()
    wait_until(lambda: "odds" in dict(app.page.evaluate(SHELVED, PATH)))


def test_solved_tables_are_bounded(app):
    app.page.evaluate(
        """async folder => {
            const {keep} = await import(`${folder}engine/shelf.js`);
            const table = new Blob([new Uint8Array(40e6)]);
            for (const name of "abcde") await keep(`points/${name}`, table);
        }""",
        PATH,
    )
    app.page.reload()
    assert 40e6 <= sum(size for _, size in app.page.evaluate(SHELVED, PATH)) <= 128 << 20


def test_a_saved_file_brings_everything_to_another_phone(app, device):
    bring_in(app, SAVED.read_bytes()[:-9]).to_contain_text("or it was cut short")
    bring_in(app, SAVED.read_bytes()).to_contain_text("3 games were brought in")
    bring_in(app, SAVED.read_text("utf-8").encode("utf-16")).to_contain_text("had all of those")
    app.page.get_by_role("link", name="My games").click()
    expect(app.page.locator(".played .totals")).to_have_text(["Ana 43Bojan 5"])

    other = device(app.url)
    other.open(PATH)
    bring_in(other, saved_by(app)).to_contain_text("3 games")
    for phone, points in ((app, 5), (other, 10)):
        phone.page.get_by_role("link", name="Američki Jamb · round").click()
        totals(phone.page).to_have_text(["280", "26"])
        enter(phone.page, "fives", points, seat=1)
    app.open(PATH)
    bring_in(app, saved_by(other)).to_contain_text("One game was brought in")
    for total in (31, 36):
        expect(app.page.locator(".unfinished")).to_contain_text(f"Bojan: {total}")

    other.page.get_by_role("link", name="Američki Jamb · round").click()
    totals(other.page).to_have_text(["280", "36"])
    enter(other.page, "fours", 4, seat=1)
    further = json.loads(saved_by(other))
    bring_in(app, json.dumps(further).encode()).to_contain_text("One game was brought in")
    assert len(json.loads(saved_by(app))["tables"]) == 4

    for table in further["tables"]:
        table["log"] += '[{"box":"th'
    bring_in(app, json.dumps(further).encode()).to_contain_text("3 games")
    logs = [table["log"] for table in json.loads(saved_by(app))["tables"]]
    assert sum(log.endswith("\n") for log in logs) == 4


def test_work_that_was_given_up_leaves_no_progress_behind(app):
    page = app.open(f"{PATH}#/coach/guide?game=jamb&rule=columns=down,free,served")
    page.wait_for_selector(".working progress", timeout=90_000)
    page.evaluate("location.hash = '#/coach/puzzle?game=general'")
    page.wait_for_selector("#asked")
    assert page.evaluate(SLOW_WORK, PATH) is None
    assert "odds" not in dict(page.evaluate(SHELVED, PATH))
