"""Solved tables kept on disk. Whatever goes wrong here costs a solve and nothing else."""

import hashlib
import os
import tempfile
import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from kockice.home import cache_folder

Number = TypeVar("Number", bound=np.generic)

_CHECK_BYTES = 4
_ABANDONED_SECONDS = 3600


def key_of(*parts: object) -> str:
    """A name for whatever follows from these arrays, plain values, and tuples of them."""
    digest = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            digest.update(repr((part.dtype.str, part.shape)).encode() + part.tobytes())
        else:
            digest.update(repr(key_of(*part) if isinstance(part, tuple) else (part,)).encode())
    return digest.hexdigest()[:32]


@cache
def key_of_source(*rooms: str) -> str:
    """A name for the code in these packages of ours."""
    package = Path(__file__).parents[1]
    paths = [path for room in rooms for path in sorted((package / room).rglob("*.py"))]
    return key_of(*(path.read_bytes() for path in paths))


class Shelf(Protocol):
    """Where the bytes of all caches lie."""

    def read(self, cache: "Cache", key: str) -> bytes | None: ...

    def write(self, cache: "Cache", key: str, *parts: memoryview | bytes) -> bool:
        """Says whether it could. A reader sees all of the parts or none."""


class Folders:
    """A folder for each cache, in which the longest unused make room."""

    def read(self, cache: "Cache", key: str) -> bytes | None:
        path, content = cache.folder / f"{key}.table", None
        with suppress(OSError):
            content = path.read_bytes()
            os.utime(path)
        return content

    def write(self, cache: "Cache", key: str, *parts: memoryview | bytes) -> bool:
        try:
            cache.folder.mkdir(parents=True, exist_ok=True)
            _make_room(cache.folder, cache.most_bytes - sum(map(len, parts)))
            _write(cache.folder / f"{key}.table", parts)
        except OSError:
            return False
        return True


@dataclass(frozen=True)
class Cache:
    """Arrays by their keys, each followed by a checksum."""

    name: str
    most_bytes: int
    shelf: ClassVar[Shelf] = Folders()

    @property
    def folder(self) -> Path:
        return cache_folder() / self.name

    def load(self, key: str, dtype: type[Number]) -> NDArray[Number] | None:
        """The array that was saved, flat and read-only, or None unless all of it is there."""
        content = memoryview(self.shelf.read(self, key) or b"")
        body, check = content[:-_CHECK_BYTES], content[-_CHECK_BYTES:]
        return np.frombuffer(body, dtype) if check == _checksum(key, body) else None

    def save(self, key: str, array: NDArray[Any]) -> bool:
        """Saves an array, and says whether it could."""
        if array.nbytes + _CHECK_BYTES > self.most_bytes:
            return False
        body = np.ascontiguousarray(array).data.cast("B")
        return self.shelf.write(self, key, body, _checksum(key, body))


def _write(path: Path, parts: Iterable[memoryview | bytes]) -> None:
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            file.writelines(parts)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _make_room(folder: Path, left: int) -> None:
    for path, stat in _newest_first(folder, "*.part"):
        if time.time() - stat.st_mtime > _ABANDONED_SECONDS:
            path.unlink(missing_ok=True)
    for path, stat in _newest_first(folder, "*.table"):
        left -= stat.st_size
        if left < 0:
            path.unlink(missing_ok=True)


def _newest_first(folder: Path, pattern: str) -> list[tuple[Path, os.stat_result]]:
    files = []
    for path in folder.glob(pattern):
        with suppress(FileNotFoundError):  # Another process made room first.
            files.append((path, path.stat()))
    return sorted(files, key=lambda file: -file[1].st_mtime_ns)


def _checksum(key: str, body: memoryview) -> bytes:
    return zlib.crc32(body, zlib.crc32(key.encode())).to_bytes(_CHECK_BYTES, "little")
