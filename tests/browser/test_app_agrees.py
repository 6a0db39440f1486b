"""The app's worker and a server take the same random games, and must give the same answers."""

import json
import pickle
import random
import shutil
import sys

import pytest
from sources import app_kernels, digest
from support.app import PATH, ask, hosted, run_python
from support.browser import OWN_GAMES, Device
from support.games import ROOT
from support.tables import app_client
from support.writer import NAMES, Writer
from workload import calls

from kockice import load_rules
from kockice.offline.site import RUNTIME
from kockice.rules.kinds import Kind
from kockice.rules.loading import SHIPPED

sys.path.append(str(ROOT / "runtime"))

SEED = """async ([folder, id]) => {
    const {log} = await (await import(`${folder}engine/tables.js`)).rowOf(id);
    return JSON.parse(log.split("\\n")[0])[0].seed;
}"""
REPLAY = """
import importlib, js, pickle
import numpy as np

def flat(value):
    return [part for each in value for part in flat(each)] if isinstance(value, tuple) else [value]

calls = await (await js.download("calls")).arrayBuffer()
differing = []
for module, name, before, after in pickle.loads(calls.to_bytes()):
    arguments = pickle.loads(before)
    ours = getattr(importlib.import_module(module), name)(*arguments), arguments
    for one, other in zip(flat(ours), flat(pickle.loads(after)), strict=True):
        is_close = np.asarray(one).dtype.kind == "f" and np.allclose(one, other, 1e-4, 1e-4, True)
        if not (is_close or np.array_equal(one, other)):
            differing.append(name)
" ".join(differing)
"""


def every_house_rule(game):
    """Each answer to each question, in as few games as there can be."""
    rules = load_rules(game)
    answers = dict(zip(dict(rules.offered), rules.answers, strict=True))
    for at in range(max(map(len, answers.values()))):
        yield game, {rule: values[at % len(values)] for rule, values in answers.items()}


CASES = [
    *(case for game in SHIPPED for case in every_house_rule(game)),
    ("jamb", {"columns": "announced,called,served"}),
    ("jamb", {"columns": "outward,inward", "dice": "5"}),
    ("jamb", {"columns": "maximum,last,triple", "four-of-a-kind": "45", "straight": "50"}),
    ("general", {"columns": "served,double", "four-of-a-kind": "41", "five-of-a-kind": "200"}),
    ("jahta", {"columns": "3"}),
    ("jahtzee", {"columns": "announced,called", "full-house": "26", "five-of-a-kind": "60"}),
    ("jahtzee", {"columns": "up,maximum"}),
    ("jahtzee", {"columns": "2", "joker": "free"}),
    ("twelve-box-yacht", {}),
]


@pytest.fixture(scope="module")
def page(browser, site):
    with hosted(site) as url:
        device = Device(browser, url)
        yield device.open(PATH)
        assert not device.faults, "\n".join(device.faults)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("agreeing")
    for rule_file in OWN_GAMES:
        shutil.copy(rule_file, folder)
    database = f"sqlite:///{folder / 'tables.sqlite'}"
    with app_client(database, rules_folder=folder) as running:
        yield running


class Both:
    """One table, with one seed, in the app and on the server."""

    def __init__(self, page, client, monkeypatch, **agreed):
        self.page, self.client = page, client
        made = json.loads(ask(page, "POST", "/tables", agreed)[1])
        seed = page.evaluate(SEED, [PATH, made["id"]])
        monkeypatch.setattr("kockice.api.tables.new_seed", lambda: seed)
        assert client.post("/api/tables", json=agreed | {"key": made["key"]}).json() == made
        self.path, self.key = f"/tables/{made['id']}", {"Authorization": f"Bearer {made['key']}"}

    def answers(self, method, path, body=None):
        status, text = ask(self.page, method, self.path + path, body)
        served = self.client.request(method, f"/api{self.path}{path}", json=body, headers=self.key)
        assert status == served.status_code
        return [each if path == "/record" else json.loads(each) for each in (text, served.text)]

    def same(self, *request):
        ours, served = self.answers(*request)
        if isinstance(served, dict):
            ours |= {time: served[time] for time in ("created", "moved") if time in served}
        assert ours == served, request
        return served


def test_the_cases_have_every_kind_of_column():
    named = {kind for _, house in CASES for kind in house.get("columns", "").split(",")}
    assert {*named, *load_rules("jamb").kinds} >= set(Kind)


@pytest.mark.parametrize(("game", "house"), CASES, ids=str)
def test_a_pad_with_slips_and_mends(page, client, monkeypatch, game, house):
    seats = [{"name": name} for name in NAMES[:2]]
    table = Both(page, client, monkeypatch, game=game, rules=house, dice="real", seats=seats)
    writer = Writer(table.same("GET", "/rules"), random.Random(f"{game}{house}"))
    state = table.same("GET", "")
    for _ in range(20):
        answer = table.same(*writer.next(state))
        state = state if "detail" in answer else answer
    table.same("GET", "/record")


@pytest.mark.parametrize(
    ("game", "house"),
    [
        ("general", {"big-general": "off"}),
        ("jahtzee", {}),
        ("jamb", {}),
        ("short", {"columns": "2"}),
    ],
)
def test_thrown_dice_their_hints_and_the_review(page, client, monkeypatch, game, house):
    """The dice are new each time, so the figures are compared, which no tie can part."""
    seats, rng = [{"name": "Ana"}], random.Random(game)
    table = Both(page, client, monkeypatch, game=game, rules=house, seats=seats)
    state = table.same("GET", "")
    while not state["finished"]:
        move = {"keep": []}
        if state["turn"]["dice"]:
            ours, served = (advice["moves"] for advice in table.answers("GET", "/advice"))
            figures = [[move["expected"] for move in moves] for moves in (ours, served)]
            assert figures[0] == pytest.approx(figures[1], abs=0.01)
            chosen = rng.choice(
                [move for move in served if "keep" not in move or rng.random() < 0.1] or served
            )
            move = {name: chosen[name] for name in ("keep", "announce", "box") if name in chosen}
        state = table.same("POST", "/moves", {"version": state["version"], **move})
    ours, served = (review["players"][0] for review in table.answers("GET", "/review"))
    for part in ("total", "par", "luck", "skill"):
        assert ours[part] == pytest.approx(served[part], abs=0.05)


def test_the_shipped_kernels_are_of_this_source():
    assert (RUNTIME / "kernels.digest").read_text().strip() == digest(), "Run runtime/make.py"


def test_every_kernel_gives_its_native_result(page, site):
    made = calls()
    assert {call.kernel for call in made} == set(app_kernels())
    named = [(call.kernel.function, call.before, call.after) for call in made]
    told = [(function.__module__, function.__name__, *rest) for function, *rest in named]
    (site / PATH[1:] / "runtime" / "calls").write_bytes(pickle.dumps(told, 4))
    assert run_python(page, site, REPLAY) == ""


def test_a_sheet_too_large_for_a_phone_gets_the_learned_player(page):
    boxes = "".join(
        f'pair-{n} = {{ name = "Pair {n}", figure = "pair", points = "figure" }}\n'
        for n in range(5)
    )
    asked = {"game": "long", "rule_file": f'base = "jatzi"\n[boxes]\n{boxes}', "dice": "66666"}
    status, text = ask(page, "POST", "/advice", asked | {"throw": 3})
    assert status == 200, text
    advice = json.loads(text)
    assert (advice["exact"], advice["moves"][0]["box"]) == (False, "five-of-a-kind")
