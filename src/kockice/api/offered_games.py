"""The games that a server offers: the shipped ones, and the files in its rules folder."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from kockice.rules.agreement import HouseRules
from kockice.rules.codes import MARK, read_code
from kockice.rules.errors import KockiceError, RulesError
from kockice.rules.loading import (
    READY_MADE,
    SHIPPED,
    agree,
    load_rules,
    names_of_game,
    shipped_rules,
)
from kockice.rules.names import pick
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules


class OfferedGames:
    """A name from a request is only ever looked up, and never becomes part of a path."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def offered(self) -> tuple[dict[str, Rules], list[Phrase]]:
        """The games by their ids, and what is wrong with the other files."""
        games, faults = {game: shipped_rules(game) for game in SHIPPED}, []
        for path in self._files():
            with suppress(OSError):
                status = path.stat()
                match _read(path, status.st_mtime_ns, status.st_size):
                    case Rules() as rules if rules.id not in games:
                        games[rules.id] = rules
                    case Rules():
                        faults.append(Phrase("server-game-twice", file=path.name))
                    case fault:
                        faults.append(fault)
        return with_ready_made(games), faults

    def rules(self, game: str, house_rules: HouseRules) -> Rules:
        if game in SHIPPED:
            return shipped_rules(game, house_rules)
        if game.startswith(MARK):
            return agree(read_code(game), house_rules)
        games, _ = self.offered()
        # The shipped games come last, so that no file takes a name from one of them.
        names = {key: names_of_game(games[key]) for key in reversed(games)}
        return agree(games[pick(game, names, "server-unknown-game", RulesError)], house_rules)

    def _files(self) -> list[Path]:
        try:
            paths = sorted(self._folder.iterdir())
        except OSError:
            return []
        visible = [path for path in paths if not path.name.startswith(".")]
        return [path for path in visible if path.suffix.lower() == ".toml" and path.is_file()]


def with_ready_made(games: dict[str, Rules]) -> dict[str, Rules]:
    """A rule file with the id of a ready-made sheet takes its place."""
    return games | {game: shipped_rules(game) for game in READY_MADE if game not in games}


@lru_cache(maxsize=256)
def _read(path: Path, *_stamp: int) -> Rules | Phrase:
    try:
        return load_rules(path)
    except KockiceError as error:
        # Visitors are told the file's name, and not where the server keeps it.
        return Phrase(error.phrase.id, **dict(error.phrase.blanks) | {"path": path.name})
