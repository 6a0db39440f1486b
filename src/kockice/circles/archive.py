"""A circle's games on their way out: a zip file of records, each with its date."""

from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from kockice.game.tags import write_tag


def dated(record: str, played: float) -> str:
    heading, _, turns = record.partition("\n\n")
    if "\n[date " in heading.lower():
        return record
    return f"{heading.rstrip()}\n{write_tag('Date', _day(played))}\n\n{turns}"


def zipped(records: Iterable[tuple[str, float, str]]) -> bytes:
    """From each game's id, time and record."""
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for game_id, played, record in records:
            archive.writestr(f"{_day(played)}-{game_id[:10]}.txt", dated(record, played))
    return file.getvalue()


def _day(played: float) -> str:
    return datetime.fromtimestamp(played, UTC).date().isoformat()
