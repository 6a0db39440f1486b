import pytest
from playwright.sync_api import sync_playwright
from support.browser import Device, launch, offer_own_games
from support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("page")) as running:
        offer_own_games(running)
        yield running


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def device(browser, server):
    """Makes browsers with nothing remembered. Any fault in one of them fails the test."""
    devices = []

    def make(url=server.url, **options):
        devices.append(Device(browser, url, **options))
        return devices[-1]

    yield make
    faults = [fault for made in devices for fault in made.faults]
    for made in devices:
        made.context.close()
    assert not faults
