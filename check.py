"""Run the tests, setting up all that they need first. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from run import PROGRAMS, ROOT, install


def missing_programs() -> list[str]:
    """As Debian's packages: the browser tests need Chromium, the storage tests PostgreSQL."""
    found = {
        "chromium": any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))),
        "postgresql": shutil.which("initdb")
        or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
    }
    return [package for package, there in found.items() if not there]


def install_programs(packages: list[str]) -> bool:
    if not shutil.which("apt-get"):
        return False
    sudo = ["sudo"] if os.geteuid() else []
    if sudo and not shutil.which("sudo"):
        return False
    print(f"Installing {' and '.join(packages)} for the tests.", file=sys.stderr)
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    steps = (["update"], ["install", "-y", "--no-install-recommends", *packages])
    return all(subprocess.call([*apt, *step], stdout=subprocess.DEVNULL) == 0 for step in steps)


if __name__ == "__main__":
    install("test")
    if (packages := missing_programs()) and not install_programs(packages):
        print(f"Without {' and '.join(packages)}, some tests can't run.", file=sys.stderr)
    pytest = [str(PROGRAMS / "python"), "-m", "pytest", "-n", "auto", "--dist", "loadfile"]
    sys.exit(subprocess.call([*pytest, *sys.argv[1:]], cwd=ROOT))
