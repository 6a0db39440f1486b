"""Asking and showing: on a terminal one screen that is redrawn, in a pipe line after line."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from select import select
from typing import TypeVar

from rich.console import RenderableType
from rich.control import Control
from rich.segment import ControlType
from rich.text import Text

from kockice.rules.errors import KockiceError
from kockice.rules.text import printable
from kockice.terminal.drawing.screen import Screen

Answer = TypeVar("Answer")

_LONGEST_LINE = 1000
_LINES_KEPT = 3
"""For a prompt, and for what is said on leaving."""


@dataclass(frozen=True)
class Dialogue:
    screen: Screen

    @cached_property
    def live(self) -> bool:
        """Is a person watching a screen that can be redrawn?"""
        on_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        return on_terminal and not self.screen.console.is_dumb_terminal

    def ask(self, prompt: str) -> str:
        """A line without stray spaces. Raises EOFError at the end of input."""
        prompt = f"{prompt} › ".lstrip()
        if self.live:
            with suppress(ImportError):
                import_module("readline")  # gives input() its arrow keys
            return _tidied(input(prompt))
        print(prompt, end="", flush=True)
        if not (line := sys.stdin.readline(_LONGEST_LINE)):
            raise EOFError
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_LINE)
        if not sys.stdin.isatty():
            print(_tidied(line))
        return _tidied(line)

    def insist(self, prompt: str, read: Callable[[str], Answer]) -> Answer:
        """Ask until `read` takes the answer."""
        while True:
            try:
                return read(self.ask(prompt))
            except KockiceError as error:
                self.screen.line(self.screen.words.say(error.phrase), "yellow")

    @contextmanager
    def whole_screen(self) -> Iterator[None]:
        """Afterwards the terminal shows what it showed before."""
        if self.live:
            self.screen.console.set_alt_screen(True)
        try:
            yield
        finally:
            if self.live:
                self.screen.console.set_alt_screen(False)

    def draw(self, lines: Iterable[Text]) -> None:
        with self.screen.console as console:
            if self.live:
                console.clear()
            self.screen.lines(lines)

    def page(self, *renderables: RenderableType) -> None:
        """Something to read, a screenful at a time."""
        console = self.screen.console
        lines = [
            Text.assemble(*((part.text, part.style or "") for part in line))
            for renderable in renderables
            for line in console.render_lines(renderable, pad=False) or [[]]
        ]
        if not self.live:
            self.screen.lines(lines)
            return
        height = max(console.height - 1, 1)
        for first in range(0, len(lines), height):
            self.draw(lines[first : first + height])
            more = first + height < len(lines)
            if self.ask(self.screen.words("play-more" if more else "play-back")):
                break

    @contextmanager
    def unhurried(self) -> Iterator[None]:
        """What is printed within waits for Enter before it would scroll out of sight."""
        if not self.live:
            yield
            return
        console = self.screen.console
        with console.capture() as capture:
            yield
        lines = list(Text.from_ansi(capture.get()).split())
        with suppress(EOFError):
            while len(lines) > (height := max(console.height - _LINES_KEPT, 1)):
                gaps = [index for index in range(height // 2, height + 1) if not lines[index]]
                end = max(gaps, default=height)
                self.screen.lines(lines[:end])
                del lines[:end]
                self.ask(self.screen.words("play-more"))
                console.control(Control.move(y=-1), Control((ControlType.ERASE_IN_LINE, 2)))
        self.screen.lines(lines)

    def pause(self, seconds: float) -> bool:
        """True if Enter cut it short. What was typed meanwhile is dropped: it is no move."""
        if sys.platform == "win32":
            time.sleep(seconds)
            return False
        if hurried := bool(select([sys.stdin], [], [], seconds)[0]):
            os.read(sys.stdin.fileno(), _LONGEST_LINE)
        return hurried


def _tidied(line: str) -> str:
    return printable(" ".join(line.strip("\ufeff").split()))
