"""The pad as a static site: the page's files that it needs, its words and its games."""

import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256

from kockice.answers.page import PAGE
from kockice.assets import STYLES, read_asset
from kockice.offline.packing import packed_games
from kockice.rules.ruleset import Rules
from kockice.solver.cache import key_of
from kockice.words.catalogue import messages
from kockice.words.languages import LANGUAGES

_NAMED = re.compile(r'"([\w./-]+\.(?:js|css|svg|png|woff2|webmanifest))"')
_MANIFEST = "manifest.webmanifest"


def pad_site(games: tuple[Rules, ...], *, on_server: bool = False) -> dict[str, bytes]:
    """Each file by its path. On a server, the pad can also hand a game to it."""
    index = _index(on_server)
    site = {"index.html": index, "games.json": packed_games(games)}
    waiting = list(_named_in("index.html", index))
    while waiting:
        if (path := waiting.pop()) not in site:
            site[path] = read_asset(path)
            waiting += _named_in(path, site[path])
    if not on_server:
        site[_MANIFEST] = site[_MANIFEST].replace(b'"scope": "/"', b'"scope": "./"')
    site |= _catalogues(b"".join(site.values()).decode(errors="ignore"))
    return site | {"worker.js": _worker(site), ".gitattributes": b"* -text\n"} | _licences(site)


def _worker(site: dict[str, bytes]) -> bytes:
    """The index goes unchecked, since some hosts add to it."""
    digests = {path: b64encode(sha256(site[path]).digest()).decode() for path in sorted(site)}
    files = {path: f"sha256-{digest}" for path, digest in digests.items() if path != "index.html"}
    release = json.dumps({"version": key_of(digests), "files": {"./": "", **files}})
    worker = read_asset("offline/worker.js")
    return worker.replace(b'{ version: "", files: {} }', release.encode())


def _index(on_server: bool) -> bytes:
    page = read_asset("index.html").decode()
    page = page.replace('="/main.js"', '="/offline/main.js"').replace('="/', '="./')
    marks = 'data-words="words/{}.txt"' + " data-server" * on_server
    return page.replace("<html ", f"<html {marks} ").encode()


def _named_in(path: str, content: bytes) -> Iterator[str]:
    """The page's files that this one names, by paths from its own folder."""
    for name in _NAMED.findall(content.decode(errors="ignore")):
        found = posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
        if found == STYLES or (not found.startswith(("/", ".")) and (PAGE / found).is_file()):
            yield found


def _catalogues(code: str) -> dict[str, bytes]:
    """A catalogue for each language, with the messages that the code names or begins."""
    named = set(re.findall(r"[\w-]+", code))
    beginnings = tuple(re.findall(r"`([\w-]+-)\$\{", code))
    used = sorted(key for key in messages("en") if key in named or key.startswith(beginnings))
    return {
        f"words/{language}/page.txt": "".join(messages(language)[key] for key in used).encode()
        for language in LANGUAGES
    }


def _licences(site: dict[str, bytes]) -> dict[str, bytes]:
    folders = {(PAGE / path).parent for path in site if path.startswith("vendor/")}
    found = [file for folder in folders for file in folder.glob("LICENSE*")]
    return {file.relative_to(PAGE).as_posix(): file.read_bytes() for file in found}
