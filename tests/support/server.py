"""A real `kockice serve` on loopback, which a test can stop, kill and start again."""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import psutil

from kockice.home import cache_folder

_MAIN = "import sys; from kockice.terminal.app import main; sys.exit(main())"


class Server:
    def __init__(self, folder, db=None, workers=1, pace=0.0, args=(), env=None, first=""):
        """`first` is Python that the process runs before the command."""
        self._main = f"{first}\n{_MAIN}"
        self.home = folder / "home"
        self.rules_folder = self.home / "rules"
        self.rules_folder.mkdir(parents=True, exist_ok=True)
        _share_solved_tables(self.home)
        self.port = 0
        self.process = None
        self._log = folder / f"server-{id(self)}.log"
        self._args = ["--workers", str(workers), *(["--db", db] if db else []), *args]
        own = {"KOCKICE_HOME": self.home, "KOCKICE_PACE": pace, "KOCKICE_RATE_FACTOR": 1000}
        self._env = {name: str(value) for name, value in (os.environ | own | (env or {})).items()}

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text("utf-8")

    def start(self):
        """On the same port as before, if it has run before. Returns once it answers."""
        command = [sys.executable, "-c", self._main, "serve", "--port", str(self.port), *self._args]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(command, env=self._env, stdout=log, stderr=log)
        deadline = time.monotonic() + 90
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.05)
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(30)

    def kill(self):
        """As `kill -9` does, its workers too."""
        if self.process.poll() is None:
            workers = psutil.Process(self.process.pid).children(recursive=True)
            self.process.kill()
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
            self.process.wait()
            while any(map(is_alive, workers)):
                time.sleep(0.01)

    def restart(self):
        self.stop()
        return self.start()

    def _answers(self):
        if announced := re.search(r"http://127\.0\.0\.1:(\d+)", self.log):
            self.port = int(announced[1])
            with suppress(httpx.TransportError):
                health = httpx.get(f"{self.url}/healthz", trust_env=False, verify=False)
                return health.is_success
        return False


def _share_solved_tables(home):
    """With the other tests of the run, so that no server solves or compiles anew."""
    cache_folder().mkdir(parents=True, exist_ok=True)
    with suppress(OSError):
        (home / "cache").symlink_to(cache_folder(), target_is_directory=True)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
