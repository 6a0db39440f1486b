"""What commands are made of. Every `help` is the id of a message, not a sentence."""

import shlex
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from kockice.rules.agreement import read_house_rules
from kockice.rules.errors import InputError
from kockice.rules.loading import load_rules
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules

Body = Callable[..., Any]
Decorator = Callable[[Body], Body]

LARGEST_SEED = 2**63 - 1


def command(epilog: str | None = None) -> Callable[[Body], click.Command]:
    """The function takes a Screen first, and may return an exit code."""

    def make(body: Body) -> click.Command:
        settings = {"allow_extra_args": True, "help_option_names": []}
        return click.command(epilog=epilog, context_settings=settings)(click.pass_obj(body))

    return make


class Argument(click.Argument):
    """An argument that the help explains, as it does an option."""

    def __init__(self, names: list[str], help: str, **settings: Any) -> None:
        super().__init__(names, **settings)
        self.help = help


def argument(name: str, help: str, **settings: Any) -> Decorator:
    return click.argument(name, cls=Argument, help=help, **settings)


def _whole_number(option: str, typed: str, low: int, high: int) -> int:
    digits = typed.strip().replace("_", "")
    if digits.removeprefix("-").isdecimal() and len(digits) < 30 and low <= int(digits) <= high:
        return int(digits)
    blanks = {"option": option, "typed": typed, "low": str(low), "high": str(high)}
    raise InputError(Phrase("cli-not-a-number", **blanks))


def number_option(name: str, low: int, high: int, help: str, **settings: Any) -> Decorator:
    def read(_: click.Context, __: click.Parameter, typed: str | None) -> int | None:
        return None if typed is None else _whole_number(name, typed, low, high)

    return click.option(name, type=str, metavar="N", callback=read, help=help, **settings)


def throw_option(help: str, **settings: Any) -> Decorator:
    """Left as typed: how many throws there are is known only with the rules."""
    return click.option("--throw", metavar="N", help=help, **settings)


def read_throw(rules: Rules, typed: str | None) -> int:
    """A throw's number: unless told, the last of an ordinary turn."""
    return rules.throws if typed is None else _whole_number("--throw", typed, 1, rules.most_throws)


def as_path(_: click.Context, __: click.Parameter, typed: str | None) -> Path | None:
    """A `callback`. Whoever opens the path says what is wrong with it, and in our words."""
    return None if typed is None else Path(typed)


def unwritable(path: Path, error: OSError) -> InputError:
    return InputError(Phrase("cli-unwritable", path=path, cause=error.strerror))


def command_line(words: str, path: Path) -> str:
    """A command as it can be copied into this system's shell."""
    return f"kockice {words} {quoted(str(path))}"


def quoted(argument: str) -> str:
    return f'"{argument}"' if sys.platform == "win32" else shlex.quote(argument)


def with_rules(body: Body) -> Body:
    """GAME and --rule, handed to the command as `rules`."""

    @wraps(body)
    def with_loaded_rules(*given: Any, game: str, house_rules: dict[str, str], **named: Any) -> Any:
        return body(*given, rules=load_rules(game, house_rules), **named)

    return argument("game", "cli-game")(rule_option(with_loaded_rules))


rule_option: Decorator = click.option(
    "--rule",
    "house_rules",
    multiple=True,
    metavar="RULE",
    callback=lambda _, __, typed: read_house_rules(typed),
    help="cli-rule",
)
json_option: Decorator = click.option("--json", "as_json", is_flag=True, help="cli-json")
seed_option = number_option("--seed", 0, LARGEST_SEED, "cli-seed")
dice_argument = argument(
    "dice", "cli-dice", nargs=-1, required=True, callback=lambda _, __, typed: " ".join(typed)
)
