"""The pad as a static site: the page's files that it needs, its words and its games."""

import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256

from kockice.answers.page import PAGE
from kockice.offline.packing import packed_games
from kockice.rules.ruleset import Rules
from kockice.solver.cache import key_of
from kockice.words.catalogue import source
from kockice.words.languages import Language

_NAMED = re.compile(r'"([\w./-]+\.(?:js|css|svg|png|woff2|webmanifest))"')
_MANIFEST = "manifest.webmanifest"
_BINARY = (".png", ".woff2")
_MESSAGE = re.compile(r"^([\w-]+) =.*\n(?: .*\n)*", re.MULTILINE)
_TOPICS = re.compile(r"words: \[([^]]*)\]")


def pad_site(games: tuple[Rules, ...], *, on_server: bool = False) -> dict[str, bytes]:
    """Each file by its path. On a server, the pad can also hand a game to it."""
    index = _index(on_server)
    site = {"index.html": index, "games.json": packed_games(games)}
    waiting = list(_named_in("index.html", index))
    while waiting:
        if (path := waiting.pop()) not in site:
            site[path] = _content(path)
            waiting += _named_in(path, site[path])
    if not on_server:
        site[_MANIFEST] = site[_MANIFEST].replace(b'"scope": "/"', b'"scope": "./"')
    site |= _catalogues(b"".join(site.values()).decode(errors="ignore"))
    return site | {"worker.js": _worker(site), ".gitattributes": b"* -text\n"} | _licences(site)


def _content(path: str) -> bytes:
    """With the line ends that Git stores, lest publishing change them and with them the digests."""
    file = PAGE / path
    return file.read_bytes() if file.suffix in _BINARY else file.read_text("utf-8").encode()


def _worker(site: dict[str, bytes]) -> bytes:
    """The index goes unchecked, since some hosts add to it."""
    digests = {path: b64encode(sha256(site[path]).digest()).decode() for path in sorted(site)}
    files = {path: f"sha256-{digest}" for path, digest in digests.items() if path != "index.html"}
    release = json.dumps({"version": key_of(digests), "files": {"./": "", **files}})
    worker = _content("offline/worker.js")
    return worker.replace(b'{ version: "", files: {} }', release.encode())


def _index(on_server: bool) -> bytes:
    page = (PAGE / "index.html").read_text("utf-8")
    page = page.replace('="/main.js"', '="/offline/main.js"').replace('="/', '="./')
    marks = 'data-words="words/{}.txt"' + " data-server" * on_server
    return page.replace("<html ", f"<html {marks} ").encode()


def _named_in(path: str, content: bytes) -> Iterator[str]:
    """A path is from the file's own folder, but a script names a style sheet from the page's."""
    for name in _NAMED.findall(content.decode(errors="ignore")):
        for folder in (posixpath.dirname(path), ""):
            found = posixpath.normpath(posixpath.join(folder, name))
            if not found.startswith(("/", ".")) and (PAGE / found).is_file():
                yield found
                break


def _catalogues(code: str) -> dict[str, bytes]:
    """With the messages that the code names, whole or by their beginning."""
    topics = {"page", *re.findall(r'"(\w+)"', " ".join(_TOPICS.findall(code)))}
    named = set(re.findall(r"[\w-]+", code))
    beginnings = tuple(re.findall(r"`([\w-]+-)\$\{", code))

    def used(language: Language, topic: str) -> bytes:
        messages = _MESSAGE.finditer(source(language, topic))
        return "".join(
            each[0] for each in messages if each[1] in named or each[1].startswith(beginnings)
        ).encode()

    return {
        f"words/{language}/{topic}.txt": used(language, topic)
        for language in Language
        for topic in topics
    }


def _licences(site: dict[str, bytes]) -> dict[str, bytes]:
    folders = {(PAGE / path).parent for path in site if path.startswith("vendor/")}
    found = [file for folder in folders for file in folder.glob("LICENSE*")]
    return {file.relative_to(PAGE).as_posix(): file.read_bytes() for file in found}
