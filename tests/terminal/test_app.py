import os
import re
import subprocess
import sys

import pytest

from kockice.terminal.app import COMMANDS

PROGRAM = [sys.executable, "-c", "from kockice.terminal.app import main; raise SystemExit(main())"]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_in_every_language(terminal, command):
    usages = {"en": "Usage:", "sr-Latn": "Upotreba:", "sr-Cyrl": "Употреба:"}
    for language, usage in usages.items():
        assert command in terminal("--lang", language, "--help").out
        ending = terminal(command, "--help", "--lang", language)
        assert ending.code == 0
        assert f"{usage} kockice {command}" in ending.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("paly", "Did you mean play?"),
        ("score", "GAME is missing"),
        ("score general", "DICE is missing"),
        ("sheet general", "-o is missing"),
        ("score general 11126 --jsn", "Did you mean --json?"),
        ("score general 11126 --throw", "--throw needs a value"),
        ("score general 11126 --throw 4", "from 1 to 3"),
        ("score general 11126 --json=yes", "--json takes no value"),
        ("score general 11126 --lang", "--lang needs a value"),
        ("score general 11126 --lang de", "no language “de”"),
        ("score general 11127", "not “7”"),
        ("score jahtze 11126", "jahtzee"),
        ("rules general jahta", "“jahta” is one argument too many"),
        ("rules --rule columns=2", "needs a game"),
        ("replay nowhere.txt", "no file nowhere.txt"),
        ("play general --bot master", "beginner"),
        ("play general --player Ana --player ana", "Two players"),
        ("play general --seed x", "whole number"),
    ],
)
def test_bad_input_gets_one_sentence_and_exit_2(terminal, arguments, cause):
    ending = terminal(*arguments.split())
    assert (ending.code, ending.out, ending.err.count("\n")) == (2, "", 1)
    assert cause in ending.err


@pytest.mark.parametrize("arguments", ["--lang sr score", "score --lang=sr-Cyrl"])
def test_the_language_may_stand_anywhere_and_covers_usage_errors(terminal, arguments):
    assert terminal(*arguments.split()).err.startswith("Недостаје ИГРА.")


def test_the_systems_language_is_the_default(terminal, monkeypatch):
    monkeypatch.setenv("LANG", "sr_RS.UTF-8@latin")
    assert "Četiri iste" in terminal("score", "jahta", "11126").out


def test_no_command_serves_and_opens_the_page(terminal, monkeypatch):
    from kockice.terminal.commands.serve import serve

    asked = {}
    monkeypatch.setattr(serve, "callback", lambda **options: asked.update(options))
    assert terminal().code == 0
    (opening,) = (param.name for param in serve.params if "--open" in param.opts)
    assert asked[opening] is True


def test_score_imports_no_numpy():
    code = (
        "import sys; from kockice.terminal.app import main;"
        "main(['score', 'jatzi', '11126']); assert 'numpy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_a_stream_without_cyrillic_gets_plain_letters_and_a_pipe_no_colour(home):
    arguments = ["play", "jahta", "--player", "Ђорђе", "--seed", "1", "--lang", "sr"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [*PROGRAM, *arguments], input=b"\xff\xfe\nt\n", env=environment, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert re.search(rb"Sestice +\+\d", done.stdout)
    assert b"+-------+" in done.stdout
    assert b"\x1b" not in done.stdout


@pytest.mark.parametrize("arguments", ["rules general", "score general 11126 --json"])
def test_a_closed_pipe_ends_the_program_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*PROGRAM, *arguments.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")
