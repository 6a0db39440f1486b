"""A position as a request gives it, and all that a page needs to draw one without solving."""

from dataclasses import dataclass, field

from kockice.answers.rules import RulesJson, rules_json
from kockice.answers.sheet import OptionJson, SheetJson, options_json, sheet_json
from kockice.api.bodies import Agreement
from kockice.api.offered_games import OfferedGames
from kockice.api.request import Request, Store
from kockice.api.route import route
from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.game.typed import read_bound, read_how, read_rivals, read_sheet
from kockice.words.catalogue import Words


class SheetAsked(Agreement):
    """A sheet, written as on the command line."""

    sheet: str = ""
    called: str | None = None
    """The box that the player before has called."""
    saved: int | None = None
    """The throws that were saved when the turn began, in place of any that the sheet tells."""

    def own_sheet(self, offered: OfferedGames) -> Sheet:
        sheet = read_sheet(self.agreed(offered), self.sheet)
        return sheet if self.saved is None else sheet.with_saved(self.saved)


class Sketch(SheetAsked):
    """A position that may be half set up. Dice and sheets are written as on the command line."""

    dice: str = ""
    throw: int | None = None
    """The throw's number: unless told, the last."""
    all_five: bool = False
    """No die was kept before this throw."""
    rivals: list[str] = field(default_factory=list)
    announced: str | None = None
    """The box that was announced in this turn."""

    def sheets(self, offered: OfferedGames) -> list[Sheet]:
        """The player's, then the rivals'."""
        sheet = self.own_sheet(offered)
        return [sheet, *read_rivals(sheet.rules, self.rivals)]


@dataclass(frozen=True)
class Drawn:
    rules: RulesJson
    sheets: list[SheetJson]
    options: list[OptionJson]
    announcements: list[str]
    throws: int
    serves_later: bool
    most_saved: int
    """The most throws that can have been saved on this sheet."""


@route("POST /sheets", "solving")
async def sheets(store: Store, request: Request, asked: Sketch) -> Drawn:
    """The rules, each sheet's sums, and what the dice would bring."""
    return await request.worker.run(
        "analyses", lambda _: _drawn(asked, request.games, request.words)
    )


def _drawn(asked: Sketch, offered: OfferedGames, words: Words) -> Drawn:
    sheet, *rivals = asked.sheets(offered)
    rules, explained = sheet.rules, rules_json(sheet.rules, words)
    how = read_how(sheet, sheet.throws if asked.throw is None else asked.throw, asked.all_five)
    bound = read_bound(sheet, asked.announced, asked.called)
    position = Position(sheet, rules.read_hand(asked.dice), how, (), bound) if asked.dice else None
    return Drawn(
        explained,
        [sheet_json(each) for each in (sheet, *rivals)],
        options_json(position, words) if position else [],
        announcements=[place.id for place in position.announcements()] if position else [],
        throws=sheet.throws,
        serves_later=explained.serving and rules.all_dice_serve,
        most_saved=rules.most_saved(len(sheet.boxes)),
    )
