"""A person's browser, which notes everything that goes wrong in it."""

import re
import shutil

import httpx
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support.games import CASES, EXAMPLES
from support.missing import missing

OWN_GAMES = CASES / "short.toml", EXAMPLES / "twelve-box-yacht.toml"
SMALL_PHONE, PHONE, DESKTOP = (360, 640), (390, 844), (1280, 800)
HOME_NETWORK_NAME = "dice.test"
LOST_CONNECTION = r"net::ERR_|WebSocket connection to"

_PATIENCE_MS = 30_000
UNOPTIMISED = "--js-flags=--no-opt --no-maglev"
"""No page of a test lives long enough to repay optimising."""
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--font-render-hinting=none",  # As on a phone. Hinting rounds each letter's width.
    UNOPTIMISED,
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_USUAL = {"locale": "en-GB", "reduced_motion": "reduce", "service_workers": "block"}
_DELIBERATE = """{
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let lead = 0;
    window.pause = () => (lead += 1000);
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return (this.told ??= real.call(this) + lead); },
    });
    const isSingle = ({detail, sourceCapabilities: by}) => detail === 1 && !by?.firesTouchEvents;
    addEventListener("mousedown", (press) => isSingle(press) && pause(), true);
    addEventListener("keydown", pause, true);
    addEventListener("click", (click) => click.timeStamp, true);
}"""
"""To the page, a second passes before each click and key. Only `dblclick` and taps are hasty."""

expect.set_options(timeout=_PATIENCE_MS)


def launch(playwright):
    return playwright.chromium.launch(executable_path=_chromium(), args=FLAGS)


class Profile:
    """For a Device, in place of a browser: one whose data outlasts it, in a folder."""

    def __init__(self, browser, folder):
        self._type, self._folder = browser.browser_type, folder

    def new_context(self, **options):
        return self._type.launch_persistent_context(
            self._folder, executable_path=_chromium(), args=FLAGS, **options
        )


def _chromium():
    """The headless shell comes first: it opens a page with half the work of the whole browser."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        missing("The browser tests need Chromium on PATH.")
    return path


class Device:
    """Options are those of Playwright's `new_context`, such as `locale` and `color_scheme`."""

    def __init__(self, browser, url, size=PHONE, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = _USUAL | options
        self.url = url
        self.context = browser.new_context(base_url=url, viewport=viewport, **options)
        self.context.set_default_timeout(_PATIENCE_MS)
        self.context.add_init_script(_DELIBERATE)
        self.page = self.context.new_page()
        self._faults, self._expected = [], []
        self.page.on("console", self._note_message)
        self.page.on("pageerror", lambda error: self._faults.append(error.stack or error.message))
        self.page.on("requestfailed", self._note_request)

    @property
    def faults(self):
        """Console errors, CSP violations, uncaught exceptions and requests to other hosts."""
        return [
            fault
            for fault in self._faults
            if not any(re.search(pattern, fault) for pattern in self._expected)
        ]

    def expect_error(self, pattern):
        """Chromium logs every refused request, as in "status of 422"."""
        self._expected.append(pattern)

    def open(self, path="/"):
        self.page.goto(path)
        return self.page

    def sit(self, table):
        """At a table from `make_table`, with its creator's key."""
        return self.open(f"/t/{table['id']}#key={table['key']}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def check_access(self):
        """No axe violation, and nothing wider than the screen."""
        axe = Axe("") if self.page.evaluate("'axe' in window") else Axe()
        found = axe.run(self.page, options={"resultTypes": ["violations"]})
        assert not found.violations_count, found.generate_report()
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def _note_message(self, message):
        if message.type == "error":
            self._faults.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        """The browser knows no other host, so any request to one fails."""
        if not request.url.startswith((self.url, "data:", "blob:")):
            self._faults.append(f"A request to another host: {request.url}")


def offer_own_games(server):
    for rule_file in OWN_GAMES:
        shutil.copy(rule_file, server.rules_folder)


def call(server, path, body=None, key=None, method="POST"):
    """The API's answer to a GET, or to a POST of `body`."""
    answer = httpx.request(
        "GET" if body is None else method,
        f"{server.url}/api{path}",
        json=body,
        headers={"Authorization": f"Bearer {key}"} if key else {},
        trust_env=False,
        verify=False,  # Plain http, and loading certificates takes longer than the request.
        timeout=60,
    )
    assert answer.is_success, answer.text
    return answer.json() if answer.content else None


def make_table(server, game, *seats, **agreed):
    """Seats are names or as in the API. Gives the table's `id` and `key`."""
    seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
    return call(server, "/tables", {"game": game, "seats": seats, **agreed})


def state_of(server, table):
    return call(server, f"/tables/{table['id']}")


def move(server, table, **body):
    body["version"] = state_of(server, table)["version"]
    return call(server, f"/tables/{table['id']}/moves", body, table["key"])


def play_turns(server, table, turns=None):
    """Behind the page's back, to the end unless told: one throw, then the box that brings most."""
    state, path = state_of(server, table), f"/tables/{table['id']}/moves"
    rules = call(server, f"/tables/{table['id']}/rules") if state["dice"] == "real" else None
    while not state["finished"] and turns != 0:
        if state["options"]:
            body = {"box": max(state["options"], key=lambda option: option["points"])["box"]}
        elif state["dice"] == "real":
            body = _middling_entry(state, rules)
        else:
            body = {"keep": []}
        state = call(server, path, {"version": state["version"], **body}, table["key"])
        if turns and "box" in body:
            turns -= 1
    return state


def _middling_entry(state, rules):
    """On a score pad: the first box that is due, with the middle one of its values."""
    player = state["players"][state["turn"]["seat"]]
    boxes = {place: box for box in rules["boxes"] for place in box["places"]}
    due = (place for place in boxes if place not in [*player["boxes"], *player["early"]])
    place = state["turn"]["called"] or next(due)
    usual = [value["points"] for value in boxes[place]["values"]]
    values = boxes[place]["only"].get(place) or usual
    return {"box": place, "points": values[len(values) // 2]}
