"""Help and usage errors, in the player's language. Click parses; the catalogues speak."""

from collections.abc import Iterable

import click

from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.terminal.drawing.screen import Screen

HELP = ("--help", "-h")


def show_program(screen: Screen, commands: Iterable[str]) -> None:
    words = screen.words
    screen.say("cli-about")
    screen.line()
    screen.say("cli-usage", usage=f"kockice [{words.say(_placeholder('COMMAND'))}]")
    screen.line()
    screen.terms((name, words(f"cli-about-{name}")) for name in commands)
    screen.line()
    screen.terms([*_common_options(screen), ("--version", words("cli-version"))])
    screen.line()
    screen.say("cli-more")


def show_command(screen: Screen, command: click.Command) -> None:
    words = screen.words
    arguments = [param for param in command.params if isinstance(param, click.Argument)]
    options = [param for param in command.params if isinstance(param, click.Option)]
    line = ["kockice", str(command.name), *(_in_usage(screen, param) for param in arguments)]
    line += [_spelled(screen, option) for option in options if option.required]
    screen.say(f"cli-about-{command.name}")
    screen.line()
    screen.say("cli-usage", usage=" ".join([*line, f"[{words.say(_placeholder('OPTIONS'))}]"]))
    screen.line()
    explained = [param for param in (*arguments, *options) if _help(param)]
    terms = [(_spelled(screen, param), words(_help(param))) for param in explained]
    screen.terms([*terms, *_common_options(screen)])
    if command.epilog:
        screen.line()
        screen.say(command.epilog)


def misuse(command: click.Command, cause: Phrase) -> InputError:
    return InputError(Phrase("cli-misuse", cause=cause, command=command.name))


def cause_of(command: click.Command, error: click.UsageError) -> Phrase:
    match error:
        case click.NoSuchOption(option_name=typed, possibilities=near):
            complaint = Phrase("cli-unknown-option", typed=typed)
            if not near:
                return complaint
            return Phrase("core-near-miss", complaint=complaint, meant=near[0])
        case click.BadOptionUsage(option_name=typed):
            options = [param for param in command.params if isinstance(param, click.Option)]
            is_flag = any(option.is_flag and typed in option.opts for option in options)
            return Phrase("cli-takes-no-value" if is_flag else "cli-needs-value", option=typed)
        case click.MissingParameter(param=click.Option() as option):
            return Phrase("cli-missing", what=option.opts[0])
        case click.MissingParameter(param=click.Argument() as argument):
            return Phrase("cli-missing", what=_value_of(argument))
    return Phrase("cli-bad-value", cause=error.format_message())


def _common_options(screen: Screen) -> list[tuple[str, str]]:
    language = screen.words.say(_placeholder("LANGUAGE"))
    return [
        (f"--lang {language}", screen.words("cli-lang")),
        ("-h, --help", screen.words("cli-help")),
    ]


def _help(param: click.Parameter) -> str:
    return getattr(param, "help", None) or ""


def _in_usage(screen: Screen, argument: click.Argument) -> str:
    value = screen.words.say(_value_of(argument))
    return value if argument.required else f"[{value}]"


def _spelled(screen: Screen, param: click.Parameter) -> str:
    value = screen.words.say(_value_of(param))
    if not isinstance(param, click.Option):
        return value
    names = ", ".join(param.opts)
    return names if param.is_flag else f"{names} {value}"


def _value_of(param: click.Parameter) -> Phrase:
    return _placeholder(param.metavar or str(param.name).upper())


def _placeholder(name: str) -> Phrase:
    return Phrase("cli-placeholder", name=name)
