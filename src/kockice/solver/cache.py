"""Solved tables kept on disk. Whatever goes wrong here costs a solve and nothing else."""

import hashlib
import os
import tempfile
import time
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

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


@dataclass(frozen=True)
class Cache:
    """A folder of arrays, each followed by a checksum. The longest unused make room."""

    name: str
    most_bytes: int

    @property
    def folder(self) -> Path:
        return cache_folder() / self.name

    def load(self, key: str, dtype: type[Number]) -> NDArray[Number] | None:
        """The array that was saved, flat and read-only, or None unless all of it is there."""
        path = self._path(key)
        try:
            content = memoryview(path.read_bytes())
        except OSError:
            return None
        body, check = content[:-_CHECK_BYTES], content[-_CHECK_BYTES:]
        if check != _checksum(key, body):
            return None
        with suppress(OSError):
            os.utime(path)
        return np.frombuffer(body, dtype)

    def save(self, key: str, array: NDArray[Any]) -> bool:
        """Saves an array, and says whether it could. A reader sees all of the file or none."""
        size = array.nbytes + _CHECK_BYTES
        if size > self.most_bytes:
            return False
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._make_room(size)
            self._write(key, np.ascontiguousarray(array).data.cast("B"))
        except OSError:
            return False
        return True

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.table"

    def _write(self, key: str, body: memoryview) -> None:
        handle, draft = tempfile.mkstemp(dir=self.folder, suffix=".part")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(body)
                file.write(_checksum(key, body))
            Path(draft).replace(self._path(key))
        finally:
            Path(draft).unlink(missing_ok=True)

    def _make_room(self, size: int) -> None:
        for path, stat in self._newest_first("*.part"):
            if time.time() - stat.st_mtime > _ABANDONED_SECONDS:
                path.unlink(missing_ok=True)
        for path, stat in self._newest_first("*.table"):
            size += stat.st_size
            if size > self.most_bytes:
                path.unlink(missing_ok=True)

    def _newest_first(self, pattern: str) -> list[tuple[Path, os.stat_result]]:
        files = []
        for path in self.folder.glob(pattern):
            with suppress(FileNotFoundError):  # Another process made room first.
                files.append((path, path.stat()))
        return sorted(files, key=lambda file: -file[1].st_mtime_ns)


def _checksum(key: str, body: memoryview) -> bytes:
    return zlib.crc32(body, zlib.crc32(key.encode())).to_bytes(_CHECK_BYTES, "little")
