"""The app as a player meets it, from a plain host and from a Kockice server."""

import gzip
import re

from playwright.sync_api import expect
from pypdf import PdfReader
from support.app import PATH, begin, hosted, is_saved
from support.at_table import READY_TO_THROW, choose_game, enter, open_menu, play_turn, ranking
from support.browser import LOST_CONNECTION, Device, Profile, offer_own_games
from support.crowd import wait_until
from support.server import Server

from kockice import read_record


def clear_saved_app(page):
    """As another app on the same host might. The next visit saves it again."""
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.reload()
    wait_until(lambda: page.evaluate("caches.match('runtime/paper.zip').then(Boolean)"))


def download(phone, name):
    with phone.page.expect_download() as saving:
        phone.button(name).click()
    return saving.value.path()


def test_a_server_offers_it_with_its_true_size_and_at_most_12_mb(device, site):
    files = [file for file in site.rglob("*") if file.is_file() and file.name != "calls"]
    megabytes = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6
    visitor = device(service_workers="allow")
    asked = []
    visitor.context.on("request", lambda request: asked.append(request.url))
    offer = visitor.open().get_by_role("link", name="Play with no connection").inner_text()
    assert int(re.search(r"(\d+) MB", offer)[1]) == round(megabytes)
    assert megabytes <= 12
    assert visitor.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert not [url for url in asked if "/pad/" in url or "/engine/" in url]


def test_the_computer_and_the_coach_after_a_restart_with_no_network(browser, site, tmp_path):
    profile = Profile(browser, tmp_path / "profile")
    with hosted(site) as url:
        at_home = Device(profile, url, service_workers="allow")
        is_saved(at_home.open(PATH))
        at_home.check_access()
        clear_saved_app(at_home.page)
        at_home.context.close()

    phone, written = Device(profile, url, service_workers="allow", offline=True), {}
    page = phone.open(PATH)
    choose_game(page, "Short")
    page.get_by_label("Name of player 1").fill("Ana")
    phone.button("Play").click()
    play_turn(page, written)
    page.reload()
    while play_turn(page, written):
        pass
    results = {name: total for _, name, total in ranking(page)}
    assert (results["Ana"], len(written)) == (sum(written.values()), 3)
    open_menu(page)
    assert read_record(download(phone, "Download the record").read_bytes()).totals == results
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Review").click()
    expect(page.locator("[data-part=total] dd")).to_have_text(list(map(str, results.values())))

    page.go_back()
    phone.button("Rules").click()
    assert "Ana" in PdfReader(download(phone, "Sheet to print (PDF)")).pages[0].extract_text()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Back").click()
    page.evaluate("localStorage.removeItem('kockice:pad-choices')")  # Three boxes make no puzzle.
    for link, shown in [
        ("Puzzle of the day", ".sheet"),
        ("Strategy", ".handout"),
        ("Analysis board", ".sheet"),
        ("My games", ".played li"),
    ]:
        page.get_by_role("link", name=link).click()
        page.wait_for_selector(shown)
        links = page.locator("a").evaluate_all("links => links.map(link => link.pathname)")
        assert set(links) == {PATH}
        page.get_by_role("link", name="Back").click()
    assert phone.faults == []
    phone.context.close()


def test_the_last_sheet_is_drawn_before_the_engine_and_a_tap_meanwhile_counts(app):
    page, held = app.page, []
    app.button("Play").click()
    page.wait_for_selector(READY_TO_THROW)
    app.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    page.reload()
    page.click(READY_TO_THROW)
    wait_until(lambda: page.wait_for_timeout(20) or held)
    expect(page.locator("td .offer")).to_have_count(0)
    app.context.unroute("**/pyodide.asm.wasm")
    expect(page.locator(".status, .result").first).to_contain_text(re.compile("1 of 3|on the spot"))


def test_a_servers_app_stands_in_for_it_and_later_hands_a_game_over(device, tmp_path):
    server = Server(tmp_path)
    offer_own_games(server)
    with server:
        phone = device(server.url, service_workers="allow")
        phone.expect_error(LOST_CONNECTION)
        page = phone.open()
        page.get_by_role("link", name="Play with no connection").click()
        is_saved(page)
        server.kill()
        phone.open()
        expect(page.get_by_role("alert")).to_contain_text("Meanwhile you can play here")
        begin(phone, "General", "Ana", "Bojan")
        enter(page, "sixes", 18)
        phone.button("Tap in the dice").click()
        page.get_by_label("These dice were served").check()
        for _ in range(5):
            page.locator(".faces").get_by_role("button", name="4").click()
        page.wait_for_selector(".big-general")
        game = page.url

        server.start()
        expect(phone.open().locator(".tiles")).to_be_visible()
        expect(page.locator(".unfinished")).to_have_count(0)
        page.goto(game)
        for points in (24, 30):
            enter(page, "sixes", points)
            page.get_by_role("button", name="Keep score for these players").click()
            if points == 30:
                phone.button("Ana and Bojan").click()
            expect(page.locator(".careers [data-figure=games] dd")).to_have_text(["1", "1"])
            expect(page.locator("main")).to_contain_text(str(points))
            page.go_back()
