from dataclasses import replace
from datetime import date
from itertools import islice

import pytest

from kockice import load_rules
from kockice.rules.codes import own_sheet
from kockice.rules.errors import InputError
from kockice.tables.challenge import Attempt, Challenge
from kockice.tables.fairness import FairCup

DAY = date(2027, 1, 1)


def first_dice(game, day=DAY, **house):
    return list(islice(Challenge.of_the_day(load_rules(game, house), day).cup.faces(0, 1), 30))


def test_the_dice_of_the_day_follow_from_the_sheet_and_the_day():
    assert first_dice("jatzi") == first_dice("jatzi", lesser="all")
    others = (
        first_dice("jatzi", date(2027, 1, 2)),
        first_dice("jahta"),
        first_dice("jatzi", columns=2),
    )
    assert first_dice("jatzi") not in others


def test_a_code_holds_an_own_sheet_and_any_change_to_it_is_refused():
    rules = own_sheet('name = "Kratka"\n[boxes]\nsixes = {}\n')
    challenge = Challenge(rules, FairCup("ab" * 32), attempts=(Attempt("1", "Đurđa", True, ()),))
    code = challenge.code
    assert Challenge.read(code) == challenge
    cut = [code[:length] for length in range(len(code))]
    altered = [code[:at] + "AB"[letter == "A"] + code[at + 1 :] for at, letter in enumerate(code)]
    for wrong in (*cut, *altered, code + "A", f"ž{code}"):
        with pytest.raises(InputError, match="cut short or altered"):
            Challenge.read(wrong)


def test_the_challenger_and_the_latest_eleven_stay_in_a_link():
    challenge = Challenge(load_rules("jahta"), FairCup("ab"))
    for number in (*range(15), 14):
        challenge = challenge.with_attempt(Attempt(str(number), "Ana", False, ()))
    assert [int(each.id) for each in challenge.attempts] == [0, *range(4, 15)]
    assert challenge.id == replace(challenge, attempts=()).id
