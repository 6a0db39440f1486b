"""How large a rule set a shared server solves. Anybody may send it one, inside a record."""

from math import ceil

from kockice.rules.errors import RulesError
from kockice.rules.loading import is_shipped
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.evaluators import evaluator_of

_MEGABYTE = 1 << 20
LARGEST_TABLE = 32 * _MEGABYTE


def check_size(rules: Rules) -> None:
    """No house rules make a shipped game's table larger than Maxi Yatzy's, of up to 140 MB."""
    if not is_shipped(rules) and (size := evaluator_of(rules).size) > LARGEST_TABLE:
        needs, most = ceil(size / _MEGABYTE), LARGEST_TABLE // _MEGABYTE
        raise RulesError(Phrase("coach-too-large", needs=needs, most=most))
