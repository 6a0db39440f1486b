"""Private. Where files are kept: the platform's usual folders, or under KOCKICE_HOME."""

import math
import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase


def data_folder() -> Path:
    """The folder for what must not be lost: saved games, the database, rule files."""
    return _chosen_home() or platformdirs.user_data_path("kockice", appauthor=False)


def cache_folder() -> Path:
    """The folder for what can be worked out again."""
    home = _chosen_home()
    return home / "cache" if home else platformdirs.user_cache_path("kockice", appauthor=False)


def _chosen_home() -> Path | None:
    home = os.environ.get("KOCKICE_HOME")
    return Path(home).expanduser() if home else None


def number_in(variable: str, default: float) -> float:
    """A number that the environment may set."""
    typed = os.environ.get(variable) or str(default)
    with suppress(ValueError):
        if 0 <= float(typed) < math.inf:
            return float(typed)
    raise InputError(Phrase("serve-not-a-number", variable=variable, typed=typed))
