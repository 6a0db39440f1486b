"""Where the page's files lie."""

from importlib.resources import files
from pathlib import Path

PAGE = Path(str(files("kockice") / "page"))
