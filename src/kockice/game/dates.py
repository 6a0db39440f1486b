"""The day of a game, as people write it."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from kockice.game.game import Game
from kockice.rules.alphabets import fold

DATE_NAMES = {"date", "datum", "fecha", "dato", "day"}
_YEAR_FIRST = re.compile(r"(?<!\d)(\d{4})[-./](\d\d?)[-./](\d\d?)(?!\d)", re.ASCII)
_YEAR_LAST = re.compile(r"(?<!\d)(\d\d?)([-./]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)", re.ASCII)
_MONTHS = (
    *("jan ene", "feb fev", "mar", "apr abr avr", "may maj mai", "jun juin", "jul juil"),
    *("aug avg ago aou", "sep", "oct okt", "nov", "dec dic dez"),
)
_NAMED = re.compile(
    r"(?:(\d\d?)\.? (?:de )?([^\W\d]{3,})|([^\W\d]{3,})\.? (\d\d?))[.,]? (?:de )?(\d{4})"
)
_FIRST_SERIAL = date(1899, 12, 30)
"""A spreadsheet counts its days from here."""


def days_in(text: str) -> tuple[date | None, date | None]:
    """The date in a text: with the day before the month, and after it. Dots put the day first."""
    if found := _YEAR_FIRST.search(text):
        return (_date(*map(int, found.groups())),) * 2
    if re.fullmatch(r"[2-5]\d{4}", text):
        return (_FIRST_SERIAL + timedelta(int(text)),) * 2
    if found := _NAMED.search(text[:200].replace("-", " ")):
        word = fold(found[2] or found[3])
        month = [n for n, names in enumerate(_MONTHS, 1) if word.startswith((*names.split(),))]
        return (_date(int(found[5]), sum(month), int(found[1] or found[4])),) * 2
    if not (found := _YEAR_LAST.search(text)):
        return None, None
    first, second, year = map(int, found.group(1, 3, 4))
    if year < 100:
        year += 2000 if 2000 + year <= date.today().year + 1 else 1900
    day_first = _date(year, second, first)
    return day_first, day_first if found[2] == "." else _date(year, first, second)


def date_tag_of(game: Game) -> str | None:
    return next((value for name, value in game.tags if _is_date_tag(name)), None)


def dated(game: Game, day: date) -> Game:
    """The game with a tag of that day which nobody can misread."""
    if any(name == "Date" and value.startswith(str(day)) for name, value in game.tags):
        return game
    others = [tag for tag in game.tags if not _is_date_tag(tag[0])]
    return replace(game, tags=(*others, ("Date", str(day))))


def _is_date_tag(name: str) -> bool:
    return fold(name) in DATE_NAMES - {"day"}


def _date(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError):
        return date(year, month, day)
    return None
