"""A whole duel on disk: a zip file for each ply, and in it a member for each mover.

A decision reads one member, whose checksum is then checked. A ply's file appears whole or not at
all, and one that is found damaged is removed, so that the next solve makes it again.
"""

import errno
import os
import shutil
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import numpy as np

from kockice.solver.arrays import Singles

STEPS = 65_534
"""A chance is stored as so many parts, to within 0.000008. The number is even, to keep a half."""

_DIFFERENCES = 3
_MIDDLE = np.uint16(128)  # With it added, a small difference of either sign has no high byte.

# What zipfile, zlib and NumPy raise at a file of the wrong bytes.
_DAMAGE = (BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError, OverflowError)


def pack(chances: Singles) -> bytes:
    """Chances rise smoothly with the lead, so their third differences take few bits."""
    steps = np.rint(chances * np.float32(STEPS)).astype(np.uint16)
    differences = np.diff(steps, _DIFFERENCES, prepend=np.zeros(_DIFFERENCES, np.uint16))
    planes = (differences + _MIDDLE).astype("<u2").view(np.uint8).reshape(-1, 2).T
    packer = zlib.compressobj(strategy=zlib.Z_RLE)
    return packer.compress(planes.tobytes()) + packer.flush()


def unpack(packed: bytes) -> Singles:
    low, high = np.frombuffer(zlib.decompress(packed), np.uint8).reshape(2, -1)
    steps = (low | high.astype(np.uint16) << 8) - _MIDDLE
    for _ in range(_DIFFERENCES):
        steps = np.cumsum(steps, dtype=np.uint16)
    return np.asarray(steps / np.float32(STEPS), dtype=np.float32)


@dataclass(frozen=True)
class Plies:
    folder: Path
    most_bytes: int
    """For this duel and those beside it together. The longest unused make room."""

    @property
    def size(self) -> int:
        return _size(self.folder)

    def has(self, turns: int) -> bool:
        return os.path.exists(self._path(turns))  # noqa: PTH110 (Path.exists may raise)

    def read(self, turns: int, movers: Iterable[tuple[int, Singles]]) -> bool:
        """Fills each of these arrays with its mover's chances. Were they all there?"""
        try:
            with ZipFile(self._path(turns)) as file:
                for mover, chances in movers:
                    chances[:] = unpack(file.read(str(mover)))
        except (OSError, *_DAMAGE) as error:
            # A wrong offset in the file is an EINVAL. Other errors of the system may pass.
            if not isinstance(error, OSError) or error.errno == errno.EINVAL:
                with suppress(OSError):
                    self._path(turns).unlink()
            return False
        with suppress(OSError):
            os.utime(self.folder)
        return True

    def write(self, turns: int, packed: Sequence[bytes]) -> None:
        """Writes a ply, for the holder of the duel's lock. One that fails is simply not there."""
        draft = self.folder / "draft"
        with suppress(OSError):
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                self._make_room(sum(map(len, packed)))
                with ZipFile(draft, "w") as file:
                    for mover, chances in enumerate(packed):
                        file.writestr(str(mover), chances)
                draft.replace(self._path(turns))
            finally:
                draft.unlink(missing_ok=True)

    def _path(self, turns: int) -> Path:
        return self.folder / f"{turns}.zip"

    def _make_room(self, size: int) -> None:
        size += self.size
        others = [path for path in self.folder.parent.iterdir() if path != self.folder]
        for other in sorted(others, key=lambda path: -path.stat().st_mtime_ns):
            size += _size(other)
            if size > self.most_bytes:
                shutil.rmtree(other, ignore_errors=True)


def _size(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.glob("*.zip"))
