"""The app on a plain host, and its engine as the page asks it."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect
from support.at_table import choose_game
from support.browser import OWN_GAMES

from kockice.terminal.app import main

PATH = "/family/dice/"
_ASK = """async ([folder, method, path, body]) => {
    const {answer} = await import(`${folder}engine/engine.js`);
    const url = `/api${path}${path.includes("?") ? "&" : "?"}lang=en`;
    const answered = await answer(url, {method, body: body ? JSON.stringify(body) : undefined});
    return [answered.status, await answered.text()];
}"""

_TRIAL = """import {startPython} from "./python.js";
import {compilePython, download} from "./runtime.js";
self.download = download;
onmessage = async ({data: code}) => {
    try {
        const python = await startPython(await compilePython(), undefined, () => {});
        await python.add("coach");
        postMessage(await python.pyodide.runPythonAsync(code));
    } catch (error) {
        postMessage({error: String(error)});
    }
};"""
_RUN = """([script, code]) => new Promise(done => {
    const worker = new Worker(script, {type: "module"});
    worker.onmessage = ({data}) => done(data, worker.terminate());
    worker.postMessage(code);
})"""


class _Quiet(SimpleHTTPRequestHandler):
    def send_error(self, code, *why):
        """A whole browser asks for an icon of the host's own pages."""
        super().send_error(204 if self.path == "/favicon.ico" else code, *why)

    def log_message(self, *_):
        pass


class _Host(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A browser that is closed hangs up in mid-file."""


@contextmanager
def hosted(root, port=0):
    with _Host(("127.0.0.1", port), partial(_Quiet, directory=root)) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}"
        host.shutdown()


def write_app(root):
    """With the games of the tests' servers."""
    assert main(["pad", *map(str, OWN_GAMES), "-o", f"{root}{PATH}"]) == 0


def ask(page, method, path, body=None):
    """The engine's status and text."""
    return tuple(page.evaluate(_ASK, [PATH, method, path, body]))


def is_saved(page):
    expect(page.locator(".on-device")).to_contain_text("Kockice is saved on this device")


def run_python(page, root, code):
    """The value of the code's last line, in a worker with the app's runtime."""
    (root / PATH[1:] / "engine" / "trial.js").write_text(_TRIAL)
    value = page.evaluate(_RUN, [f"{PATH}engine/trial.js", code])
    assert not isinstance(value, dict), value["error"]
    return value


def begin(phone, game, *names):
    """A pad for these people, from the form as a new device has it."""
    page = phone.page
    choose_game(page, game)
    page.get_by_role("radio", name="Real ones").check()
    page.locator(".seat button").last.click()
    for number, name in enumerate(names, start=1):
        if number > page.locator(".seat").count():
            phone.button(re.compile("Player here")).click()
        page.get_by_label(f"Name of player {number}").fill(name)
    phone.button("Play").click()
    page.wait_for_selector(".sheet")


def totals(page):
    return expect(page.locator(".total td"))
