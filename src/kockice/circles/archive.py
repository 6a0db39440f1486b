"""A circle as a ZIP file of plain records. All else is in the file's comments."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from dataclasses import replace
from datetime import tzinfo
from io import BytesIO, UnsupportedOperation
from typing import Annotated
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from kockice.circles.bringing import Brought
from kockice.circles.circle import Circle, Member
from kockice.circles.contests import Contest
from kockice.circles.results import Kept, kept_of_record
from kockice.game.dates import dated
from kockice.game.files.findings import Findings
from kockice.game.files.reading import read_days, read_found
from kockice.game.players import read_name
from kockice.game.record import LARGEST_RECORD, read_record, write_record
from kockice.game.tags import write_tag
from kockice.rules.errors import InputError, blaming
from kockice.rules.phrase import Phrase
from kockice.rules.text import lines_of, printable
from kockice.tables.keys import holder_of

_Name = Annotated[str, AfterValidator(lambda typed: typed and read_name(typed))]
_Time = Annotated[float, Field(gt=-3e9, lt=1e10)]
_Plain = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,100}$")]


class _OfCircle(BaseModel):
    circle: _Plain
    """The hash of its id."""
    members: list[tuple[int, _Name, bool]]
    """Each one's id and name, and whether they have retired."""


class _OfContest(BaseModel):
    id: _Plain
    seed: _Plain
    created: _Time
    tournament: _Name
    name: _Name


class _OfSeat(BaseModel):
    member: int | None
    level: _Plain | None
    rekeyed: bool


class _OfGame(BaseModel):
    played: _Time
    undated: bool
    """Its date is only that on which it was brought in."""
    seats: list[_OfSeat]
    contest: _OfContest | None


def record_of(kept: Kept, circle: Circle, zone: tzinfo) -> str:
    """With its day, and in today's names unless a guest at it has one of them."""
    record, day = str(kept.record), kept.result.day_in(zone)
    names = tuple(each.name for each in kept.result.in_todays_names(circle).players)
    is_renamed = names != tuple(each.name for each in kept.result.players)
    if is_renamed and len({name.casefold() for name in names}) == len(names):
        return write_record(dated(replace(read_record(record), players=names), day))
    heading, _, turns = record.partition("\n\n")
    if "\n[date " in heading.lower():
        return record
    return f"{heading.rstrip()}\n{write_tag('Date', str(day))}\n\n{turns}"


class Archive:
    """It is handed on piece by piece, and so is never whole in memory."""

    def __init__(self, circle: Circle, contests: Mapping[str, Contest], zone: tzinfo) -> None:
        self._circle, self._contests, self._zone, self._unsent = circle, contests, zone, _Unsent()
        self._file = ZipFile(self._unsent, "w", ZIP_DEFLATED)
        members = [(each.id, each.name, each.retired) for each in circle.members]
        about = _OfCircle(circle=holder_of(circle.id), members=members)
        self._file.comment = about.model_dump_json().encode()

    def add(self, games: Iterable[Kept]) -> bytes:
        """The file's next piece."""
        for kept in games:
            result, contest = kept.result, self._contests.get(kept.result.contest or "")
            about = {
                "played": result.played,
                "undated": result.imported and not result.day,
                "seats": list(map(vars, result.players)),
                "contest": contest and vars(contest),
            }
            file = ZipInfo(f"{result.day_in(self._zone)}-{result.id[:10]}.txt")
            file.comment = _OfGame.model_validate(about).model_dump_json().encode()
            self._file.writestr(file, record_of(kept, self._circle, self._zone), ZIP_DEFLATED)
        return self._unsent.take()

    def end(self) -> bytes:
        self._file.close()
        return self._unsent.take()


def holds_records(archive: ZipFile) -> bool:
    """A workbook is a ZIP file too."""
    return not {"[Content_Types].xml", "content.xml"} & {*archive.namelist()}


def read_archive(
    archive: ZipFile, findings: Findings, zone: tzinfo, progress: Callable[[float], object]
) -> Brought:
    """One without comments is just so many records."""
    files = [
        each
        for each in archive.infolist()
        if not (each.is_dir() or each.filename.rpartition("/")[2].startswith("."))
    ]
    comments = {}
    for number, file in enumerate(files):
        progress(number / len(files))
        at = Phrase("file-named", name=printable(file.filename))
        with blaming("file-at", at=at):
            found = read_found(list(enumerate(lines_of(_read(archive, file)), start=1)), at)
        findings.add(found)
        comments[found.key] = file.comment
    read_days(findings)
    try:
        source = _OfCircle.model_validate_json(archive.comment)
        abouts = [_OfGame.model_validate_json(comments[found.key]) for found in findings.games]
    except ValidationError:
        return Brought(kept_of(findings, zone))
    members = {
        number: Member(number, name, (), retired) for number, name, retired in source.members
    }
    brought = Brought([], members, source.circle)
    for found, kept, about in zip(findings.games, kept_of(findings, zone), abouts, strict=True):
        brought.games.append(_as_it_was(kept, about))
        if told := about.contest:
            rules = found.game.rules
            terms = rules.id, rules.definition, rules.house_rules, told.seed, told.created
            brought.contests[told.id] = Contest(told.id, *terms, told.tournament, told.name, True)
    return brought


def kept_of(findings: Findings, zone: tzinfo) -> list[Kept]:
    kept = []
    for number, found in enumerate(findings.games):
        with blaming("file-at", at=found.at) if findings.games[1:] else nullcontext():
            kept.append(kept_of_record(found.game, found.day, zone, number))
    return kept


def _read(archive: ZipFile, file: ZipInfo) -> bytes:
    if file.file_size > LARGEST_RECORD:
        raise InputError(Phrase("record-too-large"))
    try:
        with archive.open(file) as opened:
            return opened.read(LARGEST_RECORD)
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error) as error:
        raise InputError(Phrase("file-unreadable", cause=str(error))) from None


def _as_it_was(kept: Kept, about: _OfGame) -> Kept:
    result = kept.result
    if len(about.seats) != len(result.players):
        raise InputError(Phrase("file-unreadable", cause="ZIP"))
    players = (
        replace(each, **vars(seat)) for each, seat in zip(result.players, about.seats, strict=True)
    )
    result = replace(result, day=None) if about.undated else result
    contest = about.contest.id if about.contest else None
    return replace(
        kept, result=replace(result, played=about.played, players=(*players,), contest=contest)
    )


class _Unsent(BytesIO):
    def tell(self) -> int:
        """`ZipFile` never goes back in a file that can't say where it is."""
        raise UnsupportedOperation

    def take(self) -> bytes:
        piece = self.getvalue()
        self.seek(0)
        self.truncate()
        return piece
