"""What must hold of each reader, whatever it is given: it understands, or says why it can't."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from support.games import EXAMPLES, ROOT, random_game

from kockice import KockiceError, load_rules, read_record, write_record
from kockice.answers.summary import summary
from kockice.game.typed import read_sheet, write_sheet
from kockice.rules.dice import spell
from kockice.rules.loading import SHIPPED
from kockice.rules.text import printable
from kockice.words.catalogue import Words
from kockice.words.languages import LANGUAGES
from kockice.words.rulebook import rulebook

_SPEAKERS = [Words(language) for language in LANGUAGES]
_LONGEST_REFUSAL = 2500
_TYPED = """Sunday
[Game "general"]
[Rule "wild-aces=off"]  # as agreed
[Player "Ana"]
[Player "#2: Ђорђе"]
[Place "at \\"home\\""]

Ana: 13356 (33) 23336 (333) 33355 full-house 30  # lucky
#2: Ђорђе: ? 44446 four-of-a-kind 40
Ana: sixes 18
#2: Ђорђе: 22456 (22)
"""


def try_record(saved):
    if game := _read(read_record, saved):
        again = read_record(write_record(game))
        assert (write_record(again), summary(again)) == (write_record(game), summary(game))


def try_rule_file(saved):
    with _file_of(saved) as path:
        rules = _read(load_rules, path)
    if rules:
        assert rulebook(rules, _SPEAKERS[0])
        game = random_game(rules, ["Ana"])
        assert read_record(write_record(game)) == game


def try_dice(saved):
    """The same text is tried as a typed sheet too."""
    typed, rules = saved.decode(errors="surrogateescape"), load_rules("jahtzee", {"columns": 2})
    if hand := _read(load_rules("jatzi").read_hand, typed):
        assert spell(hand) == "".join(sorted(filter(str.isdigit, typed)))
    if sheet := _read(read_sheet, rules, typed):
        assert read_sheet(rules, write_sheet(sheet)).total == sheet.total


READERS = {"record": try_record, "rule-file": try_rule_file, "dice": try_dice}


def good_inputs(reader):
    """Where a fuzzer starts from."""
    rule_files = sorted([*EXAMPLES.glob("*.toml"), *ROOT.glob("src/kockice/rules/games/*.toml")])
    if reader == "rule-file":
        return [path.read_bytes() for path in rule_files]
    if reader == "dice":
        return [b"11126", b"1 1 1 2 6", b"1,1-1;2,6", b"ones/1=3,yacht/2=50,sixes/2=30,+100"]
    agreed = [*map(load_rules, SHIPPED), load_rules("general", {"columns": 2, "straight": 25})]
    games = [random_game(rules) for rules in (*agreed, load_rules(rule_files[0]))]
    return [record.encode() for record in (_TYPED, *map(write_record, games))]


def _read(reader, *given):
    try:
        return reader(*given)
    except KockiceError as error:
        for said in (words.say(error.phrase) for words in _SPEAKERS):
            assert printable(said) == said
            assert 0 < len(said) < _LONGEST_REFUSAL
        return None


@contextmanager
def _file_of(saved):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "ours.toml")
        path.write_bytes(saved)
        yield path
