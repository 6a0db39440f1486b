"""What a move does for the player, in chances and points that can be taken to the next game."""

from collections.abc import Iterator
from functools import cached_property

from kockice.coach.endings import Ending, Endings, by_box
from kockice.coach.grades import AS_GOOD, Grade
from kockice.coach.moves import Move, best_for_points
from kockice.coach.position import Position
from kockice.coach.prospects import Prospects
from kockice.game.column import Column, Score
from kockice.game.turn import Keep, Write
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place
from kockice.solver.points import bonus_chance, points_table

_WORTH_TELLING = 0.01
_REAL_RISK = 0.05
_ROUGH = 1e-4


class Reasons:
    """For the ranked moves of a position, whose turn is played on by these prospects."""

    def __init__(self, position: Position, prospects: Prospects, moves: list[Move]) -> None:
        self._position, self._prospects, self._moves = position, prospects, moves

    def of(self, move: Move) -> list[Phrase]:
        action = move.action
        own = self._of_keep(action) if isinstance(action, Keep) else self._of_write(action, move)
        return [*self._for_the_win(move), *own]

    @cached_property
    def _endings(self) -> Endings:
        return Endings(self._position.sheet, self._prospects)

    def _for_the_win(self, move: Move) -> Iterator[Phrase]:
        usual = best_for_points(self._moves)
        if move.grade is Grade.FOR_THE_WIN and move.win is not None and usual.win is not None:
            wins = {"win": 100 * move.win, "usual": 100 * usual.win}
            yield Phrase("coach-reason-for-the-win", loss=move.loss, **wins)

    def _of_keep(self, keep: Keep) -> Iterator[Phrase]:
        endings = self._endings.after(keep.dice, self._position.throw)
        if aims := _aims(endings):
            yield Phrase("coach-reason-aims", aims=tuple(map(_aim, aims)))
            if (likeliest := max(by_box(endings), key=_chance)) not in aims:
                yield Phrase("coach-reason-fallback", aim=_aim(likeliest))
        risk = _chance([ending for ending in endings if not ending.score.points])
        if risk >= _REAL_RISK:
            yield Phrase("coach-reason-risk", chance=percent(risk))
        columns = self._position.sheet.columns
        if len(columns) == 1 and _plays_for_bonus(columns[0]):
            after = sum(end.chance * self._bonus_after(end.place, end.score) for end in endings)
            yield _bonus_outlook(columns[0], after)

    def _of_write(self, write: Write, move: Move) -> Iterator[Phrase]:
        place, score = self._entry(write)
        column = self._column(place)
        if self._position.sheet.rounds_left == 1:
            yield Phrase("coach-reason-last-box")
        elif place.box.face and _plays_for_bonus(column):
            earned = column.write(place.box, score).bonus
            outlook = _bonus_outlook(column, self._bonus_after(place, score))
            yield Phrase("coach-reason-bonus-earned", bonus=earned) if earned else outlook
        else:
            message = "coach-reason-takes" if score.points else "coach-reason-gives-up"
            yield Phrase(message, points=score.points, worth=self._left_open(place))
        if move is self._moves[0] and move.grade is Grade.BEST:
            yield from self._against_more_points(score)
            yield from self._against_throwing(move)

    def _against_more_points(self, taken: Score) -> Iterator[Phrase]:
        writes = [move.action for move in self._moves if isinstance(move.action, Write)]
        place, score = max(map(self._entry, writes), key=lambda entry: entry[1].points)
        if score.points <= taken.points:
            return
        if place.box.face and _plays_for_bonus(self._column(place)):
            chance = percent(self._bonus_after(place, score))
            yield Phrase("coach-reason-spares", box=place.name, points=score.points, chance=chance)
        else:
            worth = self._left_open(place)
            yield Phrase("coach-reason-saves", box=place.name, points=score.points, worth=worth)

    def _against_throwing(self, move: Move) -> Iterator[Phrase]:
        keeps = [other.expected for other in self._moves if isinstance(other.action, Keep)]
        if keeps and move.expected - max(keeps) > AS_GOOD:
            yield Phrase("coach-reason-stop", loss=move.expected - max(keeps))

    def _entry(self, write: Write) -> tuple[Place, Score]:
        return self._position.rules.places[write.box], Score(write.points or 0, write.extra or 0)

    def _column(self, place: Place) -> Column:
        return self._position.sheet.columns[place.column]

    def _left_open(self, place: Place) -> float:
        """What the column expects with this box open, over what it would with it crossed out."""
        column, table = self._column(place), points_table(self._position.rules)
        return table.to_come(column) - table.to_come(column.write(place.box, Score(0)))

    def _bonus_after(self, place: Place, score: Score) -> float:
        return _bonus_chance(self._column(place).write(place.box, score))


def percent(chance: float) -> Phrase:
    """Never 0% or 100% unless it is so."""
    if 1e-9 < chance < 0.01:
        return Phrase("coach-percent-under")
    if 0.99 < chance < 1 - 1e-9:
        return Phrase("coach-percent-over")
    return Phrase("coach-percent", percent=round(100 * chance))


def _aims(endings: list[Ending]) -> list[list[Ending]]:
    """The two boxes that hold most of the keep's hope: that beat its mean by most, most often."""
    mean = sum(ending.chance * ending.worth for ending in endings)

    def hope(group: list[Ending]) -> float:
        return sum(ending.chance * max(ending.worth - mean, 0) for ending in group)

    ranked = sorted(by_box(endings), key=lambda group: (-hope(group), -_chance(group)))
    likely = [group for group in ranked if _chance(group) >= _WORTH_TELLING]
    return sorted(likely[:2], key=_chance, reverse=True) or ranked[:1]


def _aim(group: list[Ending]) -> Phrase:
    chance = _chance(group)
    points = [ending.score.points + ending.score.extra for ending in group]
    mean = sum(ending.chance * each for ending, each in zip(group, points, strict=True)) / chance
    message = "coach-aim" if len(set(points)) == 1 else "coach-aim-about"
    return Phrase(message, box=group[0].place.box.name, chance=percent(chance), points=round(mean))


def _chance(endings: list[Ending]) -> float:
    return sum(ending.chance for ending in endings)


def _plays_for_bonus(column: Column) -> bool:
    bonus = column.rules.bonus
    most = sum(box.values[-1] for box in column.open_boxes if box.face)
    return bonus is not None and column.upper_sum < bonus.at <= column.upper_sum + most


def _bonus_chance(column: Column) -> float:
    """The solver's is a little rough, so it is not left to say what is certain."""
    if not _plays_for_bonus(column):
        return float(bool(column.bonus))
    return min(max(bonus_chance(column.rules, column), _ROUGH), 1 - _ROUGH)


def _bonus_outlook(column: Column, after: float) -> Phrase:
    now, before = percent(after), percent(_bonus_chance(column))
    if now == before:
        return Phrase("coach-reason-bonus-still", chance=now)
    return Phrase("coach-reason-bonus", chance=now, before=before)
