"""From the command line to a game at the table: one to go on with, or a new one."""

import sys
from dataclasses import dataclass
from os.path import realpath
from pathlib import Path

from kockice.game.game import Game
from kockice.game.players import read_players
from kockice.game.record import open_record
from kockice.rules.errors import InputError, RulesError
from kockice.rules.loading import agree
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.terminal.arguments.options import command_line, unwritable
from kockice.terminal.playing import setup
from kockice.terminal.playing.dialogue import Dialogue
from kockice.terminal.playing.saves import SaveFile, unfinished_games
from kockice.terminal.playing.sitting import Sitting


@dataclass(frozen=True)
class Wishes:
    """What the command line has settled. The rest is asked."""

    rules: Rules | None
    house_rules: dict[str, str]
    """Already part of `rules`, where a game is named."""
    players: tuple[str, ...]
    bots: tuple[str, ...]
    real_dice: bool
    seed: int | None
    save: Path | None
    resume: Path | None

    def fit_table(self, sitting: Sitting) -> bool:
        """Does nothing that was asked for differ from this game's rules and seats?"""
        game, bots = sitting.game, sitting.bots
        people = tuple(name for seat, name in enumerate(game.players) if seat not in bots)
        try:
            rules = self.rules or agree(game.rules, self.house_rules)
        except RulesError:
            return False
        return (
            rules == game.rules
            and self.players in ((), people)
            and self.bots in ((), tuple(bots.values()))
        )

    def fit_dice(self, sitting: Sitting) -> bool:
        same_seed = self.seed is None or sitting.seed == str(self.seed)
        return same_seed and (sitting.real_dice or not self.real_dice)


def sit_down(dialogue: Dialogue, wishes: Wishes, file: SaveFile) -> Sitting:
    if wishes.resume:
        return _with_dice(_resumed(wishes, wishes.resume, file), wishes, file)
    if path := _offer(dialogue, wishes):
        return Sitting(file.resume(path))
    if wishes.save:
        file.create(wishes.save)
    return _with_dice(_new_game(dialogue, wishes), wishes, file)


def _resumed(wishes: Wishes, path: Path, file: SaveFile) -> Sitting:
    if wishes.save is None or realpath(wishes.save) == realpath(path):
        sitting = Sitting(file.resume(path))
    else:
        file.create(wishes.save)
        sitting = Sitting(open_record(path))
    if not wishes.fit_table(sitting):
        raise InputError(Phrase("setup-other-table", path=path))
    return sitting


def _with_dice(sitting: Sitting, wishes: Wishes, file: SaveFile) -> Sitting:
    """A file asked for by name must take the game now, before any of it is played."""
    if wishes.seed is not None:
        if sitting.seed not in (None, str(wishes.seed)):
            raise InputError(Phrase("setup-other-seed", seed=sitting.seed))
        sitting = sitting.with_seed(wishes.seed)
    if wishes.real_dice:
        sitting = sitting.with_real_dice()
    if wishes.save:
        try:
            file.save(sitting.game)
        except OSError as error:
            raise unwritable(wishes.save, error) from None
    return sitting


def _offer(dialogue: Dialogue, wishes: Wishes) -> Path | None:
    """Unfinished games that agree with all that the command line says."""
    games = [
        (path, game)
        for path, game in unfinished_games()
        if wishes.save is None or realpath(wishes.save) == str(path)
        if wishes.fit_table(Sitting(game)) and wishes.fit_dice(Sitting(game))
    ]
    scripted = wishes.rules and (wishes.players or wishes.bots) and not sys.stdin.isatty()
    if games and scripted and not wishes.save:
        # A script's first line is a move, and must not answer a question that it can't foresee.
        resume = command_line("play --resume", games[0][0])
        dialogue.screen.warn(dialogue.screen.words("setup-waiting", command=resume))
    return setup.ask_to_go_on(dialogue, games) if games and not scripted else None


def _new_game(dialogue: Dialogue, wishes: Wishes) -> Sitting:
    rules = wishes.rules or setup.ask_game(dialogue, wishes.house_rules)
    seats = [setup.Seat(name) for name in wishes.players]
    if not seats and (not wishes.bots or sys.stdin.isatty()):
        seats = setup.ask_seats(dialogue, wishes.bots)
    for level in wishes.bots:
        seats.append(setup.bot_seat(level, seats, dialogue.screen.words))
    names = read_players([seat.name for seat in seats])
    if wishes.rules is None:
        rules = setup.ask_house_rules(dialogue, rules)
    bots = {index: seat.level for index, seat in enumerate(seats) if seat.level}
    sitting = Sitting(Game.start(rules, names)).with_bots(bots)
    undecided = wishes.rules is None and not wishes.real_dice and wishes.seed is None
    if undecided and sitting.has_people and setup.ask_real_dice(dialogue):
        return sitting.with_real_dice()
    return sitting
