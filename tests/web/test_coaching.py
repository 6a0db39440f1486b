import json

import pytest
from fastapi.testclient import TestClient
from support.games import CASES, EXAMPLES, random_game

from kockice import load_rules, write_record
from kockice.terminal.app import main
from kockice.web.app import make_app
from kockice.web.hosting.settings import Settings

PEOPLE = [{"name": "Ana"}, {"name": "Bojan"}]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    settings = Settings(database=f"sqlite:///{tmp_path_factory.mktemp('coach')}/db", pace=0)
    with TestClient(make_app(settings), base_url="http://localhost") as client:
        yield client


class Pad:
    """A table with real dice, so that the test chooses them."""

    def __init__(self, client, game="jahta", seats=PEOPLE, **agreed):
        asked = {"game": game, "dice": "real", "seats": seats, **agreed}
        made = client.post("/api/tables", json=asked).json()
        self.client, self.path = client, f"/api/tables/{made['id']}"
        self.key = {"Authorization": f"Bearer {made['key']}"}

    def get(self, route=""):
        return self.client.get(self.path + route)

    def post(self, route, **body):
        body = {"version": self.get().json()["version"], **body}
        return self.client.post(self.path + route, json=body, headers=self.key)


def printed(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_advice_is_that_of_the_command(client, capsys):
    asked = {"game": "jatzi", "dice": "13356", "throw": 1, "sheet": "ones=3", "rivals": ["pair=8"]}
    command = "advise jatzi 13356 --throw 1 --sheet ones=3 --rival pair=8"
    assert client.post("/api/advice", json=asked).json() == printed(capsys, *command.split())


def test_the_review_of_a_record_is_that_of_the_command(client, capsys):
    record = CASES / "jahta.txt"
    answer = client.post("/api/records/review", content=record.read_text().encode("utf-16"))
    assert answer.json() == printed(capsys, "review", str(record))


def test_a_decision_under_a_rule_file_can_be_tried_again(client):
    game = random_game(load_rules(EXAMPLES / "twelve-box-yacht.toml"), ["Ana"])
    review = client.post("/api/records/review", content=write_record(game)).json()
    worst = max(review["players"][0]["decisions"], key=lambda decision: decision["loss"])
    again = {key: worst[key] for key in ("throw", "all_five", "sheet")}
    again |= {**review["setup"], "dice": "".join(map(str, worst["dice"]))}
    moves = client.post("/api/advice", json=again).json()["moves"]
    for move in moves:
        del move["parts"]
    del moves[0]["reasons"]
    assert worst["played"] in moves
    assert worst["best"] == moves[0]
    assert (worst["best"]["right"], worst["played"]["right"]) == (True, False)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"sheet": "ones=3,ones=2"}, "Ones is already filled"),
        ({"rivals": ["", "twos=5"]}, "Rival 2: No dice give 5"),
        ({"rivals": [""] * 12}, "12 players"),
        ({"throw": 4}, "not 4"),
        ({"game": "./jatzi.toml"}, "no game"),
        ({"rule_file": "boxes = 3"}, "boxes"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(client, change, cause):
    answer = client.post(
        "/api/advice", json={"game": "jatzi", "dice": "13356", "throw": 1} | change
    )
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_a_bad_record_is_refused_by_its_line_in_the_askers_language(client):
    record = '[Game "jahta"]\n[Player "Ana"]\nAna: twos 5'
    answer = client.post("/api/records/review?lang=sr-Latn", content=record)
    assert answer.status_code == 422
    assert answer.json()["detail"].startswith("Red 3:")


def test_between_people_nothing_is_given_away_until_the_end(client):
    table = Pad(client)
    before = table.get("/chances").json()["wins"]
    table.post("/moves", dice=[6, 6, 6, 6, 6])
    assert [table.get(route).status_code for route in ("/advice", "/review")] == [403, 403]
    assert table.post("/tutor", box="ones").status_code == 403
    assert table.get("/chances").json()["wins"] == before


def test_a_finished_table_has_its_review(client):
    table = Pad(client, "general", [{"name": "Ana"}], hints=False)
    table.post("/moves", dice=[6, 6, 6, 6, 6], served=True)
    review = table.get("/review").json()
    assert (review["big_general"], review["players"][0]["total"]) == (0, 0)


def test_where_hints_are_agreed_the_dice_get_advice_and_move_the_bar(client):
    table = Pad(client, hints=True)
    assert table.get("/advice").status_code == 422
    before = table.get("/chances").json()["wins"]
    version = table.post("/moves", dice=[6, 6, 6, 6, 6]).json()["version"]
    hint = table.get("/advice").json()
    assert (hint["version"], hint["moves"][0]["box"]) == (version, "five-of-a-kind")
    assert table.get("/chances").json()["wins"][0] == pytest.approx(hint["moves"][0]["win"])
    assert hint["moves"][0]["win"] > before[0]


def test_the_tutor_speaks_only_above_its_threshold_and_gives_no_hint(client):
    table = Pad(client, tutor=30)
    assert not table.post("/tutor", keep=[]).json()["warn"]
    table.post("/moves", dice=[6, 6, 6, 6, 6])
    said = {box: table.post("/tutor", box=box).json() for box in ("Jahta", "sixes", "ones")}
    assert [each["warn"] for each in said.values()] == [False, False, True]
    assert "Yacht" not in said["ones"]["text"]
    assert table.get("/advice").status_code == 403
    assert table.post("/tutor", box="ones", version=0).status_code == 409
    assert table.post("/tutor", keep=[1]).status_code == 422
    assert table.post("/tutor").status_code == 422


def test_the_puzzles_position_can_be_put_on_the_analysis_board(client):
    puzzle = client.get("/api/games/jahtzee/puzzle?day=2027-01-01").json()
    assert puzzle["day"] == "2027-01-01"
    assert not puzzle["natural"]["right"]
    assert client.post("/api/advice", json=puzzle["position"]).json() == puzzle["advice"]


def test_a_half_set_position_can_be_drawn(client):
    asked = {"game": "general", "rules": {"served": "all-five"}, "rivals": ["ones=3,twos=4"]}
    drawn = client.post("/api/sheets", json=asked).json()
    assert [sheet["total"] for sheet in drawn["sheets"]] == [0, 7]
    assert drawn["options"] == []
    assert drawn["serves_later"]
    asked |= {"dice": "23456", "throw": 2, "all_five": True}
    options = client.post("/api/sheets", json=asked).json()["options"]
    assert {option["box"]: option["points"] for option in options}["straight"] == 25


def test_the_routes_are_described(client):
    described = client.get("/openapi.json").json()
    assert "decisions" in described["components"]["schemas"]["AccountJson"]["properties"]
