"""Threads for kernels, which run without the GIL."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

Progress = Callable[[float], None]
"""Is told now and then what share of the work is done, from 0 to 1."""


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def thread_pool() -> ThreadPoolExecutor:
    """A new one for each piece of work, so that none lives through a fork."""
    return ThreadPoolExecutor(cores(), thread_name_prefix="solver")
