"""What a file was found to hold, and what was in doubt."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from kockice.game.game import Game
from kockice.rules.errors import InputError, RecordError
from kockice.rules.names import Name
from kockice.rules.phrase import Phrase

MOST_GAMES = 10_000
Choices = Mapping[str, Phrase | Name]
LEAVE: Choices = {"leave": Phrase("file-leave-game")}


class Cell(NamedTuple):
    text: str
    at: Phrase
    """Where it stands, in words."""


@dataclass
class Found:
    game: Game
    at: Phrase
    written_day: Cell | None = None
    day: date | None = None
    notes: list[Phrase] = field(default_factory=list)
    """What was taken for granted."""

    @property
    def key(self) -> str:
        return ":".join(["game", *(str(value) for _, value in self.at.blanks)])


@dataclass
class Doubt:
    """All the cells that raise the same question are settled at once."""

    key: str
    question: Phrase
    """About the first of them."""
    choices: Choices
    choice: str | None
    count: int = 0


@dataclass
class Findings:
    settled: Mapping[str, str] = field(default_factory=dict)
    games: list[Found] = field(default_factory=list)
    doubts: dict[str, Doubt] = field(default_factory=dict)
    notes: list[Phrase] = field(default_factory=list)

    def add(self, found: Found) -> None:
        if len(self.games) >= MOST_GAMES:
            raise InputError(Phrase("file-many-games", most=MOST_GAMES))
        if self.settled.get(found.key) != "leave":
            self.games.append(found)

    def ask(self, key: str, at: Phrase, question: Phrase, choices: Choices) -> str | None:
        """Notes a doubt, and gives the choice if it is settled."""
        if key not in self.doubts:
            choice = self.settled.get(key) if self.settled.get(key) in choices else None
            self.doubts[key] = Doubt(key, Phrase("file-at", at=at, cause=question), choices, choice)
        self.doubts[key].count += 1
        return self.doubts[key].choice

    def is_player(self, name: Cell) -> bool:
        """Asks about a column that may well be something else."""
        choices = {"player": Phrase("file-is-player"), "skip": Phrase("file-skip-column")}
        question = Phrase("file-other-column", name=name.text)
        return self.ask(f"column:{name.text.casefold()}", name.at, question, choices) == "player"

    def check_settled(self) -> None:
        for doubt in self.doubts.values():
            if doubt.choice is None:
                raise RecordError(doubt.question)
        if not self.games:
            raise RecordError(Phrase("file-no-games"))
