"""A grid: a row for each box, and a column for each player."""

from dataclasses import dataclass, field, replace

from kockice.game.column import Column
from kockice.game.files.findings import LEAVE, Cell, Findings, Found
from kockice.game.files.layout import Layout, box_called, grids_in, layout_of
from kockice.game.files.tabs import ANY_SUM_NAMES, SUM_NAMES, Tab, points_in
from kockice.game.game import Game
from kockice.game.moves import Extra, Total, TurnTo, Write
from kockice.game.turnline import EXTRA_NAMES, TOTAL_NAMES
from kockice.rules.alphabets import fold
from kockice.rules.errors import InputError, KockiceError, blaming
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place, Rules

_BY_TOTAL = {"total": Phrase("file-take-total")}


def read_grid(tab: Tab, rules: Rules, findings: Findings) -> bool:
    """False if the tab is no grid."""
    if not (whole := layout_of(tab, rules)):
        return False
    for part in grids_in(tab, rules, whole):
        if layout := whole if part is tab else layout_of(part, rules):
            _Grid(part, rules, layout, findings).read()
    return True


class _FaultError(Exception):
    def __init__(self, key: str, at: Phrase, cause: Phrase) -> None:
        self.key, self.at, self.cause = key, at, cause


@dataclass
class _Grid:
    tab: Tab
    rules: Rules
    layout: Layout
    findings: Findings
    rows: dict[Place, int] = field(default_factory=dict)
    others: list[int] = field(default_factory=list)
    """The rows with points that are no box."""
    notes: list[Phrase] = field(default_factory=list)

    def read(self) -> None:
        numbers = (
            points_in(text) for row in self.tab.rows for text in row[self.layout.labels + 1 :]
        )
        if self.layout.head < 0 and any(numbers):
            raise InputError(Phrase("file-at", at=self.tab.at, cause=Phrase("file-no-names")))
        self._sort_rows()
        players = [each for each in self.layout.players if self._has_played(*each)]
        for name, _ in players:
            if not name.text:
                choices = {"skip": Phrase("file-skip-column")}
                self.findings.ask("column", name.at, Phrase("file-nameless-column"), choices)
        if not (players := [each for each in players if self._is_player(*each)]):
            self.findings.notes.append(Phrase("file-empty-tab", at=self.tab.at))
            return
        game = replace(self._start([name for name, _ in players]), any_order=True)
        spans = [span for _, span in players]
        for seat, span in enumerate(spans):
            if not (filled := self._with_player(game, seat, span)):
                return
            game = filled
        if not game.told_totals:
            self._ask_about_others(game, spans)
        self.findings.add(Found(game, self.tab.at, self.tab.day, notes=self.notes))

    def _start(self, names: list[Cell]) -> Game:
        for count, name in enumerate(names, start=1):
            with blaming("file-at", at=name.at):
                game = Game.start(self.rules, [each.text for each in names[:count]])
        return game

    def _label(self, row: int) -> str:
        return self.tab.text(row, self.layout.labels)

    def _sort_rows(self) -> None:
        """A name that may also be a sum's, such as Zbir, is a box only if no other row is."""
        columns = [column for _, span in self.layout.players for column in span]
        unknown = []
        for row in sorted(range(self.layout.head + 1, len(self.tab.rows)), key=self._doubtfulness):
            box, column = box_called(self.rules, self._label(row)) or (None, None)
            places = [each for each in self.rules.places.values() if each.box == box]
            places = [each for each in places if column in (None, each.column)]
            if places and places[0] not in self.rows:
                self.rows |= dict.fromkeys(places, row)
            elif any(points_in(self.tab.text(row, each)) is not None for each in columns):
                unknown.append(row)
        for row in sorted(unknown):
            if self._is_named_sum(row) or not self._settle_row(row):
                self.others.append(row)

    def _doubtfulness(self, row: int) -> tuple[bool, int]:
        if fold(self._label(row)) not in SUM_NAMES:
            return False, row
        box, _ = box_called(self.rules, self._label(row)) or (None, None)
        points = filter(None, map(points_in, self.tab.rows[row][self.layout.labels + 1 :]))
        return True, row + len(self.tab.rows) * any(not box or p not in box.values for p in points)

    def _is_named_sum(self, row: int) -> bool:
        return fold(self._label(row).partition("(")[0]) in SUM_NAMES | EXTRA_NAMES

    def _settle_row(self, row: int) -> bool:
        """While a box has no row, this one may be it. True if it is."""
        missing = {each.box for each in self.rules.places.values() if each not in self.rows}
        choice = missing and self._ask_about(row)
        places = [each for each in self.rules.places.values() if each.box.id == choice]
        if is_new := bool(places and places[0] not in self.rows):
            self.rows |= dict.fromkeys(places, row)
        return is_new

    def _ask_about(self, row: int) -> str | None:
        taken = {place.box for place in self.rows}
        boxes = {box.id: box.name for box in self.rules.boxes if box not in taken}
        label = self.tab.cell(row, self.layout.labels)
        question = Phrase("file-unknown-row" if label.text else "file-nameless-row", row=label.text)
        key = f"row:{fold(label.text) or row + 1}"
        return self.findings.ask(key, label.at, question, {**boxes, "no-box": Phrase("file-skip")})

    def _has_played(self, name: Cell, span: list[int]) -> bool:
        texts = [self.tab.text(row, column) for row in self.rows.values() for column in span]
        if any(text and points_in(text) != 0 for text in texts) or self._total(span):
            return True
        self.notes += [Phrase("file-absent", name=name.text)] if name.text else []
        return False

    def _is_player(self, name: Cell, span: list[int]) -> bool:
        """A column may also tell the most that each box can hold."""
        most = [
            points_in(self.tab.text(row, span[0])) == max(at.values)
            for at, row in self.rows.items()
        ]
        return bool(name.text) and (
            not all(most) or len(most) < 10 or self.findings.is_player(name)
        )

    def _total(self, span: list[int]) -> tuple[int, Cell] | None:
        """The last row of totals that doesn't stand among the boxes, or else of sums."""
        first, last = min(self.rows.values()), max(self.rows.values())
        apart = [row for row in self.others if not first < row < last]
        sums = [row for row in apart if fold(self._label(row)) in ANY_SUM_NAMES]
        totals = [row for row in sums if fold(self._label(row)) in TOTAL_NAMES]
        for row in [*sums, *totals][-1:]:
            if points := sum(points_in(self.tab.text(row, column)) or 0 for column in span):
                return points, self.tab.cell(row, span[0])
        return None

    def _with_player(self, game: Game, seat: int, span: list[int]) -> Game | None:
        """None if the game is left out."""
        total = self._total(span)
        texts = [self.tab.text(row, column) for row in self.rows.values() for column in span]
        try:
            if any(map(points_in, texts)) or not total:
                return self._checked(self._with_boxes(game, seat, span), seat, total) or (
                    self._with_total(game, seat, total)
                )
        except _FaultError as fault:
            key, choices = (fault.key, _BY_TOTAL) if total else (f"{fault.key}-only", {})
            if self.findings.ask(key, fault.at, fault.cause, {**choices, **LEAVE}) != "total":
                return None
        return self._with_total(game, seat, total)

    def _with_total(self, game: Game, seat: int, total: tuple[int, Cell] | None) -> Game:
        assert total
        with blaming("file-at", at=total[1].at):
            return game.play(Total(seat, total[0]))

    def _with_boxes(self, game: Game, seat: int, span: list[int]) -> Game:
        if missing := [place for place in self.rules.places.values() if place not in self.rows]:
            raise _FaultError("rows", self.tab.at, Phrase("file-no-row", box=missing[0].name))
        if len(span) < self.rules.columns > 1 and len({*self.rows.values()}) < len(self.rows):
            cause = Phrase("file-few-columns", count=self.rules.columns)
            raise _FaultError("columns", self.tab.at, cause)
        extras = [row for row in self.others if fold(self._label(row)) in EXTRA_NAMES]
        try:
            for place in self.rules.places.values():
                cell = self.tab.cell(self.rows[place], span[place.column % len(span)])
                if not cell.text:
                    blanks = {"at": cell.at, "name": game.players[seat], "box": place.name}
                    self.notes.append(Phrase("file-blank", **blanks))
                game = game.play(TurnTo(seat)).play(Write(place.id, _points(cell)))
            for number, column in enumerate(span if extras else ()):
                cell = self.tab.cell(extras[-1], column)
                game = game.play(Extra(seat, _points(cell), number if span[1:] else None))
        except KockiceError as error:
            raise _FaultError("boxes", cell.at, error.phrase) from None
        return game

    def _checked(self, game: Game, seat: int, total: tuple[int, Cell] | None) -> Game | None:
        """None if the written total is to count in place of the boxes."""
        sheet = game.sheets[seat]
        lower = sum(column.figures_sum for column in sheet.columns)
        if not total or total[0] in (added := sheet.total, lower, lower + sheet.extra):
            return game
        question = Phrase("file-total", name=game.players[seat], total=total[0], added=added)
        choices = {"boxes": Phrase("file-take-boxes"), **_BY_TOTAL}
        is_told = self.findings.ask("total", total[1].at, question, choices) == "total"
        return None if is_told else game

    def _ask_about_others(self, game: Game, spans: list[list[int]]) -> None:
        """A row of any name is a sum if it holds the same one for all the players."""
        sums = {
            column: [*_sums_of(sheet.columns[number]), sheet.total, rank]
            for sheet, span, rank in zip(game.sheets, spans, game.ranks, strict=True)
            for number, column in enumerate(span)
        }
        for row in self.others:
            written = tuple(points_in(self.tab.text(row, column)) or 0 for column in sums)
            if not (self._is_named_sum(row) or written in zip(*sums.values(), strict=True)):
                self._ask_about(row)


def _points(cell: Cell) -> int:
    if (points := points_in(cell.text or "0")) is None:
        raise InputError(Phrase("file-not-points", typed=cell.text))
    return points


def _sums_of(column: Column) -> list[int]:
    upper, bonus, lower = column.upper_sum, column.bonus, column.figures_sum
    return [upper, bonus, upper + bonus, lower, lower + column.extra, column.difference or 0, 0]
