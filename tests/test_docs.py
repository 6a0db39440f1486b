import doctest
import json
import re
import shlex

import pytest
from support.games import ROOT
from support.tables import app_client

from kockice import load_rules, read_record
from kockice.terminal.app import main

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def first_block(page, kind):
    return re.search(f"```{kind}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", ["docs/python.md", "docs/bots.md"])
def test_the_python_examples_run(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_example_rule_file_loads(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(first_block("docs/rule-files.md", "toml"), "utf-8")
    assert load_rules(path).bonus.points == 35


def test_the_example_record_replays():
    assert read_record(first_block("docs/records.md", "text")).totals == {"Ana": 32, "Bojan": 55}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def consoles(program):
    """Each console example of that program: its commands, and the lines that it shows."""
    texts = "".join(page.read_text("utf-8") for page in PAGES)
    for block in re.findall(rf"```console\n(\$ {program} .*?)```", texts, re.DOTALL):
        lines = block.splitlines()
        commands = [shlex.split(line[2:]) for line in lines if line.startswith("$ ")]
        yield commands, [line for line in lines if not line.startswith("$ ")]


# A whole duel takes a core for seconds, and game.txt is the reader's own.
COMMANDS = [each for each in consoles("kockice") if not {"--duel", "game.txt"} & {*each[0][0]}]


@pytest.mark.parametrize(("commands", "shown"), COMMANDS, ids=[each[0][0][1] for each in COMMANDS])
def test_the_commands_print_what_the_manual_shows(commands, shown, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("COLUMNS", "80")
    assert main(commands[0][1:]) == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert [
        part for line in shown for part in line.split("…") if " ".join(part.split()) not in printed
    ] == []


def test_the_requests_of_the_manual_are_answered(tmp_path):
    ((commands, (shown,)),) = consoles("curl")
    made = {}
    with app_client(f"sqlite:///{tmp_path / 'tables.sqlite'}") as client:
        for _, _, url, *flags in (command for command in commands if command[0] == "curl"):
            path = url.removeprefix("localhost:5656").replace(
                "$table", f"/api/tables/{made.get('id')}"
            )
            body = json.loads(flags[-1]) if flags else None
            key = {"Authorization": f"Bearer {made.get('key')}"}
            answer = client.request("POST" if body else "GET", path, json=body, headers=key)
            assert answer.is_success, answer.text
            made = made or answer.json()
    assert (made.keys(), "Ana: " in answer.text) == (json.loads(shown).keys(), True)
