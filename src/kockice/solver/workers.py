"""The solver's only threads and locks on files. With one core, work is done at once."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import Thread
from typing import Any

Progress = Callable[[float], None]
"""Is told now and then what share of the work is done, from 0 to 1."""


def cores() -> int:
    """The number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def parallel() -> Iterator[Callable[..., Iterator[Any]]]:
    """A `map` for kernels, which run without the GIL. No thread outlives it into a fork."""
    pool = ThreadPoolExecutor(cores(), thread_name_prefix="solver")
    try:
        yield pool.map if cores() > 1 else map
    finally:
        pool.shutdown(cancel_futures=True)


def in_background(work: Callable[[], object]) -> None:
    """Starts work that the program's end doesn't wait for."""
    Thread(target=work, name="solver", daemon=True).start()


def file_lock(path: Path, *, blocking: bool = True) -> AbstractContextManager[object]:
    from filelock import FileLock  # It imports asyncio.

    return FileLock(path, blocking=blocking)
