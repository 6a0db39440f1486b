"""`kockice verify`: were the dice of a recorded game those that the server committed to?"""

from pathlib import Path

from kockice.game.record import open_record
from kockice.tables.fairness import verify_dice
from kockice.terminal.arguments.options import argument, as_path, command, json_option
from kockice.terminal.drawing.screen import Screen


@command(epilog="fair-epilog")
@argument("file", "cli-record", callback=as_path)
@json_option
def verify(screen: Screen, file: Path, as_json: bool) -> int:
    verdict = verify_dice(open_record(file))
    said = screen.words.say(verdict.detail)
    if as_json:
        screen.json({"fair": verdict.fair, "throws": verdict.throws, "detail": said})
    else:
        screen.line(said, "green" if verdict.fair else "bold red")
    return 0 if verdict.fair else 1
