"""Records as people type them. A line is obeyed or refused, and never misread or passed over."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.games import random_game

from kockice import RecordError, load_rules, read_record, write_record


def record(game, *lines, players=("Ana",)):
    tags = [f'[Game "{game}"]', *(f'[Player "{name}"]' for name in players)]
    return "\n".join([*tags, *lines])


@pytest.mark.parametrize(
    "tag",
    [
        '[Rules "wild-aces=off"]',
        '[Pravilo "wild-aces=off"]',
        '[Правила "lesser=all, wild-aces=off"]',
        '[House rules "wild-aces = off"]',
        '[WildAces "off"]',
        '[Note "wild-aces=off"]',
        '[Straight "50"]',
    ],
)
def test_a_tag_that_is_meant_as_a_rule_is_obeyed(tag):
    assert read_record(record("general", tag, "Ana: 23456 straight")).totals == {"Ana": 55}


@pytest.mark.parametrize(
    ("tag", "cause"),
    [
        ('[Rules "no wild aces"]', r"\[Rules .*KEY=VALUE"),
        ('[Columns "many"]', r"\[Columns"),
        ('[Colums "2"]', "Did you mean columns"),
        ('[Bonus "35"]', r"\[Bonus"),
        ('[Joker "free"]', "no house rule"),
        ('[Order "reverse"]', "Order"),
    ],
)
def test_or_refused_by_name(tag, cause):
    with pytest.raises(RecordError, match=f"Line 3: .*{cause}"):
        read_record(record("general", tag))


def test_notes_stay_notes():
    notes = ['[Dice "real"]', '[Server "a=b"]', '[Round "3"]', '[Date "2026.03.01"]']
    game = read_record(
        "Ana: 12. 3. 2026\nPetak: General 2\nAna i Bojan, 3. partija\n" + record("general", *notes)
    )
    assert (len(game.tags), game.turns) == (4, ())


@pytest.mark.parametrize("above", ["wild-aces=off", "Rule: none", "[Columns 2]", "Anna: sixes 18"])
def test_what_looks_like_a_rule_or_a_turn_is_no_title(above):
    with pytest.raises(RecordError, match="Line 1"):
        read_record(f"{above}\n{record('general')}")


def test_tags_and_turns_count_wherever_they_stand():
    game = read_record(
        'Ana: sixes/2 18\n[Game "jahta"][Kolone "2"]\n[Player "Ana"] [Igrač „Bojan“]'
    )
    assert game.totals == {"Ana": 18, "Bojan": 0}


@pytest.mark.parametrize(
    ("typed", "box", "points"),
    [
        ("33345 3 of a kind 9", "three-of-a-kind", 9),
        ("3 3 3 4 5 3-of-a-kind", "three-of-a-kind", 9),
        ("33445 2 pairs", "two-pairs", 14),
        ("2 pairs 14", "two-pairs", 14),
        ("11345 1s", "ones", 2),
        ("1s 2", "ones", 2),
        ("6 6 3 4 1 pair", "pair", 12),
        ("6 6 3 4 2 1 pair", "pair", 12),
        ("sixes -", "sixes", 0),
        ("sixes x", "sixes", 0),
        ("12345 šestice —", "sixes", 0),
        ("sixes 18.", "sixes", 18),
        ("⚀⚀⚂⚃⚄ (⚀⚀) ⚀⚀⚀⚃⚄ Aces", "ones", 3),
        ("One pair 12", "pair", 12),
        ("Sm. Straight 15", "small-straight", 15),
        ("Yahtzee 50", "five-of-a-kind", 50),
        ("Jamb 50", "five-of-a-kind", 50),
        ("Kare 24", "four-of-a-kind", 24),
    ],
)
def test_a_turn_as_a_card_spells_it(typed, box, points):
    assert read_record(record("jatzi", f"Ana: {typed}")).sheets[0].boxes == {box: points}


@pytest.mark.parametrize(
    "typed", ["66612 sixes -", "sixes 18.5", "sixes 1 8", "sixes", "?", "- 18"]
)
def test_a_turn_that_could_mean_two_things_is_refused(typed):
    with pytest.raises(RecordError, match="Line 3"):
        read_record(record("jatzi", f"Ana: {typed}"))


def test_a_game_that_was_saved_as_the_nearest_one_keeps_its_rules():
    saved = record("jahtzee", '[Called "kniffel"]', "Ana: five-of-a-kind 50", "Ana: fours 20 +100")
    assert read_record(saved).totals == {"Ana": 170}
    assert read_record(record("Kniffel", "Ana: Kniffel 50", "Ana: Vierer 20 +50")).totals == {
        "Ana": 120
    }
    assert load_rules("Yahtzee") == load_rules("jahtzee")


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        (["fours 20", "five-of-a-kind 50", "extra 100"], 170),
        (["five-of-a-kind 50", "fours 20"], 170),
        (["five-of-a-kind 50", "fours 20", "extra 0"], 70),
        (["extra 200", "five-of-a-kind 50", "fours 20 +100"], 270),
        (["five-of-a-kind 50", "chance 30"], 80),
    ],
)
def test_a_card_and_its_row_of_extras(lines, total):
    game = read_record(record("jahtzee", *(f"Ana: {line}" for line in lines)))
    assert game.totals == {"Ana": total}
    assert read_record(write_record(game)) == game == game.replayed(game.events)


CARD = [
    "Ana: five-of-a-kind 50",
    "Bojan: ones 2",
    "Ana: twos 10",
    "Ana: chance 21",
    "Bojan: fours 8",
]


def test_a_card_that_would_lose_an_extra_is_refused():
    with pytest.raises(RecordError, match=r"Line 6: .*Line 7: It is Bojan's.*Ana: extra 100"):
        read_record(record("jahtzee", *CARD, players=("Ana", "Bojan")))
    with pytest.raises(RecordError, match="Ana: extra 200"):
        read_record(record("jahtzee", *CARD, "Ana: threes 15", players=("Ana", "Bojan")))


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        ([*CARD[:3], "Bojan: threes 9", *CARD[3:]], 181),
        (['[Order "any"]', *CARD], 81),
        ([*CARD, "Ana: extra 100"], 181),
        ([*CARD, "Ana: extra 0"], 81),
        ([*CARD[:2], "Ana: twos 10 +100", *CARD[3:]], 181),
    ],
)
def test_what_settles_such_a_card(lines, total):
    assert read_record(record("jahtzee", *lines, players=("Ana", "Bojan"))).totals["Ana"] == total


def test_one_card_after_another():
    played = random_game(load_rules("jahtzee"))
    cards = [
        f"{name}: {box} {points}"
        for name, sheet in zip(played.players, played.sheets, strict=True)
        for box, points in [*sheet.boxes.items(), ("extra", sheet.extra)]
    ]
    game = read_record(record("jahtzee", *cards, players=played.players))
    assert (game.finished, game.totals) == (True, played.totals)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["22222 five-of-a-kind", "chance 30"], "Only 66666 .* a joker, and must go into Sixes"),
        (["five-of-a-kind 50", "extra 150"], "steps of 100"),
        (["extra 100", "extra 100"], "given twice"),
    ],
)
def test_the_true_reason_is_given(lines, cause):
    with pytest.raises(RecordError, match=f"Line 4: .*{cause}"):
        read_record(record("jahtzee", *(f"Ana: {line}" for line in lines)))


def test_turns_with_dice_come_in_any_order_only_if_the_record_says_so():
    turns, players = ["Bojan: 12345 chance", "Bojan: 11345 ones"], ("Ana", "Bojan")
    game = read_record(record("jahta", '[Order "any"]', *turns, players=players))
    assert (game.totals, game.seat) == ({"Ana": 0, "Bojan": 17}, 0)
    with pytest.raises(RecordError, match="It is Ana's turn"):
        read_record(record("jahta", *turns, players=players))


def test_a_flood_of_lines_is_refused_before_any_is_played():
    with pytest.raises(RecordError, match=r"Line 5001: .* at most 5,000"):
        read_record(record("jahta", "A:\n" * 300_000, players=("A",)))


VALID = record(
    "general",
    '[Rule "straight=25"]',
    "Ana: 13356 (33) 23336 threes 9",
    "Bojan: 23456 straight 30",
    "Ana: sixes 18",
    "Bojan: ? 44446 fours 16",
    players=("Ana", "Bojan"),
).split("\n")
PIECES = st.sampled_from([*'0123456 -x.,:#[]"=?()+/', "s", "Ana: ", "ones", "12", "⚀"])


def says(lines):
    """The boxes that these lines fill, by a reading much simpler than the real one."""
    turns = (re.match(r"\s*(ana|bojan)\s*:([^#]*)", line, re.I) for line in lines)
    return sorted(
        (turn[1].lower(), re.sub("[^a-z]", "", turn[2].removesuffix(" x"))[:3])
        for turn in turns
        if turn and re.search("[a-z]", turn[2])
    )


@settings(max_examples=1000)
@given(st.data())
def test_any_change_to_a_line_is_obeyed_or_refused(data):
    lines = list(VALID)
    changed = lines.pop(data.draw(st.integers(3, len(lines) - 1)))
    at, cut = data.draw(st.integers(0, len(changed))), data.draw(st.integers(0, 2))
    changed = changed[:at] + data.draw(PIECES | st.just("")) + changed[at + cut :]
    lines.insert(data.draw(st.integers(0, len(lines))), changed)
    try:
        game = read_record("\n".join(lines))
    except RecordError:
        return
    boxes = {
        (name.lower(), box[:3]): points
        for name, sheet in zip(game.players, game.sheets, strict=True)
        for box, points in sheet.boxes.items()
    }
    assert sorted(boxes) == says(lines)
    if changed.startswith("#"):
        return
    if value := re.search(r"straight\W*=\s*(\d+)", changed):
        assert game.rules.places["straight"].box.fixed_value == int(value[1])
    elif told := re.search(r"[a-z] (\d+)$", changed.partition("#")[0]):
        assert boxes[says([changed])[0]] == int(told[1])


@pytest.mark.parametrize(
    "text",
    [
        'Ana: general 50\n[Game "general"]\n[Player "Ana"]',
        'Ana: sixes\n[Game "general"]\n[Player "Ana"]',
        'Rule wild-aces off\n[Game "general"]\n[Player "Ana"]',
        '[Game "general"]\n[Player "Ana", "Bojan"]',
    ],
)
def test_what_is_nearly_a_turn_a_rule_or_a_player_is_refused(text):
    with pytest.raises(RecordError):
        read_record(text)


@pytest.mark.parametrize("tag", ['[Wild aces "off"]', '[Setting "wild-aces: off"]'])
def test_a_rule_is_obeyed_however_its_tag_is_put(tag):
    game = read_record(f'[Game "general"]\n[Player "Ana"] {tag}\nAna: 23456 straight')
    assert game.totals == {"Ana": 55}
