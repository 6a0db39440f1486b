import doctest
import re

import pytest
from support.games import ROOT

from kockice import load_rules, read_record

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
