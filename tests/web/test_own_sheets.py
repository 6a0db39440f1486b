"""A house's own sheet: as a draft, as a code, at a table and in a circle."""

import pytest
from support.circles import found_circle
from support.games import CASES, HANDS, PLAIN, SERVED
from support.tables import ANA, refusal, sit_down

from kockice import load_rules
from kockice.rules.codes import read_code
from kockice.rules.loading import ALL_SHIPPED, agree

STEPS = (CASES / "steps-and-ways.toml").read_text("utf-8")


def code_for(client, file, name="Baka"):
    return client.post("/api/rule-files", params={"name": name}, content=file).json()["code"]


def draft_of(client, game):
    return client.get(f"/api/games/{game}/draft").json()["draft"]


def scoring(rules):
    hands = HANDS if rules.dice == 5 else rules.hands
    scores = [
        (box.id, box.needs, [box.score(hand, how) for hand in hands for how in (PLAIN, SERVED)])
        for box in rules.boxes
    ]
    return scores, rules.kinds, rules.bonus, rules.last_throws, rules.big_general


@pytest.mark.parametrize("game", ALL_SHIPPED)
def test_an_unchanged_draft_is_its_game(client, game):
    preview = client.post("/api/drafts", json=draft_of(client, game)).json()
    assert scoring(read_code(preview["code"])) == scoring(load_rules(game))


def test_a_row_shows_every_value_that_a_choice_sets(client):
    draft = draft_of(client, "jamb")
    (straight,) = (row for row in draft["rows"] if row["id"] == "straight")
    straight["ways"][0]["points"] = 35
    rows = client.post("/api/drafts", json=draft).json()["rows"]
    assert rows["straight"]["values"] == [35, 45, 55]


@pytest.mark.parametrize(
    ("change", "part", "said"),
    [
        (lambda draft: draft["rows"].pop(6), "difference", "needs its two rows"),
        (lambda draft: draft["rows"][9]["ways"][0].update(points=0), "row:straight", "1 to 200"),
        (lambda draft: draft["rows"][9].update(name={"en": "Ones"}), "row:straight", "row Ones"),
        (lambda draft: draft["columns"].append(draft["columns"][3]), "columns", "only one"),
        (lambda draft: draft["rows"][0].update(name={"en": "Kenta"}), "row:ones", "row Straight"),
        (lambda draft: draft["columns"][0].update(name={"en": "Up"}), "columns", "no other"),
        (lambda draft: draft.update(name=""), "name", "Give it a name"),
        (lambda draft: draft.update(bonus=[{"at": 106, "points": 5}]), "bonus", "105"),
    ],
)
def test_a_fault_is_told_at_its_place(client, change, part, said):
    change(draft := draft_of(client, "jamb"))
    preview = client.post("/api/drafts", json=draft).json()
    assert (preview["code"], preview["fault"]["part"]) == (None, part)
    assert said in preview["fault"]["text"]


def test_a_code_goes_wherever_a_game_does(client):
    code = code_for(client, STEPS)
    par = client.get(f"/api/games/{code}/par").json()
    assert (par["mean"], par["exact"]) == (pytest.approx(80.553129, abs=0.01), True)
    assert code_for(client, client.get(f"/api/games/{code}/rule-file").content) == code
    for part in ("rules", "sheet", "guide", "puzzle"):
        assert client.get(f"/api/games/{code}/{part}").status_code == 200
    assert refusal(client.get(f"/api/games/{code[:-3]}/rules")) == (422, "core-not-a-code")


def test_a_table_takes_a_rule_file(client):
    made = client.post("/api/tables", json={"rule_file": STEPS, "seats": [ANA], "dice": "real"})
    boxes = client.get(f"/api/tables/{made.json()['id']}/rules").json()["boxes"]
    assert [value["points"] for value in boxes[3]["values"]] == [0, 35, 45]


def test_two_sheets_of_one_name_are_two_games(client):
    files = (STEPS, STEPS.replace("45", "50"))
    games = [sit_down(client, game=code_for(client, file)).state["game"] for file in files]
    assert [game.split(" ~")[0] for game in games] == ["Baka", "Baka"]
    assert games[0] != games[1]


def test_a_circle_offers_the_own_sheet_that_it_plays(client):
    code = code_for(client, 'boxes.chance = { figure = "anything", points = "all-dice" }')
    circle = found_circle(client)
    circle.table("Ana", game=code, dice="real").do(box="chance", points=22)
    assert [each["game"] for each in circle.get("/standings").json()["rule_sets"]] == [code]
    assert circle.standings(game=code)[0] == ("Ana", 1, 0, 22, 22)


def test_a_renamed_sheet_keeps_its_standings(client):
    circle, box = found_circle(client), 'figure = "anything", points = "all-dice"'
    for name, points in (("Bakina", 20), ("Dedina", 30)):
        code = code_for(client, f'boxes.chance = {{ name = "{name}", {box} }}', name)
        circle.table("Ana", game=code, dice="real").do(box="chance", points=points)
    assert [each["game"] for each in circle.get("/standings").json()["rule_sets"]] == [code]
    assert circle.standings(game=code)[0] == ("Ana", 2, 0, 25, 30)


def test_a_pad_never_has_a_double_beside_a_crossed_out_first(client):
    pad = sit_down(client, game="generala", dice="real")
    pad.do(box="five-of-a-kind", points=0)
    assert refusal(pad.attempt(box="double", points=100)) == (422, "core-locked")
    pad = sit_down(client, game="generala", dice="real")
    pad.do(box="double", points=100)
    assert refusal(pad.attempt(box="five-of-a-kind", points=0)) == (422, "core-locked")
    pad.do(box="five-of-a-kind", points=50)


def test_an_edited_general_keeps_its_agreements_or_drops_what_cannot_be(client):
    draft = draft_of(client, "general")
    rules = read_code(client.post("/api/drafts", json=draft).json()["code"])
    assert agree(rules, {"wild-aces": "off"}).box("straight").values == (0, 50, 55)
    six = read_code(client.post("/api/drafts", json=draft | {"dice": 6}).json()["code"])
    assert (rules.big_general, six.big_general) == (True, False)
