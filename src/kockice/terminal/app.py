"""The `kockice` program: find the command, run it, and turn every ending into an exit code."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from kockice.rules.errors import InputError, KockiceError
from kockice.rules.names import pick
from kockice.rules.phrase import Phrase
from kockice.terminal.arguments import usage
from kockice.terminal.drawing.screen import Screen
from kockice.terminal.drawing.streams import prepare_streams
from kockice.words.catalogue import Words
from kockice.words.languages import read_language, system_language

COMMANDS = (
    *("play", "serve", "rules", "sheet", "pad", "score", "replay"),
    *("advise", "review", "guide", "odds", "solve", "simulate", "verify", "backup"),
)
"""Each is the function of that name in the module of that name, imported only to be run."""

_BAD_INPUT, _INTERRUPTED, _BROKEN_PIPE = 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        code = _answer(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more at exit, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    return code


def _answer(arguments: list[str]) -> int:
    screen = Screen(Words(system_language()))
    try:
        tag, arguments = _split_language(arguments)
        if tag is not None:
            screen = Screen(Words(read_language(tag)))
        return _run(screen, arguments or ["serve", "--open"])
    except KockiceError as error:
        screen.warn(screen.words.say(error.phrase))
        return _BAD_INPUT


def _split_language(arguments: list[str]) -> tuple[str | None, list[str]]:
    """--lang is read first, wherever it stands, since even a usage error needs the language."""
    tag, others, rest = None, [], iter(arguments)
    for argument in rest:
        if argument == "--":
            others += [argument, *rest]
        elif argument.startswith("--lang="):
            tag = argument.removeprefix("--lang=")
        elif argument != "--lang":
            others.append(argument)
        elif (tag := next(rest, None)) is None:
            raise InputError(Phrase("cli-needs-value", option=argument))
    return tag, others


def _run(screen: Screen, arguments: list[str]) -> int:
    name, *rest = arguments
    if name == "--version":
        from importlib.metadata import version

        screen.line(f"kockice {version('kockice')}")
    elif name not in ("help", *usage.HELP):
        return _run_command(screen, _find(name), rest)
    elif rest:
        usage.show_command(screen, _find(rest[0]))
    else:
        usage.show_program(screen, COMMANDS)
    return 0


def _find(typed: str) -> click.Command:
    name = pick(typed, dict.fromkeys(COMMANDS, ()), "cli-unknown-command", InputError)
    command: click.Command = getattr(import_module(f"kockice.terminal.commands.{name}"), name)
    return command


def _run_command(screen: Screen, command: click.Command, arguments: list[str]) -> int:
    if set(usage.HELP) & set(arguments):
        usage.show_command(screen, command)
        return 0
    try:
        with command.make_context(command.name, arguments, obj=screen) as context:
            if context.args:
                raise usage.misuse(command, Phrase("cli-extra-argument", typed=context.args[0]))
            return int(command.invoke(context) or 0)
    except click.UsageError as error:
        raise usage.misuse(command, usage.cause_of(command, error)) from None
