"""The games that a server offers: the shipped ones, and the files in its rules folder."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from kockice.rules.agreement import HouseRules
from kockice.rules.alphabets import fold
from kockice.rules.errors import KockiceError, RulesError
from kockice.rules.loading import SHIPPED, agree, load_rules, shipped_rules
from kockice.rules.names import pick
from kockice.rules.nicknames import NEAREST_GAMES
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
        return games, faults

    def rules(self, game: str, house_rules: HouseRules) -> Rules:
        if game in SHIPPED:
            return shipped_rules(game, house_rules)
        games, _ = self.offered()
        names: dict[str, tuple[str, ...]] = {
            key: rules.name.spellings for key, rules in games.items()
        }
        # The shipped games come last, so that no file takes a name from one of them.
        names = dict(reversed(names.items()))
        own = {fold(name) for key, spellings in names.items() for name in (key, *spellings)}
        if fold(game) not in own:
            names |= {key: (*names[key], *others) for key, others in NEAREST_GAMES.items()}
        return agree(games[pick(game, names, "server-unknown-game", RulesError)], house_rules)

    def _files(self) -> list[Path]:
        try:
            paths = sorted(self._folder.iterdir())
        except OSError:
            return []
        visible = [path for path in paths if not path.name.startswith(".")]
        return [path for path in visible if path.suffix.lower() == ".toml" and path.is_file()]


@lru_cache(maxsize=256)
def _read(path: Path, *_stamp: int) -> Rules | Phrase:
    try:
        return load_rules(path)
    except KockiceError as error:
        # Visitors are told the file's name, and not where the server keeps it.
        return Phrase(error.phrase.id, **dict(error.phrase.blanks) | {"path": path.name})
