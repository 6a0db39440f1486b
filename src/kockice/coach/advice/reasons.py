"""What a move does for the player, in chances and points that can be taken to the next game."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from kockice.coach.advice import column_reasons
from kockice.coach.advice.grades import AS_GOOD, Grade
from kockice.coach.advice.moves import WeighedMove, advised, best_for_points
from kockice.coach.percent import ROUNDING, percent
from kockice.game.column import Column
from kockice.game.moves import Announce, Keep, Score, Write
from kockice.game.position import Position
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place
from kockice.solver.evaluators import evaluator_of
from kockice.solver.lattice import big_general_chance
from kockice.solver.turn.course import Course
from kockice.solver.turn.endings import Ending, Endings
from kockice.solver.turn.prospects import Prospects

_WORTH_TELLING = 0.01
_REAL_RISK = 0.05
_LONG_SHOT = 0.02


class Reasons:
    """The reasons for a position's ranked moves, with the `chances` of winning that ranked them."""

    def __init__(
        self, position: Position, moves: list[WeighedMove], chances: Prospects | None
    ) -> None:
        self._position, self._moves, self._chances = position, moves, chances
        self._evaluator = evaluator_of(position.rules)
        self._best = advised(moves) if moves else None
        self._bonuses: dict[tuple[Place, Score], float] = {}

    def of(self, weighed: WeighedMove) -> list[Phrase]:
        """The first says what the move is after, and can be shown alone."""
        if isinstance(move := weighed.move, Keep):
            own = [*self._last_hope(move, weighed), *self._of_keep(move)]
        elif isinstance(move, Announce):
            own = list(column_reasons.of_announcing(self._position, self._moves, weighed))
        else:
            own = list(self._of_write(move, weighed))
        if weighed is self._best:
            own += column_reasons.against_others(self._position, self._moves, weighed)
        return [*own, *self._for_the_win(weighed)]

    @cached_property
    def _endings(self) -> Endings:
        position = self._position
        course = Course(position.rules, self._evaluator.prospects_at(position), self._chances)
        return Endings(position.sheet, course, since=position.how.throw)

    def _for_the_win(self, weighed: WeighedMove) -> Iterator[Phrase]:
        usual = best_for_points(self._moves)
        if weighed.grade is Grade.FOR_THE_WIN and weighed.win is not None and usual.win is not None:
            wins = {"win": 100 * weighed.win, "usual": 100 * usual.win}
            yield Phrase("coach-reason-for-the-win", loss=weighed.loss, **wins)

    def _last_hope(self, keep: Keep, weighed: WeighedMove) -> Iterator[Phrase]:
        rules = self._position.rules
        may_win_outright = rules.big_general and rules.all_dice_serve and not keep.dice
        if may_win_outright and weighed.win is not None and weighed.win < _LONG_SHOT:
            odds = round(1 / big_general_chance(rules))
            yield Phrase("coach-reason-big-general", odds=odds)

    def _of_keep(self, keep: Keep) -> Iterator[Phrase]:
        endings = self._endings.after(keep.dice)
        yield from _outlook(endings)
        risk = _chance([ending for ending in endings if ending.score == Score(0)])
        if risk >= _REAL_RISK:
            yield Phrase("coach-reason-risk", chance=percent(risk))
        columns = self._position.sheet.columns
        if columns[0].plays_for_bonus and self._bonus_now is not None:
            after = sum(end.chance * self._bonus_after(end.place, end.score) for end in endings)
            yield _bonus_outlook(self._bonus_now, after)

    def _of_write(self, write: Write, weighed: WeighedMove) -> Iterator[Phrase]:
        place, score = self._entry(write)
        yield from self._milestones(place, score) or [self._what_it_brings(place, score, weighed)]
        if weighed is self._best and weighed.grade is Grade.BEST:
            yield from self._against_more_points(place, score)
            yield from self._against_throwing(weighed)

    def _milestones(self, place: Place, score: Score) -> list[Phrase]:
        if self._position.sheet.rounds_left == 1:
            return [Phrase("coach-reason-last-box")]
        column = self._column(place)
        bonus = column.write(place.box, score).bonus - column.bonus
        told = column_reasons.of_difference(column, place.box, score.points)
        earned = [Phrase("coach-reason-bonus-earned", bonus=bonus)] if bonus else []
        return [*earned, told] if told else earned

    def _what_it_brings(self, place: Place, score: Score, weighed: WeighedMove) -> Phrase:
        column, joker = self._column(place), self._position.rules.joker
        after = column.write(place.box, score)
        if place.box.face and column.plays_for_bonus:
            if self._bonus_now is not None:
                return _bonus_outlook(self._bonus_now, self._bonus_after(place, score))
            return column_reasons.of_pace(after)
        if joker and joker.extra and after.open_boxes and after.earns_extra > column.earns_extra:
            return Phrase("coach-reason-opens-extra", points=score.points, extra=joker.extra)
        message = "coach-reason-takes" if score.points else "coach-reason-gives-up"
        return Phrase(message, points=score.points, worth=self._used_up(weighed))

    def _against_more_points(self, taken: Place, taken_score: Score) -> Iterator[Phrase]:
        writes = [
            (self._entry(each.move), each) for each in self._moves if isinstance(each.move, Write)
        ]
        (place, score), richest = max(writes, key=lambda write: self._gain(*write[0]))
        if self._gain(place, score) <= self._gain(taken, taken_score) or place.box == taken.box:
            return
        chance, kept = self._bonus_after(place, score), self._bonus_after(taken, taken_score)
        if place.box.face and chance + _WORTH_TELLING < kept:
            chances = {"chance": percent(chance), "kept": percent(kept)}
            yield Phrase("coach-reason-spares", box=place.name, points=score.points, **chances)
            return
        points, worth = self._gain(place, Score(score.points)), self._used_up(richest)
        yield Phrase("coach-reason-saves", box=place.name, points=points, worth=worth)

    def _gain(self, place: Place, score: Score) -> int:
        column = self._column(place)
        return column.write(place.box, score).total - column.total

    def _used_up(self, weighed: WeighedMove) -> float:
        """What a write takes off the points still to come."""
        assert isinstance(weighed.move, Write)
        return self._before + self._gain(*self._entry(weighed.move)) - weighed.expected

    @cached_property
    def _before(self) -> float:
        return self._evaluator.expected_total(self._position.sheet)

    @cached_property
    def _bonus_now(self) -> float | None:
        """The chance is that of the first step, so it tells nothing once that is earned."""
        column = self._position.sheet.columns[0]
        return None if column.bonus else self._evaluator.bonus_chance(column)

    def _against_throwing(self, weighed: WeighedMove) -> Iterator[Phrase]:
        keeps = [other.expected for other in self._moves if isinstance(other.move, Keep)]
        if keeps and weighed.expected - max(keeps) > AS_GOOD:
            yield Phrase("coach-reason-stop", loss=weighed.expected - max(keeps))

    def _entry(self, write: Write) -> tuple[Place, Score]:
        return self._position.rules.places[write.box], write.score

    def _column(self, place: Place) -> Column:
        return self._position.sheet.columns[place.column]

    def _bonus_after(self, place: Place, score: Score) -> float:
        """A cached method would make a cycle, which holds megabytes until it is collected."""
        if (place, score) not in self._bonuses:
            after = self._column(place).write(place.box, score)
            self._bonuses[place, score] = self._evaluator.bonus_chance(after) or 0
        return self._bonuses[place, score]


def _outlook(endings: list[Ending]) -> Iterator[Phrase]:
    if not (aims := _aims(endings)):
        return
    if _chance(aims[0]) > 1 - ROUNDING:
        yield Phrase("coach-reason-sure", prize=_prize(aims[0]))
        return
    if len(aims) == 1:
        yield Phrase("coach-reason-aims", aim=_aim(aims[0]))
    else:
        yield Phrase("coach-reason-two-aims", first=_aim(aims[0]), second=_aim(aims[1]))
    if (likeliest := max(_by_prize(endings), key=_chance)) not in aims:
        yield Phrase("coach-reason-fallback", aim=_aim(likeliest))


def _aims(endings: list[Ending]) -> list[list[Ending]]:
    """The two prizes that hold most of the keep's hope: that beat its mean most, most often."""
    mean = sum(ending.chance * ending.worth for ending in endings)

    def hope(group: list[Ending]) -> float:
        return sum(ending.chance * max(ending.worth - mean, 0) for ending in group)

    ranked = sorted(_by_prize(endings), key=lambda group: (-hope(group), -_chance(group)))
    likely = [group for group in ranked if _chance(group) >= _WORTH_TELLING]
    return sorted(likely[:2], key=_chance, reverse=True) or ranked[:1]


def _aim(group: list[Ending]) -> Phrase:
    return Phrase("coach-aim", chance=percent(_chance(group)), prize=_prize(group))


def _prize(group: list[Ending]) -> Phrase:
    if extra := group[0].score.extra:
        return Phrase("coach-prize-extra", extra=extra)
    mean = sum(ending.chance * ending.score.points for ending in group) / _chance(group)
    message = "coach-prize" if len({ending.score for ending in group}) == 1 else "coach-prize-about"
    return Phrase(message, box=group[0].place.box.name.as_object, points=round(mean))


def _chance(endings: list[Ending]) -> float:
    return sum(ending.chance for ending in endings)


def _by_prize(endings: list[Ending]) -> list[list[Ending]]:
    """The endings that score, by their box in whichever column. The extra is a prize apart."""
    groups = defaultdict(list)
    for ending in endings:
        if ending.score != Score(0):
            groups[None if ending.score.extra else ending.place.box.id].append(ending)
    return list(groups.values())


def _bonus_outlook(chance: float, after: float) -> Phrase:
    now, before = percent(after), percent(chance)
    if now == before:
        return Phrase("coach-reason-bonus-still", chance=now)
    return Phrase("coach-reason-bonus", chance=now, before=before)
