"""One whole game and its review, in the engines of the phones that are not Chromium's."""

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from support.at_table import READY_TO_THROW
from support.browser import make_table, state_of
from support.other_browsers import firefox, webkit

HEIGHTS = "return [...document.querySelectorAll(arguments[0])].map(each => each.offsetHeight)"


def found(browser, selector):
    waiting = WebDriverWait(browser, 30, 0.05, [StaleElementReferenceException])
    return waiting.until(lambda _: browser.find_elements(By.CSS_SELECTOR, selector))


def tap(browser, selector):
    found(browser, selector)[0].click()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_whole_game_and_its_review(server, launch):
    with launch() as browser:
        browser.set_window_size(500, 900)
        browser.get(server.url)
        tap(browser, "input[value=short]")
        tap(browser, ".begin button")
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
        totals = [int(total.text) for total in found(browser, ".ranking .total")]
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
