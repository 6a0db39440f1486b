"""One error type for each kind of mistake."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar

from kockice.rules.phrase import Phrase


class KockiceError(ValueError):
    """A mistake in what a person or a program gave us. Its `phrase` names the cause."""

    # The catalogues live in a higher room, so the package puts English here on import.
    _wording: ClassVar[Callable[[Phrase], str]] = repr

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        return KockiceError._wording(self.phrase)


class InputError(KockiceError):
    """Dice, a name or a file that can't be read."""


class RulesError(KockiceError):
    """An unknown game, a house rule that can't be had, or a mistake in a rule file."""


class MoveError(KockiceError):
    """A move that the rules forbid, or a sheet that no game could lead to."""


class RecordError(KockiceError):
    """A record that is no legal game. `line` counts from 1, and is None if no line is at fault."""

    def __init__(self, phrase: Phrase, line: int | None = None) -> None:
        super().__init__(Phrase("core-at-line", line=str(line), cause=phrase) if line else phrase)
        self.line = line


@contextmanager
def blaming(message: str, /, **blanks: object) -> Iterator[None]:
    """A mistake within becomes the `cause` of this message, which says where it lies."""
    try:
        yield
    except KockiceError as error:
        raise type(error)(Phrase(message, cause=error.phrase, **blanks)) from None
