"""A throwaway PostgreSQL on loopback, from the binaries of Debian's or conda-forge's package."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg
from support.missing import missing

# PostgreSQL refuses to run as root.
_USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


class Postgres:
    def __enter__(self):
        self._programs = _programs()
        self._folder = Path(tempfile.mkdtemp(prefix="kockice-postgres-"))
        if _USER:
            shutil.chown(self._folder, _USER)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._running = False
        self._run("initdb", "-U", "kockice", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        if self._running:
            self.stop("immediate")
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "-l", self._folder / "log", "-o", options)
        self._running = True

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash."""
        self._run("pg_ctl", "stop", "--wait", "-m", mode)
        self._running = False

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, database):
        return f"postgresql://kockice@127.0.0.1:{self.port}/{database}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        ran = subprocess.run(command, user=_USER, cwd=self._folder, capture_output=True, text=True)
        if ran.returncode:
            raise RuntimeError(f"{program} failed:\n{ran.stdout}{ran.stderr}")


def _programs():
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    for initdb in [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1], *on_path]:
        return initdb.parent
    return missing("No PostgreSQL: install Debian's or conda-forge's package `postgresql`.")
