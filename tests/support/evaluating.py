"""The evaluator's answers, asked by a sheet or a position alone."""

from kockice.solver.evaluators import evaluator_of
from kockice.solver.turn.course import Course
from kockice.solver.turn.endings import Endings


def expected_total(sheet):
    return evaluator_of(sheet.rules).expected_total(sheet)


def is_exact(sheet):
    return evaluator_of(sheet.rules).is_exact(sheet)


def prospects_of(sheet):
    return evaluator_of(sheet.rules).prospects(sheet)


def prospects_at(position):
    return evaluator_of(position.rules).prospects_at(position)


def win_prospects(sheet, rivals):
    return evaluator_of(sheet.rules).win_prospects(sheet, rivals)


def estimated_prospects(sheet, rivals):
    return evaluator_of(sheet.rules).estimated_prospects(sheet, rivals)


def estimated_seats(sheets):
    return evaluator_of(sheets[0].rules).estimated_seats(sheets)


def endings_at(position, chances=None):
    course = Course(position.rules, prospects_at(position), chances)
    return Endings(position.sheet, course, since=position.how.throw)
