"""The few files of the page that are put together. All others are handed out as they are."""

import json
import re
from html import escape

from kockice.answers.page import PAGE
from kockice.words.catalogue import messages
from kockice.words.languages import LANGUAGES

STYLES = "look/all.css", "look/later.css"
_LATER = re.compile(r"coach/(?!help|parts)|circle/|sheets/")
"""The screens whose styles the first page and a table do without."""


def read_asset(path: str) -> bytes:
    """A file of the page, by its path there. Texts have the line ends that Git stores."""
    if path == "index.html":
        return _index().encode()
    if path in STYLES:
        return _styles(later=path == STYLES[1]).encode()
    file = PAGE / path
    is_binary = file.suffix in (".png", ".woff2")
    return file.read_bytes() if is_binary else file.read_text("utf-8").encode()


def _index() -> str:
    """The index tells the page each language's tag, and its own name for itself."""
    entries = {tag: messages(tag)["page-language-name"] for tag in LANGUAGES}
    names = json.dumps({tag: entry.partition("=")[2].strip() for tag, entry in entries.items()})
    page = (PAGE / "index.html").read_text("utf-8")
    return page.replace("<html ", f'<html data-languages="{escape(names)}" ')


def _styles(later: bool) -> str:
    """Style sheets without their comments: first the shared ones, then the screens'."""
    paths = [file.relative_to(PAGE).as_posix() for file in PAGE.rglob("*.css")]
    paths = [path for path in paths if bool(_LATER.match(path)) == later]
    paths.sort(key=lambda path: (not path.startswith("look/"), "/parts/" not in path, path))
    whole = "".join((PAGE / path).read_text("utf-8") for path in paths)
    return re.sub(r"/\*.*?\*/|\n *", " ", whole, flags=re.DOTALL)
