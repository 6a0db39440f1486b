"""Drawing on an A4 page, in millimetres from its top left corner."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from threading import Lock

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

INK, PENCIL, SHADE = 0.0, 0.35, 0.92
"""Greys, from black to white."""

ONE_AT_A_TIME = Lock()
"""To be held while drawing: ReportLab reads a font's glyphs through one shared cursor."""

_SMALLEST_TYPE = 6.0
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))


class Pen:
    def __init__(self, title: str) -> None:
        self._file = BytesIO()
        self._canvas = Canvas(self._file, pagesize=A4, invariant=True)
        self._canvas.setTitle(title)
        self._canvas.setCreator("Kockice")

    def text(
        self,
        text: str,
        at: tuple[float, float],
        size: float,
        room: float,
        *,
        grey: float = INK,
        centred: bool = False,
    ) -> None:
        """One line on this baseline. To fit its room it shrinks, and at last it is cut."""
        text = _drawable(text)
        size = max(min(size, size * room / max(_width(text, size), room)), _SMALLEST_TYPE)
        while len(text) > 1 and _width(text, size) > room + 0.01:
            text = text[:-2] + "…"
        self._canvas.setFont(_font().fontName, size)
        self._canvas.setFillGray(grey)
        x, y = at
        self._canvas.drawString(*_point(x + centred * (room - _width(text, size)) / 2, y), text)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], heavy: bool = False
    ) -> None:
        self._stroke(heavy)
        self._canvas.line(*_point(*start), *_point(*end))

    def shade(self, x: float, y: float, width: float, height: float) -> None:
        self._canvas.setFillGray(SHADE)
        self._canvas.rect(*_point(x, y + height), width * mm, height * mm, stroke=0, fill=1)

    def die(self, face: int, x: float, y: float, side: float) -> None:
        self._stroke(heavy=False)
        self._canvas.roundRect(*_point(x, y + side), side * mm, side * mm, side * mm / 6)
        self._canvas.setFillGray(INK)
        for across, down in [*_CORNERS[: face // 2 * 2], *[(0, 0)] * (face % 2)]:
            centre = _point(x + side * (2 + across) / 4, y + side * (2 + down) / 4)
            self._canvas.circle(*centre, side * mm / 11, stroke=0, fill=1)

    def turn_page(self) -> None:
        self._canvas.showPage()

    def pdf(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _stroke(self, heavy: bool) -> None:
        self._canvas.setLineWidth(1.1 if heavy else 0.4)
        self._canvas.setLineCap(2)
        self._canvas.setStrokeGray(INK if heavy else PENCIL)


def wrapped(text: str, size: float, room: float) -> list[str]:
    return list(simpleSplit(_drawable(text), _font().fontName, size, room * mm))


def has_letter(letter: str) -> bool:
    return ord(letter) in _font().face.charToGlyph


def _point(x: float, y: float) -> tuple[float, float]:
    return x * mm, A4[1] - y * mm


def _width(text: str, size: float) -> float:
    return float(_font().stringWidth(text, size) / mm)


def _drawable(text: str) -> str:
    """Letters that the font lacks are left blank, for a pencil to fill in."""
    return "".join(letter if has_letter(letter) else " " for letter in text)


@cache
def _font() -> TTFont:
    shipped = files(__package__) / "font" / "SourceSansPro-Regular.ttf"
    font = TTFont("kockice-sheet", BytesIO(shipped.read_bytes()))
    registerFont(font)
    return font
