"""The app as a static site: the page, its words, and the engine with its runtime."""

import json
import os
from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from importlib import resources
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from kockice.answers.page import PAGE
from kockice.api.games import games_json
from kockice.api.route import encoded
from kockice.assets import STYLES, read_asset
from kockice.rules.loading import is_shipped
from kockice.rules.ruleset import Rules
from kockice.words.catalogue import Words, catalogue
from kockice.words.languages import LANGUAGES

RUNTIME = Path(__file__).with_name("runtime")
MANIFEST = "manifest.webmanifest"

_PACKAGE = PAGE.parent
_NOT_IN_THE_ENGINE = (
    *("circles/", "page/", "terminal/", "web/"),
    *("offline/runtime/", "tables/server/", "tables/storage/"),
)
_HEAVY = {".npz": "coach", ".ttf": "paper"}
"""These are unpacked only with the libraries that read them."""
_SUBJECTS = ("page", "start", "ending", "study", "editor", "offline")
_SETTINGS = ("KOCKICE_EFFORT", "KOCKICE_PACE")
_UNWRITTEN = b'{ version: "", settings: {}, files: {} }'


def app_site(games: Iterable[Rules], *, on_server: bool = False) -> dict[str, bytes]:
    """Each file by its path. On a server, the app can also hand a game to a circle."""
    games = tuple(games)
    site = _page(on_server) | _engine(games)
    for language in LANGUAGES:
        site[f"games/{language}.json"] = encoded(games_json(games, [], Words(language))).encode()
        for subject in _SUBJECTS:
            site[f"words/{language}/{subject}.txt"] = catalogue(language, subject).encode()
    release, worker = site.pop("engine/release.js"), site.pop("offline/service-worker.js")
    site["engine/release.js"] = release.replace(_UNWRITTEN, _release(site, "runtime/"))
    site["worker.js"] = worker.replace(_UNWRITTEN, _release(site))
    return site | {".gitattributes": b"* -text\n", ".nojekyll": b""}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same archive."""
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, 9)
    return packed.getvalue()


def _page(on_server: bool) -> dict[str, bytes]:
    paths = [path for path in _paths_in(PAGE) if not path.endswith((".css", ".ts", ".md"))]
    site = {path: read_asset(path) for path in (*paths, *STYLES)}
    index = site["index.html"].decode().replace('="/', '="./')
    engine = '<script type="module" src="./engine/engine.js"></script>\n    <script '
    index = index.replace("<html ", f"<html data-app {'data-server ' * on_server}")
    told = (f'<p lang="{tag}">{Words(tag)("offline-stalled")}</p>' for tag in LANGUAGES)
    root = f'<div id="page"><div class="paper stack stalled">{"".join(told)}</div>'
    site["index.html"] = index.replace("<script ", engine).replace('<div id="page">', root).encode()
    if not on_server:
        site[MANIFEST] = site[MANIFEST].replace(b'"scope": "/"', b'"scope": "./"')
    return site


def _engine(games: tuple[Rules, ...]) -> dict[str, bytes]:
    """The runtime as it is shipped, and for each of its bundles an archive of our own files."""
    site = {f"runtime/{path}": (RUNTIME / path).read_bytes() for path in _paths_in(RUNTIME)}
    ours: dict[str, dict[str, bytes]] = {
        "table": {
            f"games/{game.id}.toml": game.definition.encode()
            for game in games
            if not is_shipped(game)
        },
        "coach": {"kockice/solver/kernels/kernels.so": site.pop("runtime/kernels.so")},
        "paper": {},
    }
    for locale in {
        name for tag in LANGUAGES for name in (tag.replace("-", "_"), tag.split("-")[0])
    }:
        path = f"locale-data/{locale}.dat"  # Here, so that a new language needs no new runtime.
        ours["table"][f"babel/{path}"] = (resources.files("babel") / path).read_bytes()
    for path in _paths_in(_PACKAGE):
        if not path.startswith(_NOT_IN_THE_ENGINE):
            bundle = _HEAVY.get(Path(path).suffix, "table")
            ours[bundle][f"kockice/{path}"] = (_PACKAGE / path).read_bytes()
    return site | {f"runtime/kockice-{bundle}.zip": zipped(ours[bundle]) for bundle in ours}


def _paths_in(folder: Path) -> list[str]:
    files = (file for file in folder.rglob("*") if file.is_file())
    paths = (file.relative_to(folder) for file in files if file.parent.name != "__pycache__")
    return sorted(path.as_posix() for path in paths if not path.name.startswith("."))


def _release(site: dict[str, bytes], folder: str = "") -> bytes:
    """The version, and a folder's files with their digests. Some hosts add to the index."""
    digests = {path: b64encode(sha256(site[path]).digest()).decode() for path in sorted(site)}
    settings = {name: os.environ[name] for name in _SETTINGS if name in os.environ}
    version = sha256(json.dumps([digests, settings]).encode()).hexdigest()[:32]
    files = {path: f"sha256-{digests[path]}" for path in digests if path.startswith(folder)}
    if files.pop("index.html", None):
        files["./"] = ""
    return json.dumps({"version": version, "settings": settings, "files": files}).encode()
