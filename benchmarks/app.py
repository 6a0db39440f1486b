"""The app in Chromium, installed and offline, beside Pyodide, a server and the native solver.

    python benchmarks/app.py [launch|moves|solving|hint]...

It needs the tests' packages, and npm, which fetches Pyodide as it is shipped.
"""

# ruff: noqa: E402
import gzip
import json
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Page, sync_playwright

sys.path[:0] = [str(Path(__file__).parents[1] / folder) for folder in ("tests", "runtime")]

from libraries import fetch_pyodide
from support import browser
from support.app import PATH, hosted, is_saved, run_python, write_app
from support.at_table import READY_TO_THROW
from support.server import Server

from kockice import load_rules
from kockice.solver.evaluators import evaluator_of

ROUNDS = 5
OFFERS = "td:not([data-place$=announced]) button:has(.offer)"
BARE = """() => new Promise(done => {
    const began = performance.now(), url = `${location.origin}/package/pyodide.mjs`;
    const code = `import {loadPyodide} from "${url}"; await loadPyodide(); postMessage(0);`;
    const script = URL.createObjectURL(new Blob([code], {type: "text/javascript"}));
    new Worker(script, {type: "module"}).onmessage = () => done(performance.now() - began);
})"""
SHOWN = """window.shown = (selector) => new Promise((done, fail) => {
    setTimeout(fail, 20_000, selector);
    const look = () => document.querySelector(selector) && done(performance.now());
    const all = {subtree: true, childList: true, attributes: true};
    new MutationObserver(look).observe(document, all);
    look();
});"""
LAUNCH = f"""window.launch = (async () => {{
    const drawn = await shown("{READY_TO_THROW}");
    document.querySelector("{READY_TO_THROW}").click();
    return [drawn, await shown("td button .offer")];
}})();"""
TURN = f"""async () => {{
    const timed = async (tapped, awaited) => {{
        await new Promise(done => setTimeout(done, 150));
        pause();
        const began = performance.now();
        tapped().click();
        return (await shown(awaited)) - began;
    }};
    const offers = () => [...document.querySelectorAll("{OFFERS}")];
    const best = () => offers().find(offer => parseInt(offer.innerText));
    const throwing = () => document.querySelector("{READY_TO_THROW}");
    const thrown = await timed(throwing, "td button .offer");
    return best() ? [thrown, await timed(best, ".sheet:not(:has(button .offer))")] : null;
}}"""
SOLVE = """
from kockice import load_rules
from kockice.solver.evaluators import evaluator_of
solve = evaluator_of(load_rules("jatzi")).solve
sorted(solve(lambda _: None, fresh=True).seconds for _ in range(3))[1]
"""


class Trial:
    def __init__(self, chromium: object, folder: Path) -> None:
        self.folder, self._profile = folder, browser.Profile(chromium, folder / "profile")
        with hosted(folder) as self.url, self.launched() as page:
            page.goto(PATH)
            is_saved(page)

    @contextmanager
    def launched(self, url: str | None = None) -> Iterator[Page]:
        """A new run of the browser. Unless told, the app's host is gone."""
        device = browser.Device(self._profile, url or self.url, service_workers="allow")
        device.context.add_init_script(SHOWN)
        try:
            yield device.page
        finally:
            device.context.close()


def begin(page: Page, home: str, game: str, hints: bool = False, **house: str) -> None:
    choices = {"game": game, "house": {game: house}, "seats": [{"name": "Ana"}], "hints": hints}
    for name in ("kockice:choices", "kockice:pad-choices"):
        page.add_init_script(f"localStorage.setItem({name!r}, {json.dumps(choices)!r})")
    page.goto(home)
    page.click(".again .primary")
    page.wait_for_selector(READY_TO_THROW)


def first_hint(page: Page) -> float:
    began = time.perf_counter()
    page.click(READY_TO_THROW)
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Hint").wait_for(state="detached")
    return time.perf_counter() - began


def write_any(page: Page) -> None:
    page.locator(OFFERS, has_not_text=re.compile(r"^\s*0")).first.click()


def moves(page: Page, turns: int = 12) -> float:
    times: list[float] = []
    while len(times) < 2 * turns and (turn := page.evaluate(TURN)):
        times += turn
    return median(times)


def megabytes() -> float:
    """The footprint of the page's process with its workers: all that no file stands behind."""
    sizes = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                sizes.append(sum(part.anonymous for part in process.memory_maps()))
    return max(sizes) / 1e6


def show(what: str, ours: float, baseline: float, unit: str = "ms") -> None:
    print(f"{what}: {ours:.3g} {unit} beside {baseline:.3g} {unit}, {ours / baseline:.2f} times")


def launch(trial: Trial) -> None:
    fetch_pyodide(trial.folder)
    times = []
    for _ in range(ROUNDS):
        with trial.launched() as page:
            begin(page, PATH, "jamb")
            game = page.url
        with trial.launched() as page:
            page.add_init_script(LAUNCH)
            page.goto(game)
            drawn, thrown = page.evaluate("launch")
        with hosted(trial.folder) as url, trial.launched(url) as page:
            page.goto("/package/")
            times.append((drawn, thrown, page.evaluate(BARE)))
    drawn, thrown, bare = map(median, zip(*times, strict=True))
    show("The last sheet is drawn, beside Pyodide's bare start", drawn, bare)
    show("The first throw, likewise", thrown, bare)


def move_times(trial: Trial) -> None:
    with Server(trial.folder) as server, trial.launched(server.url) as page:
        begin(page, "/", "jamb")
        served = moves(page)
    with trial.launched() as page:
        begin(page, PATH, "jamb")
        show("A move, beside a server", moves(page), served)
    with trial.launched() as page:
        begin(page, PATH, "jamb", hints=True, columns="down,free,up,announced,served")
        first_hint(page)
        write_any(page)
        page.wait_for_timeout(5000)
        assert len(page.workers) == 3, "The study's worker is learning."
        show("A move while a sheet is learned", moves(page), served)
        learning, began = megabytes(), time.perf_counter()
        while len(page.workers) > 2:
            page.wait_for_timeout(1000)
        print(f"Its worker ended after {time.perf_counter() - began:.0f} s more.")
        for _ in range(10):
            first_hint(page)
            write_any(page)
        print(f"Memory with hints: {megabytes():.0f} MB, and {learning:.0f} MB while learning")


def solving(trial: Trial) -> None:
    solve = evaluator_of(load_rules("jatzi")).solve
    with hosted(trial.folder) as url, trial.launched(url) as page:
        page.goto("/")
        times = [
            (
                run_python(page, trial.folder, SOLVE),
                median(solve(lambda _: None, fresh=True).seconds for _ in range(3)),
            )
            for _ in range(3)
        ]
    show("Solving Jatzi, beside native", *map(median, zip(*times, strict=True)), "s")


def hint(trial: Trial) -> None:
    times = []
    for fourth in ("served", "maximum", "last"):
        columns = f"down,free,up,{fourth}"
        with Server(trial.folder) as server, trial.launched(server.url) as page:
            begin(page, "/", "jamb", hints=True, columns=columns)
            served = first_hint(page)
        with trial.launched() as page:
            begin(page, PATH, "jamb", hints=True, columns=columns)
            times.append((first_hint(page), served))
    show(
        "The first hint on a new sheet, beside a server",
        *map(median, zip(*times, strict=True)),
        "s",
    )


if __name__ == "__main__":
    parts = {"launch": launch, "moves": move_times, "solving": solving, "hint": hint}
    browser.FLAGS.remove(browser.UNOPTIMISED)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        os.environ["KOCKICE_HOME"] = scratch
        write_app(scratch)
        files = [file for file in Path(scratch + PATH).rglob("*") if file.is_file()]
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
        print(f"The download under gzip: {size / 1e6:.1f} MB")
        for part in sys.argv[1:] or parts:
            shutil.rmtree(Path(scratch, "profile"), ignore_errors=True)
            parts[part](Trial(browser.launch(playwright), Path(scratch)))
