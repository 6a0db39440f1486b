import pytest
from playwright.sync_api import sync_playwright
from support.app import PATH, hosted, write_app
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
    assert not faults, "\n".join(faults)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A host's folder, with the app at a path of its own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KOCKICE_PACE", "0")
        write_app(root := tmp_path_factory.mktemp("host"))
    return root


@pytest.fixture
def app(device, site):
    """A phone that has the app's first page open."""
    with hosted(site) as url:
        phone = device(url)
        phone.open(PATH)
        yield phone
