"""What an operator chooses: by a flag of `kockice serve`, or in the environment."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from kockice.home import data_folder, number_in


def _hosts() -> frozenset[str]:
    return frozenset(os.environ.get("KOCKICE_HOSTS", "").lower().replace(",", " ").split())


@dataclass(frozen=True)
class Settings:
    database: str = field(repr=False)
    listens_on: str = "127.0.0.1"
    rules_folder: Path = field(default_factory=lambda: data_folder() / "rules")
    pace: float = field(default_factory=lambda: number_in("KOCKICE_PACE", 1))
    """Seconds between an opponent's moves."""
    rate_factor: float = field(default_factory=lambda: number_in("KOCKICE_RATE_FACTOR", 1) or 1)
    hosts: frozenset[str] = field(default_factory=_hosts)
    """Public names that the server answers to."""
