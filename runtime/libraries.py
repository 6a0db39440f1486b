"""Pyodide and the Python libraries that the app runs on: unchanged, but only what it can use.

Their Python is shipped as bytecode, which starts several times as fast.
"""

import shutil
import subprocess
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from kockice.offline.site import zipped

PYODIDE = "pyodide@314.0.8"
_WHEELS = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
BUNDLES = {
    "table": [
        "attrs==26.1.0",
        "babel==2.19.0",
        "cachetools==8.0.5",
        "cattrs==26.2.1",
        "fluent.runtime==0.4.0",
        "fluent.syntax==0.19.0",
        "platformdirs==4.16.0",
        "pytz==2026.6",
        "segno==1.6.6",
        "typing-extensions==4.16.0",
    ],
    "coach": ["numpy==2.6.0"],
    "paper": ["reportlab==5.1.3"],
}
_UNUSED = """
    *.pyi *.pxd *.h *.a *.c *.pc *.ini *.build *.pyx *.typed */tests/* *.dist-info/* bin/*
    numpy/f2py/* numpy/testing/* numpy/_pyinstaller/* numpy/random/_examples/* numpy/conftest.py
    numpy/_core/include/* numpy/*_tests.* numpy/linalg/lapack_lite.* numpy/fft/*
    babel/locale-data/* babel/messages/* pytz/zoneinfo/* cattr/* cattrs/preconf/*
    reportlab/fonts/* reportlab/graphics/* reportlab/platypus/* reportlab/pdfbase/*cidfont*
    reportlab/lib/corp.py reportlab/lib/randomtext.py reportlab/lib/testutils.py

    _pyrepl/* dbm/* multiprocessing/* sqlite3/* unittest/* wsgiref/* xmlrpc/*
    email/mime/* email/*header_value* email/headerregistry.py email/generator.py email/*.rst
    email/contentmanager.py email/policy.py http/cookie* http/server.py xml/dom/* xml/etree/*
    encodings/cp[3-9]* encodings/cp10* encodings/iso* encodings/mac_*
    _pydatetime.py _pyio.py argparse.py bdb.py configparser.py doctest.py ftplib.py imaplib.py
    mailbox.py modulefinder.py optparse.py pdb.py pickletools.py plistlib.py poplib.py pstats.py
    pydoc.py smtplib.py tarfile.py trace.py wave.py
""".split()  # noqa: SIM905 (So they stand by library.)
_USED = ["encodings/cp437.py", "babel/locale-data/root.dat", "pytz/zoneinfo/UTC"]
_LICENCES = ("*LICEN[CS]E*", "*COPYING*")


def write_libraries(runtime: Path) -> None:
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        pyodide = fetch_pyodide(work)
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
            # Some hosts don't know that .mjs is a script.
            shutil.copyfile(pyodide / name, runtime / name.replace(".mjs", ".js"))
        _unpack([pyodide / "python_stdlib.zip"], work / "code" / "python")
        for bundle, pins in BUNDLES.items():
            wheels = _fetch_wheels(pins, work / bundle)
            _unpack(wheels, work / "code" / bundle)
            (runtime / f"{bundle}.licences.txt").write_bytes(b"".join(map(_licences, wheels)))
        script = Path(__file__).with_name("bytecode.js")
        subprocess.check_call(["node", script, pyodide / "pyodide.mjs", work / "code"])
        for folder in (work / "code").iterdir():
            files = (file for file in folder.rglob("*") if file.is_file())
            content = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
            (runtime / f"{folder.name}.zip").write_bytes(zipped(content))


def fetch_pyodide(work: Path) -> Path:
    name = subprocess.check_output(["npm", "pack", "--silent", PYODIDE], cwd=work, text=True)
    subprocess.check_call(["tar", "-xzf", name.strip()], cwd=work)
    return work / "package"


def _fetch_wheels(pins: list[str], folder: Path) -> list[Path]:
    download = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", "--only-binary=:all:"]
    subprocess.check_call([*download, *_WHEELS, "-d", folder, *pins])
    return sorted(folder.iterdir())


def _unpack(archives: Iterable[Path], folder: Path) -> None:
    for archive in map(ZipFile, archives):
        names = (name for name in archive.namelist() if name in _USED or not _is(name, _UNUSED))
        archive.extractall(folder, names)


def _licences(wheel: Path) -> bytes:
    with ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if _is(name, _LICENCES) and name[-1] != "/"]
        texts = [f"==== {name}\n\n".encode() + archive.read(name) + b"\n" for name in names]
    return b"".join(texts).replace(b"\r\n", b"\n")


def _is(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)
