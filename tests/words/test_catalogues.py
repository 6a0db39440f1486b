import re
from importlib.resources import files

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor
from support.games import ROOT

from kockice.words.catalogue import Words, source
from kockice.words.languages import Language

TOPICS = sorted({path.stem for path in (files("kockice.words") / "catalogues").glob("*/*.ftl")})


class Parts(Visitor):
    def __init__(self, message):
        self.blanks, self.selections = set(), []
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.blanks.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        self.selections.append({getattr(variant.key, "name", "") for variant in node.variants})
        self.generic_visit(node)


def messages(language, topic):
    entries = parse(source(language, topic)).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len(found) == len({message.id.name for message in found})
    return {message.id.name: Parts(message) for message in found}


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_have_the_same_messages_and_blanks(topic):
    english, serbian = messages(Language.ENGLISH, topic), messages(Language.CYRILLIC, topic)
    assert {key: parts.blanks for key, parts in english.items()} == {
        key: parts.blanks for key, parts in serbian.items()
    }
    assert [key for key in english if not key.startswith(f"{topic}-")] == []


@pytest.mark.parametrize("topic", TOPICS)
def test_serbian_has_its_three_plural_forms(topic):
    lacking = [
        key
        for key, parts in messages(Language.CYRILLIC, topic).items()
        if any("one" in forms and "few" not in forms for forms in parts.selections)
    ]
    assert lacking == []


@pytest.mark.parametrize("topic", TOPICS)
def test_no_serbian_word_mixes_the_scripts(topic):
    mixed = r"\w*(?:[a-zA-Z][Ѐ-ӿ]|[Ѐ-ӿ][a-zA-Z])\w*"
    assert re.findall(mixed, source(Language.CYRILLIC, topic)) == []
    assert re.findall("[Ѐ-ӿ]", source(Language.LATIN, topic)) == []


def test_every_message_that_python_names_exists():
    known = {key for topic in TOPICS for key in messages(Language.ENGLISH, topic)}
    code = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    assert set(re.findall(r'(?:Phrase|words)\(\s*"([\w-]+)"', code)) - known == set()


@pytest.mark.parametrize(
    ("count", "said"), [(1, "kolonu"), (2, "kolone"), (5, "kolona"), (21, "kolonu")]
)
def test_serbian_counts(count, said):
    assert f"ima {count} {said}," in Words(Language.LATIN)("book-columns-rule", count=count)


def test_names_stay_in_their_own_script():
    said = Words(Language.LATIN)("record-out-of-order", due="Ђорђе", name="Ana")
    assert said == "Na potezu je Ђорђе, a ne Ana."
