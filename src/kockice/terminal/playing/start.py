"""From the command line to a game at the table: one to go on with, or a new one."""

import sys
from dataclasses import dataclass, replace
from os.path import realpath
from pathlib import Path

from kockice.game.game import Game
from kockice.game.players import read_players
from kockice.game.record import open_record
from kockice.rules.errors import InputError, RulesError
from kockice.rules.loading import agree
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.tables.table import Seat
from kockice.terminal.arguments.options import command_line, unwritable
from kockice.terminal.bots.own import OwnBot, bot_seat, is_own, level_of
from kockice.terminal.playing import setup, tags
from kockice.terminal.playing.dialogue import Dialogue
from kockice.terminal.playing.saves import SaveFile, unfinished_games

_OWN = "FILE.py:FUNCTION"


@dataclass(frozen=True)
class Wishes:
    """What the command line has settled. The rest is asked."""

    rules: Rules | None
    house_rules: dict[str, str]
    """Already part of `rules`, where a game is named."""
    players: tuple[str, ...]
    bots: tuple[str | OwnBot, ...]
    real_dice: bool
    seed: int | None
    save: Path | None
    resume: Path | None

    def fit_table(self, game: Game) -> bool:
        """Does nothing that was asked for differ from this game's rules and seats?"""
        seats = tags.seats_of(game)
        people = tuple(seat.name for seat in seats if not seat.bot)
        try:
            rules = self.rules or agree(game.rules, self.house_rules)
        except RulesError:
            return False
        return rules == game.rules and self.players in ((), people) and self.fit_bots(game)

    def fit_bots(self, game: Game) -> bool:
        """Any bot of the user's own may take the seat of another."""
        seated = _levels(game)
        named = [bot if isinstance(bot, str) else _OWN for bot in self.bots]
        return seated == named or not (self.bots or _OWN in seated)

    def fit_dice(self, game: Game) -> bool:
        same_seed = self.seed is None or tags.seed_of(game) == str(self.seed)
        return same_seed and (tags.has_real_dice(game) or not self.real_dice)


def sit_down(dialogue: Dialogue, wishes: Wishes, file: SaveFile) -> Game:
    if wishes.resume:
        return _with_dice(_resumed(wishes, wishes.resume, file), wishes, file)
    if path := _offer(dialogue, wishes):
        return _with_own_bots(file.resume(path), wishes)
    if wishes.save:
        file.create(wishes.save)
    return _with_dice(_new_game(dialogue, wishes), wishes, file)


def _levels(game: Game) -> list[str]:
    return [_OWN if is_own(seat.bot) else seat.bot for seat in tags.seats_of(game) if seat.bot]


def _with_own_bots(game: Game, wishes: Wishes) -> Game:
    """The game with the user's own bots as they are named now."""
    if _OWN not in _levels(game):
        return game
    named = map(level_of, wishes.bots)
    seats = [replace(seat, bot=seat.bot and next(named)) for seat in tags.seats_of(game)]
    return tags.with_bots(game, seats)


def _resumed(wishes: Wishes, path: Path, file: SaveFile) -> Game:
    if wishes.save is None or realpath(wishes.save) == realpath(path):
        game = file.resume(path)
    else:
        file.create(wishes.save)
        game = open_record(path)
    seated = _levels(game)
    if _OWN in seated and not wishes.fit_bots(game):
        raise InputError(Phrase("bot-not-named", bots=" ".join(f"--bot {bot}" for bot in seated)))
    if not wishes.fit_table(game):
        raise InputError(Phrase("setup-other-table", path=path))
    return _with_own_bots(game, wishes)


def _with_dice(game: Game, wishes: Wishes, file: SaveFile) -> Game:
    """A file asked for by name must take the game now, before any of it is played."""
    if wishes.seed is not None:
        if tags.seed_of(game) not in (None, str(wishes.seed)):
            raise InputError(Phrase("setup-other-seed", seed=tags.seed_of(game)))
        game = tags.with_seed(game, wishes.seed)
    if wishes.real_dice:
        game = tags.with_real_dice(game)
    if wishes.save:
        try:
            file.save(game)
        except OSError as error:
            raise unwritable(wishes.save, error) from None
    return game


def _offer(dialogue: Dialogue, wishes: Wishes) -> Path | None:
    """Unfinished games that agree with all that the command line says."""
    games = [
        (path, game)
        for path, game in unfinished_games()
        if wishes.save is None or realpath(wishes.save) == str(path)
        if wishes.fit_table(game) and wishes.fit_dice(game)
    ]
    scripted = wishes.rules and (wishes.players or wishes.bots) and not sys.stdin.isatty()
    if games and scripted and not wishes.save:
        # A script's first line is a move, and must not answer a question that it can't foresee.
        resume = command_line("play --resume", games[0][0])
        dialogue.screen.warn(dialogue.screen.words("setup-waiting", command=resume))
    return setup.ask_to_go_on(dialogue, games) if games and not scripted else None


def _new_game(dialogue: Dialogue, wishes: Wishes) -> Game:
    rules = wishes.rules or setup.ask_game(dialogue, wishes.house_rules)
    seats = [Seat(name) for name in wishes.players]
    if not seats and (not wishes.bots or sys.stdin.isatty()):
        seats = setup.ask_seats(dialogue, len(wishes.bots))
    for bot in wishes.bots:
        seats.append(bot_seat(bot, seats, dialogue.screen.words))
    names = read_players(setup.names_of(seats))
    if wishes.rules is None:
        rules = setup.ask_house_rules(dialogue, rules)
    game = tags.with_bots(Game.start(rules, names), seats)
    undecided = wishes.rules is None and not wishes.real_dice and wishes.seed is None
    if undecided and not all(seat.bot for seat in seats) and setup.ask_real_dice(dialogue):
        return tags.with_real_dice(game)
    return game
