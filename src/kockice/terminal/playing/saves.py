"""A game's file: claimed by one process, replaced whole after every move, and bookmarked."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from itertools import count
from pathlib import Path
from secrets import token_hex

from filelock import FileLock, Timeout

from kockice.game.game import Game
from kockice.game.record import LARGEST_RECORD, open_record, read_record, write_record
from kockice.home import data_folder
from kockice.rules.alphabets import fold
from kockice.rules.errors import InputError, KockiceError
from kockice.rules.phrase import Phrase
from kockice.rules.text import read_file


class SaveFile:
    """Writes only over what it last read or wrote. If that has changed it moves to a new file."""

    def __init__(self) -> None:
        self.path: Path | None = None
        self._known = b""
        """What the file holds."""
        self._record = b""
        """The same game as we would write it."""
        self._lock: FileLock | None = None

    def create(self, path: Path) -> Path:
        """Take a path that holds nothing yet."""
        claimed = self._claim(path)
        with suppress(OSError):
            if path.exists() and not (path.is_file() and path.stat().st_size == 0):
                folder = path.is_dir()
                raise InputError(Phrase("core-is-folder" if folder else "play-taken", path=path))
        return claimed

    def resume(self, path: Path) -> Game:
        self._claim(path)
        self._known = read_file(path, LARGEST_RECORD)
        game = read_record(self._known)
        self._record = write_record(game).encode()
        return game

    def save(self, game: Game) -> None:
        record = write_record(game).encode()
        path = (
            self.path if self.path and self._is_ours(self.path, record) else self._claim_new(game)
        )
        if record != self._record or not path.exists():
            if self._known != self._record and path.exists():
                _keep_copy(path)
            _replace(path, record)
            self._known = self._record = record
        with suppress(OSError):
            if game.finished:
                forget(path)
            elif not _bookmark(path).exists():
                _replace(_bookmark(path), os.fsencode(path))

    def discard(self) -> None:
        if self.path:
            with suppress(OSError):
                forget(self.path)
                self.path.unlink()

    def close(self) -> None:
        if self._lock and self.path:
            self._lock.release()
            if not _bookmark(self.path).exists():
                with suppress(OSError):
                    Path(self._lock.lock_file).unlink()

    def _is_ours(self, path: Path, record: bytes) -> bool:
        """Is the file ours? It holds this very record if the last save was cut off as it ended."""
        return not path.exists() or (path.is_file() and path.read_bytes() in (self._known, record))

    def _claim(self, path: Path) -> Path:
        self.close()
        self.path, self._lock = Path(os.path.realpath(path)), None
        self._known = self._record = b""
        try:
            self._lock = _locked(self.path)
        except Timeout:
            self.path = None
            raise InputError(Phrase("play-in-use", path=path)) from None
        except OSError:
            # With no folder for locks, the check before each write is the guard.
            pass
        return self.path

    def _claim_new(self, game: Game) -> Path:
        folder = data_folder() / "games"
        folder.mkdir(parents=True, exist_ok=True)
        paths = _numbered(folder / f"{datetime.now():%Y-%m-%d-%H%M}-{fold(game.rules.id)}.txt")
        while True:
            with suppress(InputError):
                return self.create(next(paths))


def unfinished_games() -> list[tuple[Path, Game]]:
    """The unfinished games that no running process holds, the last played first."""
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
    draft = path.with_name(f".kockice-{token_hex(8)}")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
