"""The pad with no server and the server's own take the same random games, and must agree."""

import json
import random

import httpx
import pytest
from support.browser import Device, make_table

from kockice import load_rules, read_record
from kockice.rules.kinds import Kind
from kockice.rules.loading import SHIPPED

NAMES = ["Ana", 'Bo "Jan" \\', "Цвета: 2", "#4", "[Player]", "Ema", "ana", " ", "x" * 41]
OPEN = """async ([id, asked, players]) => {
    const [offer, rules, games, tables, records] = await Promise.all(
        ["offer", "game/rules", "game/game", "game/table", "game/record"].map(
            name => import(`/pad/offline/${name}.js`)));
    window.offer ??= await offer.loadOffer();
    const layout = rules.agree(window.offer.find(([own]) => own.told.en.rules.id === id), asked);
    window.play = requests => {
        let game = games.newGame(layout, players);
        const answers = requests.map(([method, path, body]) => {
            try {
                game = games.after(layout, game, path, {method, body});
            } catch (refusal) {
                return {detail: refusal.message};
            }
            return tables.tableOf(layout, game);
        });
        return JSON.stringify([answers, records.recordOf(layout, game)]);
    };
    return rules.rulesOf(layout);
}"""
TOLD = (
    *("version", "finished", "winners", "players", "round", "rounds", "big_general", "undo"),
    *("ended", "last", "last_writer", "corrections", "erasures"),
)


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
def both(browser, server):
    with httpx.Client(base_url=f"{server.url}/api", trust_env=False) as client:
        page = Device(browser, server.url).open("/pad/")
        page.wait_for_selector(".new-table")
        yield client, page


class Writer:
    """Does at random what the pad's screen offers."""

    def __init__(self, rules, rng):
        self.rules, self.rng = rules, rng
        self.boxes = {place: box for box in rules["boxes"] for place in box["places"]}

    def request(self, state):
        rng, players = self.rng, state["players"]
        seat, luck = rng.randrange(len(players)), rng.random()
        if luck < 0.04 and state["undo"] is not None:
            return "POST", "/undo", {}
        if luck < 0.07:
            return self.reseat(seat, len(players))
        if luck < 0.1 and self.rules["extra"]:
            row = {"column": rng.randrange(self.rules["columns"]), "points": 100 * rng.randrange(3)}
            return "POST", "/extras", {"seat": seat, **row}
        if (luck < 0.25 or state["finished"]) and players[seat]["boxes"]:
            return "POST", "/corrections", self.correction(players, seat)
        if state["finished"]:
            return self.write_again(state) or ("POST", "/undo", {})
        if luck > 0.99 and not players[seat]["resigned"]:
            return self.stop(seat, len(players))
        if luck < 0.8 or players[seat]["resigned"] or not self.open(players[seat]):
            seat = state["turn"]["seat"]
        due = [place for place in self.open(players[seat]) if place not in players[seat]["early"]]
        jamb = [place for place in due if self.rules["extra"] and place.startswith("five-of")]
        place = rng.choice(jamb or due if due and rng.random() < 0.8 else self.open(players[seat]))
        return "POST", "/moves", {"seat": seat, "box": place, **self.score(players[seat], place)}

    def write_again(self, state):
        """After the end: into a box that a mend has emptied."""
        for mend in state["corrections"] + state["erasures"]:
            player, place = state["players"][mend["seat"]], mend["was"]["box"]
            if place in self.open(player) and self.rng.random() < 0.5:
                entry = {"seat": mend["seat"], "box": place, **self.score(player, place)}
                return "POST", "/moves", entry
        return None

    def open(self, player):
        return [place for place in self.boxes if place not in player["boxes"]]

    def values(self, place):
        box = self.boxes[place]
        return box["only"].get(place) or [value["points"] for value in box["values"]]

    def score(self, player, place):
        """Often the box's best, which five alike bring."""
        box, values = self.boxes[place], self.values(place)
        points = self.rng.choice([values[-1], self.rng.choice(values)])
        by_joker = any(value["joker"] and value["points"] == points for value in box["values"])
        earns = by_joker and player["columns"][box["places"].index(place)]["earns_extra"]
        return {
            "points": points,
            "extra": self.rng.choice([0, self.rules["extra"]]) if earns else 0,
        }

    def correction(self, players, seat):
        rng = self.rng
        place, points = rng.choice(list(players[seat]["boxes"].items()))
        entry = {"seat": seat, "box": place}
        receiver = rng.choice(
            [at for at, each in enumerate(players) if not each["resigned"]] or [0]
        )
        places = self.open(players[receiver]) + [place] * 9 * (receiver == seat)
        if rng.random() < 0.3 or not places or players[receiver]["resigned"]:
            return entry | {"points": None}
        swaps = [
            to
            for to, held in players[receiver]["boxes"].items()
            if points in self.values(to)
            and held in self.values(place)
            and (receiver, to) != (seat, place)
        ]
        to = rng.choice(places + swaps * 3)
        is_moved = points in self.values(to) and (receiver, to) != (seat, place)
        score = {} if is_moved else self.score(players[receiver], to)
        return entry | {"to": to, "to_seat": receiver} | score

    def reseat(self, seat, count):
        name = {"name": self.rng.choice(NAMES)}
        return self.rng.choice(
            [
                ("POST", "/players", name) if count < 3 else ("DELETE", f"/players/{seat}", None),
                ("PUT", f"/players/{seat}", name),
                ("PUT", "/players", {"order": self.rng.sample(range(count), count)}),
            ]
        )

    def stop(self, seat, count):
        if self.rules["big_general"]:
            return "POST", "/moves", {"seat": seat, "dice": [3] * 5, "served": True}
        return ("POST", "/resign", {"seat": seat}) if count > 1 else ("POST", "/end", {})


def told(answer):
    if "detail" in answer:
        return answer["detail"]
    answer["last"].pop("undone", None)
    turn = {key: answer["turn"][key] for key in ("number", "seat", "called", "dice")}
    return {key: answer[key] for key in TOLD} | turn


def test_the_cases_have_every_kind_of_column():
    named = {kind for _, house in CASES for kind in house.get("columns", "").split(",")}
    assert {*named, *load_rules("jamb").kinds} >= set(Kind)


@pytest.mark.parametrize(("game", "house"), CASES, ids=str)
def test_sheets_sums_ranks_and_records_agree(both, server, game, house):
    client, page = both
    rng = random.Random(f"{game}{house}")
    rules = page.evaluate(OPEN, [game, house, NAMES[:2]])
    table = make_table(server, game, *NAMES[:2], dice="real", rules=house)
    here, key = f"/tables/{table['id']}", {"Authorization": f"Bearer {table['key']}"}
    served = client.get(f"{here}/rules").json()
    if game != "jamb":  # How one announces does not bear on a sheet, and only Jamb's pad asks.
        asked = served["choices"]["choices"]
        asked[:] = [each for each in asked if each["rule"] != "announce"]
    for part in ("boxes", "rows", "heads", "rounds", "house_rules", "choices"):
        assert rules[part] == served[part]
    assert sorted(rules["agreed"]) == sorted(served["agreed"])
    for part in ("about", "playing", "boxes", "sections"):
        assert rules["rulebook"][part] == served["rulebook"][part]

    writer, state = Writer(rules, rng), client.get(here).json()
    requests, answers, endings = [], [], 0
    while endings < 4 and len(requests) < 150:
        method, path, body = writer.request(state)
        version = {"version": state["version"]}
        path, body = (
            (path, body | version)
            if body is not None
            else (f"{path}?version={state['version']}", None)
        )
        requests.append([method, path, body])
        answers.append(client.request(method, here + path, json=body, headers=key).json())
        state = state if "detail" in answers[-1] else answers[-1]
        endings += state["finished"]

    own, record = json.loads(page.evaluate("requests => play(requests)", requests))
    for request, ours, theirs in zip(requests, own, answers, strict=True):
        assert told(ours) == told(theirs), request
    for read in map(read_record, (record, client.get(f"{here}/record").text)):
        assert read.totals == {each["name"]: each["total"] for each in state["players"]}
        assert read.ranks == tuple(each["rank"] for each in state["players"])
        assert (read.finished, dict(read.rules.house_rules)) == (
            state["finished"],
            served["house_rules"],
        )
