"""`kockice play`: a whole game at the terminal."""

import shlex
import sys
from contextlib import closing, suppress
from dataclasses import dataclass
from os.path import realpath
from pathlib import Path
from typing import Any

import click

from kockice.coach.levels import read_level
from kockice.game.game import Game
from kockice.game.players import read_players
from kockice.game.record import open_record, write_record
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.rules.shelf import load_rules
from kockice.terminal.options import argument, as_path, command, rule_option, seed_option
from kockice.terminal.playing import setup
from kockice.terminal.playing.dialogue import Dialogue
from kockice.terminal.playing.saves import SaveFile, unfinished_games
from kockice.terminal.playing.session import Session
from kockice.terminal.playing.sitting import Sitting
from kockice.terminal.results import whole_game
from kockice.terminal.screen import Screen


@dataclass(frozen=True)
class Wishes:
    """What the command line has settled. The rest is asked."""

    game: str | None
    house_rules: dict[str, str]
    players: tuple[str, ...]
    bots: tuple[str, ...]
    real_dice: bool
    seed: int | None
    save: Path | None
    resume: Path | None


@command(epilog="setup-epilog")
@argument("game", "cli-game", required=False)
@rule_option
@click.option("--player", "players", multiple=True, metavar="NAME", help="setup-help-player")
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="LEVEL",
    callback=lambda _, __, typed: tuple(map(read_level, typed)),
    help="setup-help-bot",
)
@click.option("--real-dice", is_flag=True, help="setup-help-real-dice")
@seed_option
@click.option("--save", metavar="FILE", callback=as_path, help="setup-help-save")
@click.option("--resume", metavar="FILE", callback=as_path, help="setup-help-resume")
def play(screen: Screen, **given: Any) -> None:
    dialogue, wishes = Dialogue(screen), Wishes(**given)
    with closing(SaveFile()) as file:
        try:
            sitting = _sit_down(dialogue, wishes, file)
        except EOFError:
            screen.line()
            screen.say("setup-ended")
            return
        session = Session(dialogue, sitting, file)
        try:
            with suppress(EOFError), dialogue.whole_screen():
                session.run()
        finally:
            _take_leave(dialogue, session, file)


def _sit_down(dialogue: Dialogue, wishes: Wishes, file: SaveFile) -> Sitting:
    if wishes.resume:
        return _with_dice(_resumed(wishes, wishes.resume, file), wishes, file)
    rules = None if wishes.game is None else load_rules(wishes.game, wishes.house_rules)
    players = read_players(wishes.players) if wishes.players else ()
    if wishes.save:
        file.create(wishes.save)
    elif path := _offer(dialogue, wishes, rules, players):
        return Sitting(file.resume(path))
    return _with_dice(_new_game(dialogue, wishes, rules), wishes, file)


def _resumed(wishes: Wishes, path: Path, file: SaveFile) -> Sitting:
    if wishes.game is not None or wishes.house_rules or wishes.players or wishes.bots:
        raise InputError(Phrase("setup-resume-alone"))
    if wishes.save is None or realpath(wishes.save) == realpath(path):
        return Sitting(file.resume(path))
    file.create(wishes.save)
    return Sitting(open_record(path))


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
            blanks = {"path": wishes.save, "cause": error.strerror}
            raise InputError(Phrase("cli-unwritable", **blanks)) from None
    return sitting


def _offer(
    dialogue: Dialogue, wishes: Wishes, rules: Rules | None, players: tuple[str, ...]
) -> Path | None:
    """Unfinished games that agree with all that the command line says."""

    def fits(game: Game) -> bool:
        sitting = Sitting(game)
        people = tuple(name for seat, name in enumerate(game.players) if seat not in sitting.bots)
        return (
            rules in (None, game.rules)
            and (rules is not None or wishes.house_rules.items() <= set(game.rules.house_rules))
            and players in ((), people)
            and wishes.bots in ((), tuple(sitting.bots.values()))
            and (sitting.real_dice or not wishes.real_dice)
            and (wishes.seed is None or sitting.seed == str(wishes.seed))
        )

    games = [(path, game) for path, game in unfinished_games() if fits(game)]
    scripted = rules is not None and bool(players or wishes.bots) and not sys.stdin.isatty()
    if games and scripted:
        # A script's first line is a move, and must not answer a question that it can't foresee.
        resume = f"kockice play --resume {_quoted(games[0][0])}"
        dialogue.screen.warn(dialogue.screen.words("setup-waiting", command=resume))
    return setup.ask_to_go_on(dialogue, games) if games and not scripted else None


def _new_game(dialogue: Dialogue, wishes: Wishes, named: Rules | None) -> Sitting:
    rules = named or setup.ask_game(dialogue, wishes.house_rules)
    seats = [setup.Seat(name) for name in wishes.players]
    if not seats and (not wishes.bots or sys.stdin.isatty()):
        seats = setup.ask_seats(dialogue, wishes.bots)
    for level in wishes.bots:
        seats.append(setup.bot_seat(level, seats, dialogue.screen.words))
    names = read_players([seat.name for seat in seats])
    if named is None:
        rules = setup.ask_house_rules(dialogue, rules)
    bots = {index: seat.level for index, seat in enumerate(seats) if seat.level}
    sitting = Sitting(Game.start(rules, names)).with_bots(bots)
    undecided = named is None and not wishes.real_dice and wishes.seed is None
    if undecided and sitting.has_people and setup.ask_real_dice(dialogue):
        return sitting.with_real_dice()
    return sitting


def _take_leave(dialogue: Dialogue, session: Session, file: SaveFile) -> None:
    screen, game = dialogue.screen, session.game
    session.save()
    screen.line()
    if game.finished:
        from kockice.terminal.review import show_review

        with dialogue.unhurried():
            screen.lines(whole_game(game, screen.words, screen.console.width))
            screen.line()
            show_review(screen, game)
        screen.line()
    if session.unsaved:
        screen.say("play-unsaved-record")
        print(write_record(game))
        return
    screen.say("play-saved-finished" if game.finished else "play-saved")
    # Unwrapped, so that it can be copied.
    print(f"  kockice {'review' if game.finished else 'play --resume'} {_quoted(file.path)}")


def _quoted(path: Path | None) -> str:
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))
