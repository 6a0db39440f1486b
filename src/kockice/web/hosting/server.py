"""Running the application under uvicorn, in one process or in several."""

import asyncio
import contextlib
import errno
import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.web.app import make_app
from kockice.web.guards.connections import ImpatientRequest, ImpatientSocket
from kockice.web.hosting.addresses import url_of
from kockice.web.hosting.door import Door
from kockice.web.hosting.settings import Settings

_BACKLOG = 2048
_LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
}
_log = logging.getLogger(__name__)


class _Workers(Multiprocess):
    """uvicorn tells of a worker's death only at a level that would log tables' ids too."""

    def keep_subprocess_alive(self) -> None:
        before = list(self.processes)
        super().keep_subprocess_alive()
        for worker in before:
            if worker not in self.processes:
                _log.error("A worker ended with code %s, and was replaced", worker.exitcode)


class _Server(uvicorn.Server):
    async def serve_too(self, listener: socket.socket) -> None:
        """uvicorn takes sockets only as it starts. This is what it does with one then."""
        state = {"server_state": self.server_state, "app_state": self.lifespan.state}
        protocol = partial(ImpatientRequest, config=self.config, **state)
        self.servers.append(await asyncio.get_running_loop().create_server(protocol, sock=listener))


def listen(host: str, port: int) -> socket.socket:
    """Visitors wait in its queue from now on, so its address may be announced at once."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            blanks = {"port": str(port), "url": url_of("localhost", port)}
            raise InputError(Phrase("serve-port-taken", **blanks)) from None
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError(
            Phrase("serve-cannot-listen", url=url_of(host, port), cause=cause)
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.set_inheritable(True)
    return listener


def run(settings: Settings, listener: socket.socket, workers: int, at_home: bool) -> bool:
    """Serves until a signal ends it. False if the server could not start.

    A server `at_home` has a door to the home network.
    """
    _allow_many_sockets()
    door = Door(lambda more: server.serve_too(more), listener.getsockname()[1]) if at_home else None
    config = uvicorn.Config(
        partial(_app_of_a_process, settings, door),
        factory=True,
        workers=workers,
        lifespan="on",
        backlog=_BACKLOG,
        http=ImpatientRequest,
        ws=ImpatientSocket,
        ws_max_size=1024,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=30,
        # A path holds a table's id, which is a secret.
        access_log=False,
        server_header=False,
        log_config=_LOGGING,
    )
    if workers > 1:
        supervisor = _Workers(config, sockets=[listener])
        supervisor.run()
        return all(worker.exitcode != STARTUP_FAILURE for worker in supervisor.processes)
    server: _Server = _Server(config)
    with contextlib.suppress(KeyboardInterrupt):
        server.run(sockets=[listener])
    return server.started


def collect_garbage_seldom() -> None:
    """By Python's own thresholds, a thousand tables spend two fifths of the time on it."""
    gc.freeze()
    gc.set_threshold(50_000, 3, 10)


def _app_of_a_process(settings: Settings, door: Door | None) -> FastAPI:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    collect_garbage_seldom()
    # A move needs the interpreter several times, and would wait 5 ms for each behind long work.
    sys.setswitchinterval(0.0005)
    return make_app(settings, door)


def _end_with(parent: multiprocessing.process.BaseProcess) -> None:
    """A worker that outlived a killed parent would keep the port from the next start."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is that of a few hundred tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
