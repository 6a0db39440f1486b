"""All that programs may rely on. Run as a module, it prints the list for a release."""

import inspect
import re
from itertools import groupby

from starlette.routing import WebSocketRoute
from support.coaching import said_by_command
from support.games import CASES, EXAMPLES, ROOT

import kockice
from kockice.terminal.app import COMMANDS, _find
from kockice.web.app import make_app
from kockice.web.hosting.settings import Settings
from kockice.web.routes import live

_ASKED = [
    ["score", "general", "11126"],
    ["replay", CASES / "general.txt"],
    ["solve", "general"],
    ["advise", "jatzi", "13356", "--throw", 1, "--rival", ""],
    ["review", CASES / "jahta.txt"],
    ["simulate", "general", "--bot", "perfect", "--games", 10],
    ["simulate", "general", "--bot", f"{EXAMPLES}/bot.py:bot", "--games", 2, "--seed", 1],
    ["odds", "general"],
    ["verify", ROOT / "tests" / "formats" / "1" / "verifiable.txt"],
]
_OF_A_GAME = """start throw keep write undo rules players seat round dice options sheets totals
    finished big_general ranks winners announce legal_moves play throw_with throw_number
    kept sheet"""
_OF_A_PLAYER = "name total par luck skill unjudged unplayed beaten_by kinds decisions"


def offered():
    """Pairs of a route, command or class, and a name that it has."""
    return {*_routes(), *_flags(), *_printed_fields(), *_python_names()}


def _routes():
    described = make_app(Settings("sqlite:///unused")).openapi()
    schemas = described["components"]["schemas"]
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            name = f"{method.upper()} {re.sub('{.*?}', '*', path)}"
            asked = route.get("parameters", ())
            yield from ((name, f"?{each['name']}") for each in asked if each["in"] == "query")
            bodies = {status: body for status, body in route["responses"].items() if status < "300"}
            for part, body in {"takes": route.get("requestBody", {}), **bodies}.items():
                for kind, content in body.get("content", {}).items():
                    yield f"{name} {part}", kind
                    yield from _fields(content.get("schema", {}), schemas, f"{name} {part}")
    for route in live.router.routes:
        if isinstance(route, WebSocketRoute):
            yield "WebSocket", re.sub("{.*?}", "*", route.path)


def _fields(schema, schemas, owner):
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    for name, field in schema.get("properties", {}).items():
        yield owner, name
        yield from _fields(field, schemas, f"{owner} {name}")
    parts = schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ())
    for part in parts:
        if isinstance(part, dict):
            yield from _fields(part, schemas, owner)


def _flags():
    for name in COMMANDS:
        flags = [flag for each in _find(name).params for flag in each.opts]
        yield from ((f"kockice {name}", flag) for flag in flags if flag.startswith("-"))


def _printed_fields():
    def keys(value, owner):
        if isinstance(value, list):
            for each in value:
                yield from keys(each, owner)
        elif isinstance(value, dict) and not owner.endswith((" boxes", " totals")):
            for name, inner in value.items():
                yield owner, name
                yield from keys(inner, f"{owner} {name}")

    for arguments in _ASKED:
        yield from keys(said_by_command(*arguments), f"kockice {arguments[0]} --json")


def _python_names():
    """Those of docs/python.md. An argument is given with its place, or with * if it has none."""
    game = kockice.Game.start(kockice.load_rules("general"), ["Ana"]).throw("11126")
    option = game.options()[0]
    coach = kockice.Coach(game.rules)
    review = coach.review(game.write("straight"))
    public = {
        "Coach": (coach, "rules par exact advise review odds"),
        "Coach advise": (coach.advise(game)[0], "move expected loss win reasons"),
        "Coach review": (review, "exact players"),
        "Coach review players": (review.players[0], _OF_A_PLAYER),
        "Coach review decisions": (
            review.players[0].decisions[0],
            "round throw_number dice played best loss kind",
        ),
        "Coach odds": (coach.odds(), "exact games mean sd bonus totals above"),
        "Write": (kockice.Write("ones"), "box points extra"),
        "Announce": (kockice.Announce("ones"), "box"),
        "Keep": (kockice.Keep(()), "dice"),
        "kockice": (kockice, " ".join(kockice.__all__)),
        "Rules": (game.rules, "id dice rounds columns house_rules"),
        "Game": (game, _OF_A_GAME),
        "Game sheets": (game.sheets[0], "boxes bonus total"),
        "Game options": (option, "box points extra why"),
        "RecordError": (kockice.RecordError(option.why), "phrase line"),
    }
    for owner, (holder, names) in public.items():
        for name in set(names.split()).intersection(dir(holder)):
            yield owner, name
            if inspect.isroutine(member := getattr(holder, name)):
                for at, each in enumerate(inspect.signature(member).parameters.values()):
                    place = "*" if each.kind is each.KEYWORD_ONLY else at
                    yield f"{owner}.{name}()", f"{place}={each.name}"


if __name__ == "__main__":
    for owner, pairs in groupby(sorted(offered()), key=lambda pair: pair[0]):
        print(f"{owner}:", *(name for _, name in pairs))
