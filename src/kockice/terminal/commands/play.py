"""`kockice play`: a whole game at the terminal."""

from collections.abc import Mapping
from contextlib import closing, suppress
from typing import Any

import click

from kockice.game.players import read_players
from kockice.game.record import write_record
from kockice.rules.loading import load_rules
from kockice.tables.table import Table
from kockice.terminal.arguments import options
from kockice.terminal.bots.own import OwnBot, read_bot
from kockice.terminal.drawing.results import whole_game
from kockice.terminal.drawing.screen import Screen
from kockice.terminal.playing.dialogue import Dialogue
from kockice.terminal.playing.saves import SaveFile
from kockice.terminal.playing.session import Session
from kockice.terminal.playing.start import Wishes, sit_down
from kockice.terminal.playing.tags import rematch_of, table_of


@options.command(epilog="setup-epilog")
@options.argument("game", "cli-game", required=False)
@options.rule_option
@click.option("--player", "players", multiple=True, metavar="NAME", help="setup-help-player")
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="LEVEL",
    callback=lambda _, __, typed: tuple(map(read_bot, typed)),
    help="setup-help-bot",
)
@click.option("--real-dice", is_flag=True, help="setup-help-real-dice")
@options.seed_option
@click.option("--save", metavar="FILE", callback=options.as_path, help="setup-help-save")
@click.option("--resume", metavar="FILE", callback=options.as_path, help="setup-help-resume")
def play(screen: Screen, game: str | None, players: tuple[str, ...], **given: Any) -> None:
    rules = None if game is None else load_rules(game, given["house_rules"])
    wishes = Wishes(rules, players=read_players(players) if players else (), **given)
    own_bots = {bot.typed: bot for bot in wishes.bots if isinstance(bot, OwnBot)}
    dialogue = Dialogue(screen)
    with closing(SaveFile()) as file:
        try:
            table = table_of(sit_down(dialogue, wishes, file))
        except EOFError:
            screen.line()
            screen.say("setup-ended")
            return
        session = _play(dialogue, table, file, own_bots)
    while session.rematch:
        last, path = session.table, file.path
        with closing(SaveFile()) as file:
            may_go_back = bool(path and last.real_dice and last.can_undo)
            session = _play(dialogue, rematch_of(last), file, own_bots, may_go_back)
        if path and session.goes_back:
            with closing(SaveFile()) as file:
                file.resume(path)
                session = _play(dialogue, last.undone(), file, own_bots)


def _play(
    dialogue: Dialogue,
    table: Table,
    file: SaveFile,
    own_bots: Mapping[str, OwnBot],
    may_go_back: bool = False,
) -> Session:
    session = Session(dialogue, table, file, own_bots)
    session.may_go_back = may_go_back
    try:
        with suppress(EOFError), dialogue.whole_screen():
            session.run()
    finally:
        if session.goes_back:
            file.discard()
        else:
            _take_leave(dialogue, session, file)
    return session


def _take_leave(dialogue: Dialogue, session: Session, file: SaveFile) -> None:
    screen, game = dialogue.screen, session.game
    session.save()
    screen.line()
    if game.finished:
        from kockice.terminal.commands.review import show_review

        with dialogue.unhurried():
            screen.lines(whole_game(game, screen.words, screen.console.width))
            screen.line()
            show_review(screen, game)
        screen.line()
    if session.unsaved or file.path is None:
        screen.say("play-unsaved-record")
        print(write_record(game))
        return
    screen.say("play-saved-finished" if game.finished else "play-saved")
    # Unwrapped, so that it can be copied.
    print(" ", options.command_line("review" if game.finished else _resuming(session), file.path))


def _resuming(session: Session) -> str:
    """A user's own bot must be named again, and the other computers with it."""
    named = [f"--bot {options.quoted(bot)}" for bot in session.table.bots if session.own_bots]
    return " ".join(["play", *named, "--resume"])
