"""`kockice backup`: a server's games into a new file, or from that file into an empty database."""

from pathlib import Path

import click

from kockice.terminal.arguments.options import argument, as_path, command
from kockice.terminal.drawing.screen import Screen


@command(epilog="backup-epilog")
@argument("file", "backup-help-file", callback=as_path)
@click.option("--db", metavar="URL", help="serve-help-db")
@click.option("--restore", "restoring", is_flag=True, help="backup-help-restore")
def backup(screen: Screen, file: Path, db: str | None, restoring: bool) -> int:
    # SQLAlchemy is slow to import, which --help need not pay.
    from kockice.tables.storage.backup import back_up, restore
    from kockice.tables.storage.database import default_url

    database = db or default_url()
    games, damage = restore(file, database) if restoring else back_up(database, file)
    screen.say("backup-restored" if restoring else "backup-made", count=games, path=str(file))
    for fault in damage:
        screen.warn(screen.words.say(fault))
    return 1 if damage else 0
