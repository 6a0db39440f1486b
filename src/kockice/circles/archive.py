"""A circle as a ZIP file of plain records. All else is in the file's comments."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from dataclasses import replace
from datetime import tzinfo
from io import BytesIO, UnsupportedOperation
from typing import Annotated
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from pydantic import AfterValidator, BaseModel, Field, TypeAdapter, ValidationError

from kockice.circles.bringing import Brought
from kockice.circles.circle import Circle
from kockice.circles.contests import Contest
from kockice.circles.results import Kept, kept_of_record
from kockice.game.dates import dated
from kockice.game.files.findings import Findings, Found
from kockice.game.files.reading import read_days, read_found
from kockice.game.players import read_name
from kockice.game.record import LARGEST_RECORD, read_record, write_record
from kockice.game.tags import write_tag
from kockice.rules.errors import InputError, blaming
from kockice.rules.phrase import Phrase
from kockice.rules.text import lines_of, printable

_Name = Annotated[str, AfterValidator(lambda typed: typed and read_name(typed))]
_Time = Annotated[float, Field(gt=-3e9, lt=1e10)]
_Plain = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,100}$")]
_MEMBERS = TypeAdapter(dict[_Name, bool])


class _OfContest(BaseModel):
    id: _Plain
    seed: _Plain
    created: _Time
    tournament: _Name
    name: _Name


class _OfSeat(BaseModel):
    member: Annotated[int, Field(ge=1)] | None
    level: _Plain | None
    rekeyed: bool


class _OfGame(BaseModel):
    played: _Time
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
        self._file.comment = _MEMBERS.dump_json(
            {each.name: each.retired for each in circle.members}
        )

    def add(self, games: Iterable[Kept]) -> bytes:
        """The file's next piece."""
        numbers = {member: number for number, member in enumerate(self._circle.names, start=1)}
        for kept in games:
            result, contest = kept.result, self._contests.get(kept.result.contest or "")
            seats = [
                vars(each) | {"member": numbers.get(each.member or 0)} for each in result.players
            ]
            about = {"played": result.played, "seats": seats, "contest": contest and vars(contest)}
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
            findings.add(read_found(list(enumerate(lines_of(_read(archive, file)), start=1)), at))
        comments[id(findings.games[-1])] = file.comment
    read_days(findings)
    try:
        members = _MEMBERS.validate_json(archive.comment)
        abouts = [_OfGame.model_validate_json(comments[id(found)]) for found in findings.games]
    except ValidationError:
        return Brought([kept_of_found(found, zone) for found in findings.games])
    brought = Brought([], members)
    for found, about in zip(findings.games, abouts, strict=True):
        brought.games.append(_as_it_was(kept_of_found(found, zone), about, len(members)))
        if told := about.contest:
            rules = found.game.rules
            terms = rules.id, rules.definition, rules.house_rules, told.seed, told.created
            brought.contests[told.id] = Contest(told.id, *terms, told.tournament, told.name, True)
    return brought


def kept_of_found(found: Found, zone: tzinfo, among_others: bool = True) -> Kept:
    with blaming("file-at", at=found.at) if among_others else nullcontext():
        return kept_of_record(found.game, found.day, zone)


def _read(archive: ZipFile, file: ZipInfo) -> bytes:
    if file.file_size > LARGEST_RECORD:
        raise InputError(Phrase("record-too-large"))
    try:
        with archive.open(file) as opened:
            return opened.read(LARGEST_RECORD)
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error) as error:
        raise InputError(Phrase("file-unreadable", cause=str(error))) from None


def _as_it_was(kept: Kept, about: _OfGame, members: int) -> Kept:
    result = kept.result
    if len(about.seats) != len(result.players) or any(
        (s.member or 0) > members for s in about.seats
    ):
        raise InputError(Phrase("file-unreadable", cause="ZIP"))
    players = (
        replace(each, **vars(seat)) for each, seat in zip(result.players, about.seats, strict=True)
    )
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
