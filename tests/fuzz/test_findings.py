"""What fuzzing found. Those that once hung are so large that they would hang this test again."""

import pytest
from support.games import random_game

from kockice import InputError, RecordError, RulesError, load_rules, read_record, write_record
from kockice.game.players import read_name
from kockice.game.record import LARGEST_RECORD
from kockice.rules.toml import read_toml

HEAD = '[Game "jatzi"]\n' + "".join(f'[Player "P {seat}"]\n' for seat in range(12))
ACCENTS = "\u0301" * 250_000 + "\u0316" * 250_000
"""In the wrong order, which Unicode's normal forms mend by an insertion sort."""


@pytest.mark.parametrize("text", [ACCENTS, "\u0f73" * 340_000], ids=["accents", "tibetan"])
def test_a_long_run_of_accents_is_refused(text):
    with pytest.raises(RecordError, match="not a record"):
        read_record(f"a{text}")
    with pytest.raises(InputError, match="at most 40"):
        read_name(f"a{text}")
    with pytest.raises(RulesError, match="no house rule"):
        load_rules("jatzi", {text: "1"})


def test_accents_still_join_their_letters():
    assert read_name("C\u030cedomir Ђорђевић\u200b и\u0300") == "Čedomir Ђорђевић ѝ"


def test_a_record_may_be_all_comments():
    assert read_record((HEAD + "#\n" * LARGEST_RECORD)[:LARGEST_RECORD]).turns == ()


def test_a_key_thousands_deep_is_refused_and_a_dotted_comment_is_not():
    keys = "".join(f"k{number}{'.a' * 990} = 1\n" for number in range(30))
    with pytest.raises(RulesError, match="line 1 has too many dots"):
        read_toml(f"[{'a.' * 990}a]\n{keys}")
    assert read_toml(f"# {'. ' * 99}\nbase = 'jahta'  # {'.' * 99}") == {"base": "jahta"}


def test_names_that_only_a_pattern_takes_for_the_same_stay_apart():
    game = random_game(load_rules("jahta"), ["Alı", "Ali"])
    assert read_record(write_record(game)) == game
