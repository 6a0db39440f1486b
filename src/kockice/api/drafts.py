"""A sheet as the editor holds it, and its way from rules and back to a rule file."""

from typing import Annotated, Any, Literal

from kockice.api.bodies import Body, Within
from kockice.rules.boxes import Box, Way
from kockice.rules.boxfile import TAME
from kockice.rules.codes import is_own
from kockice.rules.dice import MOST_DICE, spell
from kockice.rules.figures import NAMED, NUMBERS, Faces
from kockice.rules.house import COUNTS, UNLESS_OFFERED, WildAces
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.rules.sums import Difference, Joker
from kockice.rules.toml import read_toml

Id = Annotated[str, Within(pattern="^[a-z][a-z0-9-]{0,39}$")]
Texts = dict[Annotated[str, Within(pattern="^[a-z]{2,3}$")], str]
"""By language. None stands for the usual name."""
Few = Within(max_length=50)


class DraftWay(Body):
    figure: str
    """A figure's id, or `faces`."""
    faces: str
    """Sets of faces, such as "12345 13456"."""
    pays: Literal["fixed", "figure", "all-dice", "lowest-dice"]
    points: int
    """The fixed value, or what is added to the sum."""


class DraftRow(Body):
    id: Id
    name: Texts | None
    ways: Annotated[list[DraftWay], Few]
    served: int
    served_name: Texts | None
    on_throw: dict[Annotated[str, Within(pattern="^[0-9]$")], int]
    needs: str | None
    tame: int | None
    """A straight's points where aces are not wild, if they differ."""


class DraftColumn(Body):
    kind: str
    name: Texts | None


class DraftStep(Body):
    at: int
    points: int


class DraftDifference(Body):
    of: str
    minus: str
    times: str | None


class DraftJoker(Body):
    box: str
    extra: int
    counts_in: list[str]


class Draft(Body):
    name: str
    dice: int
    throws: int
    last_throws: int
    columns: Annotated[list[DraftColumn], Few]
    rows: Annotated[list[DraftRow], Few]
    bonus: Annotated[list[DraftStep], Few]
    difference: DraftDifference | None
    joker: DraftJoker | None
    choices: dict[Id, list[str]]
    """The other house rules, each with its usual value first."""
    shared: bool
    about: Texts | None
    note: Texts | None
    counted: int = int(UNLESS_OFFERED["counted"])


def draft_of(rules: Rules, name: str) -> Draft:
    """What the house has agreed becomes the sheet's own."""
    file = read_toml(rules.definition)
    names = file.get("column-names", {}) if rules.own_names else {}
    choices = {
        rule: sorted(values, key=agreed.__ne__)
        for (rule, agreed), values in zip(rules.offered, rules.answers, strict=True)
        if rule not in COUNTS and (rule != "announce" or agreed != UNLESS_OFFERED[rule])
    }
    is_tame = dict(rules.offered).get("wild-aces", WildAces.OFF) == WildAces.OFF
    if is_tame and any(TAME in box for box in file["boxes"].values()):
        choices.pop("wild-aces", None)  # The rows have the points for tame aces alone.
    texts = file if is_own(rules.id) else {}
    return Draft(
        name=name,
        about=_texts(texts.get("about")),
        note=_texts(texts.get("note")),
        dice=rules.dice,
        counted=rules.counted,
        throws=rules.throws,
        last_throws=rules.last_throws,
        columns=[
            DraftColumn(kind=kind.value, name=_texts(names.get(str(number))))
            for number, kind in enumerate(rules.kinds, start=1)
        ],
        rows=[_row_of(box, file["boxes"][box.id], is_tame) for box in rules.boxes],
        bonus=[DraftStep(at=at, points=p) for at, p in (rules.bonus.steps if rules.bonus else ())],
        difference=_difference_of(rules.difference) if rules.difference else None,
        joker=_joker_of(rules.joker) if rules.joker else None,
        choices=choices,
        shared=rules.shared_sheet,
    )


def file_of(draft: Draft) -> dict[str, Any]:
    """The keys of its rule file. Whether they make a game is for the rules to say."""
    kinds, joker, steps = [column.kind for column in draft.columns], draft.joker, draft.bonus
    figures = {way.figure for row in draft.rows for way in row.ways}
    unneeded = {
        "joker": not joker,
        "announce": Kind.ANNOUNCED not in kinds,
        "big-general": draft.dice == MOST_DICE or "five-of-a-kind" not in figures,
    }
    choices = {rule: values for rule, values in draft.choices.items() if not unneeded.get(rule)}
    counts = {"dice": [draft.dice], "throws": [draft.throws], "last-throws": [draft.last_throws]}
    if str(draft.counted) != UNLESS_OFFERED["counted"]:
        counts["counted"] = [draft.counted]
    fixed = [row.id for row in draft.rows if [way.pays for way in row.ways] == ["fixed"]]
    file = {
        "name": draft.name.strip(),
        "about": draft.about,
        "note": draft.note,
        "sheet": draft.shared and "shared",
        "rules": {**choices, **counts, "columns": kinds},
        "bonus": {"steps": {str(step.at): step.points for step in steps}}
        if steps[1:]
        else steps and vars(steps[0]),
        "joker": joker
        and {
            "box": joker.box,
            "extra": joker.extra,
            "counts-in": [*filter(fixed.__contains__, joker.counts_in)],
        },
        "difference": draft.difference and _told(vars(draft.difference)),
        "column-names": _told({str(n): each.name for n, each in enumerate(draft.columns, start=1)}),
    }
    return {"name": "", **_told(file), "boxes": {row.id: _box_of(row) for row in draft.rows}}


def new_row(box_id: str, figure: str, pays: Any = "figure", points: int = 0) -> DraftRow:
    way = DraftWay(figure=figure, faces="", pays=pays, points=points)
    return DraftRow(
        id=box_id,
        name=None,
        ways=[way],
        served=0,
        served_name=None,
        on_throw={},
        needs=None,
        tame=None,
    )


def _difference_of(difference: Difference) -> DraftDifference:
    times = difference.times.id if difference.times else None
    return DraftDifference(of=difference.high.id, minus=difference.low.id, times=times)


def _joker_of(joker: Joker) -> DraftJoker:
    counts_in = [box.id for box in joker.counts_in]
    return DraftJoker(box=joker.box.id, extra=joker.extra, counts_in=counts_in)


def _row_of(box: Box, told: dict[str, Any], is_tame: bool) -> DraftRow:
    return DraftRow(
        id=box.id,
        name=_texts(told.get("name")),
        ways=list(map(_way_of, box.ways)),
        served=box.served_bonus,
        served_name=_texts(told.get("served-name")),
        on_throw={str(throw): points for throw, points in box.throw_bonuses},
        needs=box.needs,
        tame=None if is_tame else told.get(TAME, {}).get("points"),
    )


def _way_of(way: Way) -> DraftWay:
    figure = way.figure
    faces = " ".join(map(spell, figure.runs)) if isinstance(figure, Faces) and not figure.id else ""
    pays: Any = "fixed" if isinstance(way.points, int) else way.points.value
    points = way.points if isinstance(way.points, int) else way.plus or 0
    return DraftWay(figure=figure.id or "faces", faces=faces, pays=pays, points=points)


def _box_of(row: DraftRow) -> dict[str, Any]:
    ways = list(map(_keys_of, row.ways))
    box: dict[str, Any] = ways[0] if len(ways) == 1 else {"ways": ways}
    if box.get("figure") == row.id and row.id in NAMED:
        del box["figure"]
    if len(ways) == 1 and row.ways[0].figure in NUMBERS:
        return _told({"name": row.name, "figure": box.get("figure")})
    if row.tame is not None:
        box[TAME] = {"points": row.tame}
    served = {
        "served-name": row.served and row.served_name,
        "on-throw": _told(row.on_throw),
        "served": row.served,
    }
    return _told({"name": row.name}) | box | _told({**served, "needs": row.needs})


def _keys_of(way: DraftWay) -> dict[str, Any]:
    figure = {"faces": way.faces.replace(",", " ").split()} if way.figure == "faces" else way.figure
    if way.pays == "fixed":
        return {"figure": figure, "points": way.points}
    return {"figure": figure, "points": way.pays, **_told({"plus": way.points})}


def _texts(told: str | dict[str, str] | None) -> dict[str, str] | None:
    return {"en": told} if isinstance(told, str) else told


def _told(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
