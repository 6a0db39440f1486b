"""Something to say, in no language yet. The words room turns it into a sentence."""

from dataclasses import dataclass


@dataclass(frozen=True, init=False)
class Phrase:
    """The id of a message in the catalogues, and what fills its blanks.

    A blank takes a number, a text, a Name, another Phrase, a tuple ("a, b and c")
    or an Either ("a, b or c").
    """

    id: str
    blanks: tuple[tuple[str, object], ...]

    def __init__(self, message: str, /, **blanks: object) -> None:
        object.__setattr__(self, "id", message)
        object.__setattr__(self, "blanks", tuple(blanks.items()))


class Either(tuple[object, ...]):
    """Alternatives, to be joined with "or"."""


class Whole(str):
    """A text that is never cut short, as one that a user typed would be."""
