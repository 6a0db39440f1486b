"""Run the tests, setting up all that they need first. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from run import PROGRAMS, ROOT, VENV, install


def missing_programs() -> list[str]:
    """As Debian's packages: three browsers, a screen for WebKit, and PostgreSQL."""
    chromiums = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = {
        "chromium-headless-shell": any(map(shutil.which, chromiums)),
        "firefox-esr": any(map(shutil.which, ("firefox-esr", "firefox"))),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("Xvfb"),
        "postgresql": shutil.which("initdb")
        or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
    }
    return [package for package, there in found.items() if not there]


def install_programs(packages: list[str]) -> bool:
    if not (packages and shutil.which("apt-get")):
        return False
    sudo = ["sudo"] if os.geteuid() else []
    if sudo and not shutil.which("sudo"):
        return False
    print(f"Installing {', '.join(packages)} for the tests.", file=sys.stderr)
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    steps = (["update"], ["install", "-y", "--no-install-recommends", *packages])
    return all(subprocess.call([*apt, *step], stdout=subprocess.DEVNULL) == 0 for step in steps)


def install_geckodriver() -> None:
    """Debian has no package of Firefox's driver. Without micromamba, put one on PATH yourself."""
    folder = VENV / "gecko"
    if not (shutil.which("geckodriver") or folder.exists()) and shutil.which("micromamba"):
        create = ["micromamba", "create", "-qy", "-p", str(folder), "-c", "conda-forge"]
        subprocess.call([*create, "geckodriver"], stdout=subprocess.DEVNULL)


def compile_kernels(game: str) -> None:
    subprocess.check_call([PROGRAMS / "python", ROOT / "runtime" / "workload.py", game])


if __name__ == "__main__":
    # The tests start a hundred servers, each of which would else compile the source anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor() as meanwhile:
        programs = meanwhile.submit(install_programs, packages := missing_programs())
        install("test")
        compiled = meanwhile.map(compile_kernels, () if sys.argv[1:] else ("jahta", "jamb"))
        install_geckodriver()
        list(compiled)
    if packages and not programs.result():
        print(f"Without {', '.join(packages)}, some tests can't run.", file=sys.stderr)
    pytest = [str(PROGRAMS / "python"), "-m", "pytest", "-n", "auto", "--dist", "loadfile"]
    sys.exit(subprocess.call([*pytest, *sys.argv[1:]], cwd=ROOT))
