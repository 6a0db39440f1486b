import io
from importlib.resources import files

import pytest
from pypdf import PdfReader
from support.tables import ANA, BOJAN, refusal, sit_down


def test_rule_files_appear_as_games_and_old_tables_keep_their_rules(client, rules_folder):
    file = rules_folder / "Baka Mara.toml"
    file.write_text('base = "jahta"\nname = "Bakina"\nboxes.small-straight.points = 25\n')
    (rules_folder / "broken.toml").write_text('base = "jahta"\nbonsu = 3\n')
    (rules_folder / "general.toml").write_text('base = "jahta"\n')
    offer = client.get("/api/games").json()
    games = [game["id"] for game in offer["games"] if not game["base"]]
    assert games == ["general", "jahta", "jatzi", "jahtzee", "jamb", "maxi-yatzy", "Baka Mara"]
    broken, twice = offer["faults"]
    assert ("bonsu" in broken, str(rules_folder) in broken) == (True, False)
    assert twice.startswith("general.toml")
    old = sit_down(client, game="bakina", dice="real")
    file.write_text('base = "jahta"\nboxes.small-straight.points = 7\n')
    new = sit_down(client, game="Baka Mara", dice="real")
    for table, points in ((old, 25), (new, 7)):
        assert table.attempt(box="small-straight", points=points).status_code == 200


def test_a_game_is_explained_as_agreed(client):
    asked = {"rule": ["columns=2", "wild-aces=off"], "lang": "sr-Cyrl"}
    rules = client.get("/api/games/general/rules", params=asked).json()
    assert (rules["rounds"], rules["serving"], rules["bonus"]) == (20, True, None)
    straight = dict(rules["boxes"][6])
    assert [value["points"] for value in straight.pop("values")] == [0, 50, 55]
    assert straight == {
        "id": "straight",
        "name": "Кента",
        "short": "Кента",
        "face": None,
        "served_name": "Ручна кента",
        "places": ["straight/1", "straight/2"],
        "only": {},
        "by_throw": False,
    }
    assert rules["rulebook"]["boxes"][6]["example_points"] == 50
    assert rules["choices"]["columns"]["agreed"] == 2
    ana = sit_down(client, game="general", rules={"columns": 2, "wild-aces": "off"})
    assert ana.get("/rules", lang="sr-Cyrl").json() == rules
    refused = client.get("/api/games/jahta/rules?rule=joker=free")
    assert refusal(refused) == (422, "core-rule-not-offered")


def test_the_sheet_of_a_table_has_its_players(client):
    answer = sit_down(client, ANA, BOJAN).get("/sheet")
    assert answer.headers["content-type"] == "application/pdf"
    assert "Bojan" in PdfReader(io.BytesIO(answer.content)).pages[0].extract_text()
    assert client.get("/api/games/jatzi/sheet").content.startswith(b"%PDF")


def test_a_catalogue_comes_in_either_script(client):
    assert "= Taj sto ne postoji." in client.get("/api/words/sr-Latn/server").text
    assert "= Тај сто не постоји." in client.get("/api/words/sr-Cyrl/server").text


def test_the_page_is_compressed_cached_and_under_a_strict_policy(client):
    page = client.get("/")
    assert page.headers["content-encoding"] == "gzip"
    assert "content-encoding" not in client.get("/", headers={"accept-encoding": ""}).headers
    assert client.get("/t/some-table").text == page.text
    assert client.get("/", headers={"if-none-match": page.headers["etag"]}).status_code == 304
    policy = page.headers["content-security-policy"]
    assert ("default-src 'none'" in policy, "'unsafe" in policy) == (True, False)
    manifest = client.get("/manifest.webmanifest")
    assert manifest.headers["content-type"] == "application/manifest+json"
    assert client.get("/api/games/jatzi/rules").headers["content-encoding"] == "gzip"


@pytest.mark.parametrize("path", ["vendor/fluent/bundle.js", "look/sheet.css"])
def test_code_is_served_as_it_is_written(client, path):
    assert client.get(f"/{path}").content == (files("kockice") / "page" / path).read_bytes()


def test_scripts_are_served_as_they_are_written(client):
    written = (files("kockice") / "page/shell/api.js").read_bytes()
    assert client.get("/shell/api.js").content == written


@pytest.mark.parametrize(
    "path",
    [
        "/missing.js",
        "/%2e%2e/app.py",
        "/..%2fapp.py",
        "/..%5capp.py",
        "/a%00.js",
        f"/{'a' * 5000}.js",
        "/api/nothing",
        "/api/words/en/nothing",
        "/api/words/en/..%5cen%5ccore",
    ],
    ids=lambda path: path[:30],
)
def test_nothing_else_is_served(client, path):
    assert refusal(client.get(path)) == (404, "server-no-page")


def test_the_api_describes_itself(client):
    assert client.get("/healthz").status_code == 200
    move = client.get("/openapi.json").json()["paths"]["/api/tables/{table_id}/moves"]["post"]
    assert {"200", "401", "403", "409", "422"} <= move["responses"].keys()
    assert move["security"] == [{"key": []}]
