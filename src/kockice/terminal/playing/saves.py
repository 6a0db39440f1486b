"""A game's file: claimed by one process, replaced whole after every move, and bookmarked."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from kockice.game.game import Game
from kockice.game.record import LARGEST_RECORD, open_record, read_record, write_record
from kockice.home import data_folder
from kockice.rules.errors import InputError, KockiceError
from kockice.rules.phrase import Phrase
from kockice.rules.scripts import fold
from kockice.rules.text import read_file


class SaveFile:
    """Writes only over what it last read or wrote. If that has changed it moves to a new file."""

    def __init__(self) -> None:
        self.path: Path | None = None
        self._known = b""
        self._lock: FileLock | None = None

    def create(self, path: Path) -> None:
        """Take a path that holds nothing yet."""
        self._claim(path)
        with suppress(OSError):
            if path.exists() and not (path.is_file() and path.stat().st_size == 0):
                folder = path.is_dir()
                raise InputError(Phrase("core-is-folder" if folder else "play-taken", path=path))

    def resume(self, path: Path) -> Game:
        self._claim(path)
        self._known = read_file(path, LARGEST_RECORD)
        return read_record(self._known)

    def save(self, game: Game) -> None:
        if self.path is None or not self._is_unchanged(self.path):
            self._claim_new(game)
        assert self.path
        record = write_record(game).encode()
        if self._known and write_record(read_record(self._known)).encode() != self._known:
            _keep_copy(self.path)
        _replace(self.path, record)
        self._known = record
        with suppress(OSError):
            if game.finished:
                forget(self.path)
            elif not _bookmark(self.path).exists():
                _replace(_bookmark(self.path), os.fsencode(self.path))

    def close(self) -> None:
        if self._lock:
            self._lock.release()

    def _is_unchanged(self, path: Path) -> bool:
        if not path.exists():
            self._known = b""
            return True
        return path.is_file() and path.read_bytes() == self._known

    def _claim(self, path: Path) -> None:
        self.close()
        self.path, self._known, self._lock = Path(os.path.realpath(path)), b"", None
        try:
            self._lock = _locked(self.path)
        except Timeout:
            self.path = None
            raise InputError(Phrase("play-in-use", path=path)) from None
        except OSError:
            # With no folder for locks, the check before each write is the guard.
            pass

    def _claim_new(self, game: Game) -> None:
        folder = data_folder() / "games"
        folder.mkdir(parents=True, exist_ok=True)
        stem = f"{datetime.now():%Y-%m-%d-%H%M}-{fold(game.rules.id)}"
        for path in _numbered(folder / f"{stem}.txt"):
            with suppress(InputError):
                self.create(path)
                return


def unfinished_games() -> list[tuple[Path, Game]]:
    """Those that no running process holds, the last played first."""
    found = []
    for bookmark in _bookmarks().glob("*.path"):
        with suppress(OSError, KockiceError):
            path = Path(os.fsdecode(bookmark.read_bytes()))
            _locked(path).release()
            if path.is_file() and not (game := open_record(path)).finished:
                found.append((path.stat().st_mtime, path, game))
    return [(path, game) for _, path, game in sorted(found, key=lambda each: -each[0])]


def forget(path: Path) -> None:
    """The game is offered no more. Its record stays."""
    _bookmark(path).unlink(missing_ok=True)


def _bookmarks() -> Path:
    return data_folder() / "unfinished"


def _bookmark(path: Path) -> Path:
    return _bookmarks() / f"{sha256(os.fsencode(path)).hexdigest()[:24]}.path"


def _locked(path: Path) -> FileLock:
    """The system lets go of it when the process ends, however it ends."""
    _bookmarks().mkdir(parents=True, exist_ok=True)
    lock = FileLock(_bookmark(path).with_suffix(".lock"))
    lock.acquire(blocking=False)
    return lock


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def _keep_copy(path: Path) -> None:
    """A record typed by hand may hold comments, which saving would drop."""
    copies = _numbered(path.with_name(f"{path.name}.orig"))
    shutil.copy(path, next(copy for copy in copies if not copy.exists()))


def _replace(path: Path, content: bytes) -> None:
    """Whatever happens, the file holds either all of the old or all of the new."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".kockice-")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
