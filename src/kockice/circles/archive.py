"""A circle's games on their way out: a zip file of records, each with its date."""

from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO, UnsupportedOperation
from zipfile import ZIP_DEFLATED, ZipFile

from kockice.game.tags import write_tag


def dated(record: str, played: float) -> str:
    heading, _, turns = record.partition("\n\n")
    if "\n[date " in heading.lower():
        return record
    return f"{heading.rstrip()}\n{write_tag('Date', _day(played))}\n\n{turns}"


class Archive:
    """A zip file that is handed on piece by piece, and so is never whole in memory."""

    def __init__(self) -> None:
        self._unsent = _Unsent()
        self._file = ZipFile(self._unsent, "w", ZIP_DEFLATED)

    def add(self, records: Iterable[tuple[str, float, str]]) -> bytes:
        """The file's next piece, made of each game's id, time and record."""
        for game_id, played, record in records:
            self._file.writestr(f"{_day(played)}-{game_id[:10]}.txt", dated(record, played))
        return self._unsent.take()

    def end(self) -> bytes:
        self._file.close()
        return self._unsent.take()


class _Unsent(BytesIO):
    def tell(self) -> int:
        """`ZipFile` never goes back in a file that can't say where it is."""
        raise UnsupportedOperation

    def take(self) -> bytes:
        piece = self.getvalue()
        self.seek(0)
        self.truncate()
        return piece


def _day(played: float) -> str:
    return datetime.fromtimestamp(played, UTC).date().isoformat()
