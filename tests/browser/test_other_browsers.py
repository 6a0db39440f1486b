"""A whole game and its review in the other phones' engines, with a server and in the app."""

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from support.app import PATH, hosted
from support.at_table import READY_TO_THROW
from support.browser import make_table, state_of
from support.other_browsers import firefox, webkit

HEIGHTS = "return [...document.querySelectorAll(arguments[0])].map(each => each.offsetHeight)"


def found(browser, selector):
    waiting = WebDriverWait(browser, 30, 0.05, [StaleElementReferenceException])
    return waiting.until(lambda _: browser.find_elements(By.CSS_SELECTOR, selector))


def tap(browser, selector):
    found(browser, selector)[0].click()


def play(browser):
    """Against the computer, from the first page. Gives the totals, highest first."""
    # Tiles move while the page loads, and Selenium doesn't wait for them to stand still.
    found(browser, "a[href$='game=short']")[0].send_keys(Keys.ENTER)
    tap(browser, ".new-table:not(:has([aria-busy=true])) .begin button")
    for _ in range(3):
        tap(browser, READY_TO_THROW)
        offers = found(browser, "td button:has(.offer)")
        best = max(offers, key=lambda offer: int(offer.text))
        crossing_out = best.text == "0"
        box = best.find_element(By.XPATH, "..").get_attribute("data-place")
        best.click()
        if crossing_out:
            found(browser, "dialog .primary")[0].send_keys(Keys.ENTER)
        found(browser, f"td[data-seat='0'][data-place='{box}'] :is(.written, .stroke)")
    return [int(total.text) for total in found(browser, ".ranking .total")]


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_whole_game_and_its_review(server, launch):
    with launch() as browser:
        browser.set_window_size(500, 900)
        browser.get(server.url)
        totals = play(browser)
        players = state_of(server, {"id": browser.current_url.rpartition("/")[2]})["players"]
        assert totals == sorted((player["total"] for player in players), reverse=True)

        tap(browser, "a[href$='/review']")
        assert [int(each.text) for each in found(browser, "[data-part=total] dd")] == totals
        assert len(found(browser, ".graph polyline")) == 2

        pad = make_table(server, "jatzi", "Ana", "Bojan", dice="real")
        browser.get(f"{server.url}/t/{pad['id']}")
        found(browser, ".at-table .flat")
        rows = browser.execute_script(HEIGHTS, ".sheet tbody tr")
        assert max(rows) - min(rows) <= 2


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_the_app_with_its_host_gone(site, launch):
    """These drivers keep no profile over a restart, so the page alone is opened anew."""
    with launch() as browser:
        browser.set_window_size(500, 900)
        with hosted(site) as url:
            browser.get(url + PATH)
            status = found(browser, ".on-device [role=status]")[0]
            WebDriverWait(browser, 90, 0.1).until(lambda _: "Saving" not in status.text)
            assert "is saved on this device" in status.text
            browser.get(f"{url}/family/")
        browser.get(url + PATH)
        totals = play(browser)
        tap(browser, "a[href$='/review']")
        assert [int(each.text) for each in found(browser, "[data-part=total] dd")] == totals
