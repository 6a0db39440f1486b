"""Why a move is better or worse than another, and what a right one is after."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from kockice.coach.advice import column_reasons
from kockice.coach.advice.comparing import Comparison
from kockice.coach.advice.grades import Grade
from kockice.coach.advice.moves import WeighedMove, best_for_points
from kockice.coach.advice.parts import Parts
from kockice.coach.opponents.levels import is_plausible
from kockice.coach.percent import ROUNDING, percent
from kockice.game.described import place_name
from kockice.game.moves import Announce, Keep, Score, Write
from kockice.game.position import Position
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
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
        self._evaluator, self.parts = evaluator_of(position.rules), Parts(position)

    def of(self, weighed: WeighedMove) -> list[Phrase]:
        """The first can be shown alone. A move that is not right gets only what it loses by."""
        if not weighed.grade.is_right:
            return list(Comparison(self.parts, weighed, best_for_points(self._moves)))
        rival = self._rival_of(weighed) if weighed.grade is Grade.BEST else None
        told = [
            *self._for_the_win(weighed),
            *(Comparison(self.parts, weighed, rival) if rival else ()),
        ]
        if isinstance(move := weighed.move, Keep):
            return [*self._last_hope(move, weighed), *told, *self._of_keep(move)]
        if isinstance(move, Announce):
            return [*told, *column_reasons.of_announcing(self._position, move)]
        return [*told, *self._of_write(move)] or [
            self._in_column(move.box, Phrase("coach-reason-as-good"))
        ]

    def _rival_of(self, weighed: WeighedMove) -> WeighedMove | None:
        """The best wrong move that somebody with another plan would make, or a richer write."""
        move, places = weighed.move, self._position.rules.places
        wrong = [each for each in self._moves if not each.grade.is_right]
        wrong.sort(key=lambda each: (each.grade is Grade.GOOD, each.loss))

        def is_other_plan(other: WeighedMove) -> bool:
            if isinstance(other.move, Keep):
                shared = isinstance(move, Keep) and {*move.dice} & {*other.move.dice}
                return not shared and is_plausible(self._position.dice, other.move.dice)
            if isinstance(other.move, Write) and isinstance(move, Write):
                is_richer = other.move.score.points > move.score.points
                return is_richer or places[other.move.box].box == places[move.box].box
            return True

        return next(filter(is_other_plan, wrong), wrong[0] if wrong else None)

    @cached_property
    def _endings(self) -> Endings:
        position = self._position
        if self._chances is None:
            return self.parts.endings
        course = Course(position.rules, self._evaluator.prospects_at(position), self._chances)
        return Endings(position.sheet, course, since=position.how.throw)

    def _for_the_win(self, weighed: WeighedMove) -> Iterator[Phrase]:
        usual = best_for_points(self._moves)
        if weighed.grade is Grade.FOR_THE_WIN and weighed.win is not None and usual.win is not None:
            wins = {"win": weighed.shown_win, "usual": usual.shown_win}
            yield Phrase("coach-reason-for-the-win", loss=weighed.loss, **wins)

    def _last_hope(self, keep: Keep, weighed: WeighedMove) -> Iterator[Phrase]:
        rules = self._position.rules
        may_win_outright = rules.big_general and rules.all_dice_serve and not keep.dice
        if may_win_outright and weighed.win is not None and weighed.win < _LONG_SHOT:
            odds = round(1 / big_general_chance(rules))
            yield Phrase("coach-reason-big-general", odds=odds)

    def _of_keep(self, keep: Keep) -> Iterator[Phrase]:
        endings = self._endings.after(keep.dice)
        yield from _outlook(endings, self._position.rules)
        crossed = [ending for ending in endings if ending.score == Score(0)]
        if (risk := _chance(crossed)) >= _REAL_RISK:
            likeliest = max(crossed, key=lambda ending: ending.chance).place
            yield Phrase(
                "coach-reason-risk",
                chance=percent(risk),
                box=place_name(likeliest, self._position.rules),
            )

    def _of_write(self, write: Write) -> Iterator[Phrase]:
        sheet, place = self._position.sheet, self._position.rules.places[write.box]
        if sheet.rounds_left == 1:
            yield self._in_column(write.box, Phrase("coach-reason-last-box"))
            return
        if sheet.rules.saves_throws and (left := sheet.throws - self._position.how.throw):
            yield Phrase("coach-reason-saves", count=left, worth=self.parts.one_saved)
        for reason in column_reasons.of_write(sheet, place, write.score):
            yield self._in_column(write.box, reason)

    def _in_column(self, box: str, reason: Phrase) -> Phrase:
        rules = self._position.rules
        column = rules.column_name(rules.places[box].column)
        return (
            Phrase("coach-reason-in", column=column, reason=reason) if rules.columns > 1 else reason
        )


def _outlook(endings: list[Ending], rules: Rules) -> Iterator[Phrase]:
    if not (aims := _aims(endings)):
        return
    if _chance(aims[0]) > 1 - ROUNDING:
        yield Phrase("coach-reason-sure", prize=_prize(aims[0], rules))
        return
    if len(aims) == 1:
        yield Phrase("coach-reason-aims", aim=_aim(aims[0], rules))
    else:
        yield Phrase(
            "coach-reason-two-aims", first=_aim(aims[0], rules), second=_aim(aims[1], rules)
        )
    if (likeliest := max(_by_prize(endings), key=_chance)) not in aims:
        yield Phrase("coach-reason-fallback", aim=_aim(likeliest, rules))


def _aims(endings: list[Ending]) -> list[list[Ending]]:
    """The two prizes that hold most of the keep's hope: that beat its mean most, most often."""
    mean = sum(ending.chance * ending.worth for ending in endings)

    def hope(group: list[Ending]) -> float:
        return sum(ending.chance * max(ending.worth - mean, 0) for ending in group)

    ranked = sorted(_by_prize(endings), key=lambda group: (-hope(group), -_chance(group)))
    likely = [group for group in ranked if _chance(group) >= _WORTH_TELLING]
    return sorted(likely[:2], key=_chance, reverse=True) or ranked[:1]


def _aim(group: list[Ending], rules: Rules) -> Phrase:
    return Phrase("coach-aim", chance=percent(_chance(group)), prize=_prize(group, rules))


def _prize(group: list[Ending], rules: Rules) -> Phrase:
    if extra := group[0].score.extra:
        return Phrase("coach-prize-extra", extra=extra)
    mean = sum(ending.chance * ending.score.points for ending in group) / _chance(group)
    message = "coach-prize" if len({ending.score for ending in group}) == 1 else "coach-prize-about"
    place = group[0].place
    box = place_name(place, rules) if rules.columns > 1 else place.box.name.as_object
    return Phrase(message, box=box, points=round(mean))


def _chance(endings: list[Ending]) -> float:
    return sum(ending.chance for ending in endings)


def _by_prize(endings: list[Ending]) -> list[list[Ending]]:
    """The endings that score, by their place. The extra is a prize apart."""
    groups = defaultdict(list)
    for ending in endings:
        if ending.score != Score(0):
            groups[None if ending.score.extra else ending.place.id].append(ending)
    return list(groups.values())
