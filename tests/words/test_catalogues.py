import re
from functools import cache

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor
from support.games import ROOT

from kockice import load_rules
from kockice.words.catalogue import Words, catalogue, messages
from kockice.words.languages import FOLDERS, LANGUAGES


class Parts(Visitor):
    def __init__(self, message):
        self.blanks, self.selections = set(), []
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.blanks.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        self.selections.append({getattr(variant.key, "name", "") for variant in node.variants})
        self.generic_visit(node)


def text_of(language):
    return "\n".join(file.read_text("utf-8") for file in FOLDERS[language].glob("*.ftl"))


@cache
def parsed(language):
    entries = parse(text_of(language)).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len(found) == len({message.id.name for message in found})
    return {message.id.name: Parts(message) for message in found}


@cache
def code():
    files = [path for ending in ("py", "js") for path in (ROOT / "src").rglob(f"*.{ending}")]
    return "".join(path.read_text("utf-8") for path in files if "vendor" not in path.parts)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_has_the_blanks_of_the_english(language):
    english = parsed("en")
    assert [key for key, own in parsed(language).items() if own.blanks != english[key].blanks] == []


@pytest.mark.parametrize("language", ["en", "sr-Cyrl"])
def test_each_message_is_cut_out_whole(language):
    def entries(text):
        body = parse(text, with_spans=False).body
        return {each.id.name: each.value.to_json() for each in body if hasattr(each, "id")}

    assert entries("".join(messages(language).values())) == entries(text_of(language))


def test_serbian_lacks_nothing_and_has_its_three_plural_forms():
    assert parsed("sr-Cyrl").keys() == parsed("en").keys()
    lacking = [
        key
        for key, parts in parsed("sr-Cyrl").items()
        if any("one" in forms and "few" not in forms for forms in parts.selections)
    ]
    assert lacking == []


def test_spanish_lacks_nothing():
    assert parsed("es").keys() == parsed("en").keys()


def test_no_serbian_word_mixes_the_scripts():
    mixed = r"\w*(?:[a-zA-Z][Ѐ-ӿ]|[Ѐ-ӿ][a-zA-Z])\w*"
    assert re.findall(mixed, text_of("sr-Cyrl")) == []
    assert re.findall("[Ѐ-ӿ]", "".join(messages("sr-Latn").values())) == []


def test_every_message_that_the_code_names_exists():
    """Named are a call's first argument, either side of a choice there, or an id's beginning."""
    calls = re.findall(r"\b(?:Phrase|words|say|t)\(((?:[^(),]|\([^()]*\))*)", code())
    named = re.findall(r'(?<!== )["`]([a-z]+-[\w-]*)(["`]|\$?\{)', " ".join(calls))
    known = [f"{key}." for key in messages("en")]
    wanted = {key if end.endswith("{") else f"{key}." for key, end in named}
    assert [each for each in wanted if not any(key.startswith(each) for key in known)] == []


def test_every_message_is_named_whole_or_by_its_beginning():
    named = set(
        re.findall(r"[\"']([\w-]+)[\"']", code())
        + re.findall(r"\{ ([\w-]+) \}", text_of("sr-Cyrl"))
    )
    beginnings = tuple(re.findall(r'(?:f"|`)([\w-]+-)\$?\{', code()))
    assert [
        key for key in messages("en") if key not in named and not key.startswith(beginnings)
    ] == []


def test_a_new_language_is_one_folder_with_english_for_what_it_lacks(tmp_path, monkeypatch):
    (tmp_path / "any.ftl").write_text("page-total = Somma", "utf-8")
    monkeypatch.setitem(FOLDERS, "it", tmp_path)
    italian = Words("it")
    assert (italian("page-total"), italian("core-and")) == ("Somma", "and")
    assert {"page-total = Somma", "page-name = Kockice"} < set(catalogue("it", "page").splitlines())
    file = tmp_path / "short.toml"
    file.write_text('name = { en = "Short", it = "Corto" }\n[boxes]\nsixes = {}\n', "utf-8")
    rules = load_rules(file)
    assert [italian.say(name) for name in (rules.name, rules.boxes[0].name)] == ["Corto", "Sixes"]


@pytest.mark.parametrize(
    ("count", "said"), [(1, "kolonu"), (2, "kolone"), (5, "kolona"), (21, "kolonu")]
)
def test_serbian_counts(count, said):
    assert f"ima {count} {said}," in Words("sr-Latn")("book-columns-rule", count=count)


def test_names_stay_in_their_own_script():
    said = Words("sr-Latn")("record-out-of-order", due="Ђорђе", name="Ana")
    assert said == "Na potezu je Ђорђе, a ne Ana."
