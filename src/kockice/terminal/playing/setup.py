"""The questions before a game: which one, who plays, with what dice and by what house rules."""

from collections.abc import Sequence
from pathlib import Path

from kockice.coach.opponents.levels import LEVELS, level_name
from kockice.game.game import Game
from kockice.game.players import MOST_PLAYERS, read_players
from kockice.rules.agreement import HouseRules, read_house_rules
from kockice.rules.errors import InputError
from kockice.rules.loading import ALL_SHIPPED, agree, load_rules, shipped_rules
from kockice.rules.names import pick
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.tables.table import Seat
from kockice.terminal.bots.own import bot_seat
from kockice.terminal.commands.rules import introduced
from kockice.terminal.playing.dialogue import Dialogue
from kockice.terminal.playing.saves import forget
from kockice.words.catalogue import Words
from kockice.words.houserules import Amount, Choice, ColumnKind, house_rule_choices

_MOST_OFFERED = 5


def names_of(seats: Sequence[Seat]) -> list[str]:
    return [seat.name or "" for seat in seats]


def ask_to_go_on(dialogue: Dialogue, games: Sequence[tuple[Path, Game]]) -> Path | None:
    """The file of the game to go on with, or None for a new one."""
    words, offered = dialogue.screen.words, games[:_MOST_OFFERED]
    choices = [_described(game, words) for _, game in offered]
    choices += [words("setup-new"), words("setup-new-and-forget", count=len(offered))]
    chosen = _choose(dialogue, words("setup-go-on", count=len(offered)), choices)
    if chosen > len(offered):
        for path, _ in offered:
            forget(path)
    return offered[chosen][0] if chosen < len(offered) else None


def ask_game(dialogue: Dialogue, house_rules: HouseRules) -> Rules:
    words = dialogue.screen.words

    def read(typed: str) -> Rules:
        by_number = not typed or typed.isdecimal()
        game = ALL_SHIPPED[_index(typed, len(ALL_SHIPPED))] if by_number else typed
        return load_rules(game, house_rules)

    _menu(
        dialogue, words("setup-game"), [introduced(shipped_rules(id), words) for id in ALL_SHIPPED]
    )
    return dialogue.insist(words("setup-number", usual=1), read)


def ask_seats(dialogue: Dialogue, bots: int) -> list[Seat]:
    """The seats before so many computers, which are already asked for."""
    screen, words = dialogue.screen, dialogue.screen.words
    seats: list[Seat] = []

    def read(typed: str) -> Seat | None:
        if not typed and (seats or bots):
            return None
        if typed.startswith("+"):
            return bot_seat(_read_level(typed[1:], words), seats, words)
        return Seat(read_players([*names_of(seats), typed])[-1])

    screen.line()
    screen.line(words("setup-players"), "bold")
    screen.say("setup-players-how", levels=" ".join(f"+{_typed(level, words)}" for level in LEVELS))
    while len(seats) + bots < MOST_PLAYERS:
        if not (seat := dialogue.insist(words("setup-player", number=len(seats) + 1), read)):
            break
        seats.append(seat)
    return seats


def ask_real_dice(dialogue: Dialogue) -> bool:
    words = dialogue.screen.words
    return bool(
        _choose(dialogue, words("setup-dice"), [words("setup-virtual"), words("setup-real")])
    )


def ask_house_rules(dialogue: Dialogue, rules: Rules) -> Rules:
    while changed := _change_a_rule(dialogue, rules):
        rules = changed
    return rules


def _change_a_rule(dialogue: Dialogue, rules: Rules) -> Rules | None:
    """Asks for one house rule to change. None once the table is content."""
    words = dialogue.screen.words
    house = house_rule_choices(rules, words)
    amounts = [house.columns, *house.box_values]

    def read(typed: str) -> Rules | None:
        if "=" in typed:
            return agree(rules, read_house_rules([typed]))
        if not typed:
            return None
        index = _index(typed, len(house.choices) + len(amounts))
        if index < len(house.choices):
            return _ask_choice(dialogue, rules, house.choices[index])
        if index == len(house.choices):
            return _ask_columns(dialogue, rules, house.kinds)
        return _ask_amount(dialogue, rules, amounts[index - len(house.choices)])

    agreed = [choice.answers[_agreed(choice)].label for choice in house.choices]
    agreed += [f"{amount.label}: {amount.agreed}" for amount in amounts]
    if rules.has_kinds:
        agreed[len(house.choices)] = words(
            "house-kinds-agreed", kinds=tuple(k.label for k in rules.kinds)
        )
    _menu(dialogue, words("setup-house"), agreed)
    return dialogue.insist(words("setup-house-prompt"), read)


def _ask_choice(dialogue: Dialogue, rules: Rules, choice: Choice) -> Rules:
    answers = [answer.explained for answer in choice.answers]
    chosen = _choose(dialogue, choice.question, answers, usual=_agreed(choice))
    return agree(rules, {choice.rule: choice.answers[chosen].value})


def _ask_columns(dialogue: Dialogue, rules: Rules, kinds: Sequence[ColumnKind]) -> Rules:
    dialogue.screen.line()
    dialogue.screen.terms((kind.name.lower(), kind.rule) for kind in kinds)
    return dialogue.insist(
        dialogue.screen.words("setup-columns"),
        lambda typed: agree(rules, {"columns": typed} if typed else {}),
    )


def _ask_amount(dialogue: Dialogue, rules: Rules, amount: Amount) -> Rules:
    prompt = f"{amount.label} ({amount.low}–{amount.high})"
    return dialogue.insist(
        prompt, lambda typed: agree(rules, {amount.rule: typed} if typed else {})
    )


def _agreed(choice: Choice) -> int:
    return [answer.value for answer in choice.answers].index(choice.agreed)


def _choose(dialogue: Dialogue, question: str, choices: Sequence[str], usual: int = 0) -> int:
    _menu(dialogue, question, choices)
    prompt = dialogue.screen.words("setup-number", usual=usual + 1)
    return dialogue.insist(prompt, lambda typed: _index(typed, len(choices)) if typed else usual)


def _menu(dialogue: Dialogue, question: str, choices: Sequence[str]) -> None:
    dialogue.screen.line()
    dialogue.screen.line(question, "bold")
    dialogue.screen.terms((str(number), choice) for number, choice in enumerate(choices, start=1))


def _index(typed: str, choices: int) -> int:
    numbers = [str(number + 1) for number in range(choices)]
    if typed and typed.rstrip(".") not in numbers:
        raise InputError(Phrase("setup-not-a-choice", typed=typed, most=choices))
    return numbers.index(typed.rstrip(".")) if typed else 0


def _typed(level: str, words: Words) -> str:
    return words.say(level_name(level)).lower()


def _read_level(typed: str, words: Words) -> str:
    names = {level: [_typed(level, words)] for level in LEVELS}
    return pick(typed, names, "coach-unknown-level", InputError)


def _described(game: Game, words: Words) -> str:
    players = ", ".join(f"{name} {total}" for name, total in game.totals.items())
    reached = words("play-round", round=game.round, rounds=game.rules.rounds)
    return f"{words.say(game.rules.name)}, {reached}: {players}"
