"""The page's files, as they go to a browser."""

import re
from importlib.resources import files
from pathlib import Path

PAGE = Path(str(files("kockice") / "page"))
_JSDOC = re.compile(rb"/\*\*\s.*?\*/", re.DOTALL)


def as_sent(file: Path) -> bytes:
    """Our scripts go without their JSDoc, a third of their weight. Lines keep their numbers."""
    content = file.read_bytes()
    if file.suffix != ".js" or "vendor" in file.parts[len(PAGE.parts) :]:
        return content
    return _JSDOC.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)
