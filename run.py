"""Run Kockice from this checkout, setting up .venv first if need be.

python3 run.py          opens the table in the browser
python3 run.py play     any other arguments go to the kockice command
"""

import hashlib
import os
import platform
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
_MADE_FOR = os.fsencode(f"{sys.base_prefix} {sys.version} {ROOT}")
MAKER = VENV / f"{hashlib.sha256(_MADE_FOR).hexdigest()[:16]}.maker"


def unsupported_system() -> "str | None":
    """Numba, which compiles the solver, has no ready-made package for these."""
    if sys.maxsize < 2**32:
        return "a 32-bit Python. Install a 64-bit one, on a 64-bit system"
    if sys.platform == "darwin" and platform.machine() == "x86_64":
        return "an Intel Mac, or an Intel Python on a newer Mac. Use Linux in a container"
    if sys.platform == "linux" and platform.libc_ver()[0] != "glibc":
        return "Linux without glibc, such as Alpine. Use Debian or another system with glibc"
    return None


def is_own_venv() -> bool:
    """Was .venv made here by this very Python, and does it still lead to it?"""
    return MAKER.exists() and any(python.exists() for python in PROGRAMS.glob("python*"))


def install(pins: str) -> None:
    """Install the project with these pinned requirements, unless that is already done."""
    if not (3, 11) <= sys.version_info < (3, 16):
        sys.exit(f"Kockice needs Python 3.11 to 3.15, and this is {platform.python_version()}.")
    requirements = ROOT / "requirements" / f"{pins}.txt"
    wanted = requirements.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f"{pins}-{hashlib.sha256(wanted).hexdigest()[:16]}.installed"
    if is_own_venv() and stamp.exists():
        return
    if system := unsupported_system():
        sys.exit(f"Kockice needs Numba, which has no package for {system}.")
    print("Setting up .venv. This takes a minute, once.", file=sys.stderr)
    if not is_own_venv():
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
        MAKER.touch()
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", str(requirements), "-e", str(ROOT)], stdout=sys.stderr):
        sys.exit("The packages could not be installed: see pip's message above.")
    for stale in VENV.glob(f"{pins}-*.installed"):
        stale.unlink()
    stamp.touch()


if __name__ == "__main__":
    install("run")
    command = [str(PROGRAMS / "kockice"), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows can't hand a process over, so wait for the child and leave Ctrl-C to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
