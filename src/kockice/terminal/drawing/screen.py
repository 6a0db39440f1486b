"""Where commands speak. No text that passes through here is ever read as markup."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from kockice.words.catalogue import Words

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.text import Text

Report = Callable[[float, float], None]
"""Told how much of how much is done. Any thread may call it."""


@dataclass(frozen=True)
class Screen:
    words: Words

    @cached_property
    def console(self) -> "Console":
        return _console(stderr=False)

    def say(self, message: str, /, **blanks: object) -> None:
        self.line(self.words(message, **blanks))

    def line(self, text: str = "", style: str = "") -> None:
        """Wrapped at words on a terminal; in a pipe a sentence stays one line."""
        if sys.stdout.isatty():
            self.console.print(text, style=style)
        else:
            print(text, flush=True)

    def show(self, *renderables: "RenderableType") -> None:
        """Anything of Rich's, one below another."""
        for renderable in renderables:
            self.console.print(renderable)

    def lines(self, lines: Iterable["Text"]) -> None:
        """Styled lines without their trailing spaces, wrapped as `line` wraps."""
        with self.console:
            for line in lines:
                line.rstrip()
                self.console.print(line, soft_wrap=not sys.stdout.isatty())

    def terms(self, terms: Iterable[tuple[str, str]]) -> None:
        """A list of terms, each beside its explanation."""
        from rich.padding import Padding
        from rich.table import Column, Table

        table = Table.grid(Column(style="bold"), Column(overflow="fold"), padding=(0, 2))
        for term in terms:
            table.add_row(*term)
        self.show(Padding(table, (0, 0, 0, 2), expand=False))

    def json(self, answer: object) -> None:
        """Prints JSON as one line of ASCII, so that no stream's encoding can change a name."""
        print(json.dumps(answer, allow_nan=False), flush=True)

    def warn(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    @contextmanager
    def progress(self, label: str) -> Iterator[Report]:
        """A bar on standard error, if that is a terminal, from the first report to the end."""
        if not sys.stderr.isatty():
            yield lambda done, total: None
            return
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn
        from rich.progress import TextColumn as Label

        columns = BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
        bar = Progress(
            Label("{task.description}", markup=False),
            *columns,
            console=_console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        task = bar.add_task(label)

        def report(done: float, total: float) -> None:
            bar.update(task, completed=done, total=total)
            bar.start()

        try:
            yield report
        finally:
            if bar.live.is_started:
                bar.stop()


def _console(stderr: bool) -> "Console":
    # Rich takes longer to import than `score --json` takes to answer.
    from rich.console import Console

    class PipeConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    return PipeConsole(stderr=stderr, markup=False, emoji=False, highlight=False)
