"""Routes for a house's own sheet: making it, and passing it on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from kockice.answers.rules import GameJson, Named, game_json
from kockice.api.bodies import Body, Within
from kockice.api.drafts import Draft, DraftDifference, DraftRow, draft_of, file_of, new_row
from kockice.api.games import agreed
from kockice.api.request import Request, Store
from kockice.api.route import File, route
from kockice.rules.boxes import Box
from kockice.rules.boxfile import MOST_WAYS, usual_names
from kockice.rules.codes import code_of, is_own, own_sheet, reference_to
from kockice.rules.dice import MOST_DICE, Hand
from kockice.rules.errors import KockiceError, RulesError
from kockice.rules.figures import NAMED, NUMBERS
from kockice.rules.house import COUNTS
from kockice.rules.kinds import Kind
from kockice.rules.names import Name
from kockice.rules.phrase import Phrase
from kockice.rules.rulefile import make_rules
from kockice.rules.ruleset import Rules
from kockice.rules.text import lines_of
from kockice.words.catalogue import Words
from kockice.words.houserules import ColumnKind, column_kind
from kockice.words.rulebook import bonus_rule, box_rule, example_of

_LONGEST_NAME = 40
_ROWS = [
    *(new_row(number, number) for number in NUMBERS),
    *(
        new_row(alike, alike)
        for alike in ("pair", "two-pairs", "three-of-a-kind", "four-of-a-kind", "full-house")
    ),
    new_row("five-of-a-kind", "five-of-a-kind", "fixed", 50),
    new_row("straight", "five-in-a-row", "fixed", 40),
    new_row("small-straight", "one-to-five", "fixed", 15),
    new_row("large-straight", "two-to-six", "fixed", 20),
    new_row("chance", "anything", "all-dice"),
]
_OF_SIX = [
    *(new_row(alike, alike) for alike in ("three-pairs", "castle", "tower")),
    new_row("full-straight", "one-to-six", "fixed", 21),
    new_row("six-of-a-kind", "six-of-a-kind", "fixed", 100),
]
_APART = [new_row("max", "anything", "all-dice"), new_row("min", "anything", "lowest-dice")]
_PARTS = {
    "core-needs-five-dice": "dice",
    "core-counts-too-many": "dice",
    "core-difference-counts-five": "dice",
    "core-saving-announced": "dice",
    "core-at-rule": "columns",
    "core-needs-middle": "columns",
    "core-called-needs-announced": "columns",
}
"""Where the faults that name no key of a rule file belong."""
_WORDED = (
    *("wants-number", "wants-text", "same-name", "same-face", "box-count", "bonus-needs-numbers"),
    *("wants-steps", "steps-rise", "wants-figure", "too-many-dice", "many-needed", "needs-itself"),
    *("only-way", "same-column"),
)


@dataclass(frozen=True)
class Example:
    dice: Hand
    points: int


@dataclass(frozen=True)
class RowTold:
    dice: str
    points: str
    values: tuple[int, ...]
    examples: list[Example]


@dataclass(frozen=True)
class Fault:
    part: str
    """A row's id after `row:`, or name, dice, columns, rows, bonus, difference or joker."""
    text: str


@dataclass(frozen=True)
class Preview:
    """A draft in words. With a fault, it has only the rows' names."""

    names: dict[str, str]
    fault: Fault | None = None
    rows: dict[str, RowTold] | None = None
    bonus: str | None = None
    game: GameJson | None = None
    code: str | None = None


@dataclass(frozen=True)
class Addition:
    name: str
    rows: list[DraftRow]
    difference: DraftDifference | None


@dataclass(frozen=True)
class Drafting:
    """A draft, and all that the editor can put into it."""

    draft: Draft
    preview: Preview
    additions: list[Addition]
    figures: list[Named]
    numbers: list[str]
    """The figures of the number boxes."""
    kinds: list[ColumnKind]
    counts: dict[str, list[int]]
    most_ways: int


class Link(Body):
    url: Annotated[str, Within(max_length=10_000)]


@dataclass(frozen=True)
class Coded:
    code: str


@route("GET /games/{game}/draft", "papers")
async def start_draft(
    store: Store, request: Request, game: str, rule: Sequence[str] = ()
) -> Drafting:
    """These rules as a draft. For an own sheet, the preview is of that sheet itself."""
    return await request.worker.run(
        "analyses", lambda _: _drafting(agreed(request, game, rule), request.words)
    )


@route("POST /drafts", "solving")
async def try_draft(store: Store, request: Request, asked: Draft) -> Preview:
    return await request.worker.run("analyses", lambda _: _tried(asked, request.words))


@route("GET /games/{game}/rule-file", "papers", gives="text/plain")
async def rule_file(store: Store, request: Request, game: str) -> File:
    return File(f"{agreed(request, game, ()).definition}\n".encode())


@route("POST /rule-files", "papers")
async def read_rule_file(
    store: Store, request: Request, record: bytes, name: str = "Kockice"
) -> Coded:
    """The code of the rule file in the body, as it was saved. `name` is for one that has none."""

    def read(_: object) -> Coded:
        try:
            return Coded(reference_to(own_sheet("\n".join(lines_of(record)), name)))
        except KockiceError as error:
            raise RulesError(Phrase("core-in-file", path=name, cause=error.phrase)) from None

    return await request.worker.run("analyses", read)


@route("POST /qr-codes", "papers")
async def qr_code(store: Store, request: Request, asked: Link) -> str:
    """An image, as a data URL. Empty if the link is too long for one."""
    return await request.worker.run("analyses", lambda _: qr_image(asked.url))


def qr_image(url: str) -> str:
    import segno  # The app starts without it.

    try:
        return str(segno.make_qr(url).svg_data_uri(light="white", omitsize=True))
    except segno.DataOverflowError:
        return ""


def _drafting(rules: Rules, words: Words) -> Drafting:
    own = is_own(rules.id)
    name = words.say(rules.name) if own else words("editor-our", game=rules.name)
    draft = draft_of(rules, name[:_LONGEST_NAME])
    difference = DraftDifference(of="max", minus="min", times=None)
    rows = _ROWS + _OF_SIX * (rules.dice == MOST_DICE)
    return Drafting(
        draft,
        _preview(rules, _names(draft, words), words)
        if own and not rules.house_rules
        else _tried(draft, words),
        additions=[
            *(Addition(_name_of(row, words), [row], None) for row in rows),
            Addition(words("editor-add-difference"), _APART, difference),
        ],
        figures=[
            Named(each, words(f"core-figure-{each}")) for each in NAMED if each not in NUMBERS
        ],
        numbers=list(NUMBERS),
        kinds=[column_kind(kind, words) for kind in Kind],
        counts={rule: list(values) for rule, values in COUNTS.items()},
        most_ways=MOST_WAYS,
    )


def _tried(draft: Draft, words: Words) -> Preview:
    names = _names(draft, words)
    if len({step.at for step in draft.bonus}) < len(draft.bonus):
        return Preview(names, Fault("bonus", words("editor-fault-steps-rise")))
    try:
        rules = own_sheet(make_rules("draft", file_of(draft), {}).definition)
    except KockiceError as error:
        return Preview(names, _fault(error.phrase, names, words))
    return _preview(rules, names, words)


def _preview(rules: Rules, names: dict[str, str], words: Words) -> Preview:
    rows = {box.id: _row_told(rules, box, words) for box in rules.boxes}
    bonus = bonus_rule(rules.bonus, words) if rules.bonus else None
    return Preview(names, None, rows, bonus, game_json(rules, words), code_of(rules.definition))


def _row_told(rules: Rules, box: Box, words: Words) -> RowTold:
    told, how = box_rule(rules, box, words), rules.how(rules.throws)
    examples = [Example(hand, box.score(hand, how)) for hand in map(example_of, box.ways)]
    return RowTold(told.dice, told.points, tuple(filter(None, box.values)), examples)


def _names(draft: Draft, words: Words) -> dict[str, str]:
    return {row.id: _name_of(row, words) for row in draft.rows}


def _name_of(row: DraftRow, words: Words) -> str:
    own = row.name and Name.of(**{"en": "", **row.name})
    return words.say(own or usual_names().name(row.id) or Name.of(en=row.id))


def _fault(phrase: Phrase, names: dict[str, str], words: Words) -> Fault:
    """A rule file's mistake in the editor's words, which have no key and no id."""
    blanks = dict(phrase.blanks)
    cause = blanks.get("cause", phrase)
    assert isinstance(cause, Phrase)
    if phrase.id != "file-at-key":
        if cause.id == "core-kind-twice":
            cause = Phrase("editor-fault-twice", kind=Kind(str(dict(cause.blanks)["kind"])).label)
        said = words.say(cause)
        return Fault(_PARTS.get(phrase.id, "rows"), said[0].upper() + said[1:])
    first, second, *_ = *str(blanks["key"]).split("."), ""
    parts = {
        "boxes": f"row:{second}" if second else "rows",
        "column-names": "columns",
        "rules": "columns",
    }
    told, kind = dict(cause.blanks), cause.id.removeprefix("file-")
    if first in ("difference", "joker") and kind != "wants-number":
        return Fault(first, words(f"editor-fault-{first}"))
    told["other"] = names.get(str(told.get("other")), "")
    return Fault(
        parts.get(first, first),
        words(f"editor-fault-{kind if kind in _WORDED else 'other'}", **told),
    )
