"""A guide in one language, as the terminal, the page and the paper all show it."""

from dataclasses import dataclass

from kockice.rules.dice import Hand


@dataclass(frozen=True)
class ShownThrow:
    dice: Hand
    text: str


@dataclass(frozen=True)
class Principle:
    kind: str
    """Of the slips that break it."""
    text: str


@dataclass(frozen=True)
class Chapter:
    id: str
    heading: str
    text: str
    table: list[list[str]]
    """The first row has the heads. Most of the others' cells are figures."""
    throws: list[ShownThrow]
    principles: list[Principle]


@dataclass(frozen=True)
class Handout:
    title: str
    exact: bool
    agreed: tuple[str, ...]
    """The house rules."""
    method: str
    chapters: list[Chapter]
