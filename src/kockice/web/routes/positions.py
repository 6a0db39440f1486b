"""A position as a request gives it, and all that a page needs to draw one without solving."""

from dataclasses import dataclass

from fastapi import APIRouter
from pydantic import Field

from kockice.answers.rules import RulesJson, rules_json
from kockice.answers.sheet import OptionJson, SheetJson, options_json, sheet_json
from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.game.typed import read_bound, read_how, read_rivals, read_sheet
from kockice.rules.loading import restore_rules
from kockice.web.hosting.offered_games import OfferedGames
from kockice.web.queues import ANALYSES
from kockice.web.routes.bodies import Body
from kockice.web.routes.dependencies import InLanguage, OfServer, Visiting, rate
from kockice.words.catalogue import Words

router = APIRouter(prefix="/api", dependencies=rate("solving"))


class SheetAsked(Body):
    """A sheet, written as on the command line."""

    game: str = Field(examples=["jatzi"])
    rules: dict[str, str | int | list[str]] = Field(default_factory=dict, max_length=100)
    rule_file: str | None = Field(None, description="The game's rules, if the server lacks them.")
    sheet: str = Field("", examples=["ones=3,pair=0"])
    called: str | None = Field(None, description="The box that the player before has called.")

    def own_sheet(self, offered: OfferedGames) -> Sheet:
        if self.rule_file is None:
            return read_sheet(offered.rules(self.game, self.rules), self.sheet)
        return read_sheet(restore_rules(self.game, self.rule_file, self.rules), self.sheet)


class Sketch(SheetAsked):
    """A position that may be half set up. Dice and sheets are written as on the command line."""

    dice: str = ""
    throw: int | None = Field(None, description="Unless told, the last.")
    all_five: bool = Field(False, description="No die was kept before this throw.")
    rivals: list[str] = Field(default_factory=list)
    announced: str | None = Field(None, description="The box that was announced in this turn.")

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
    values: dict[str, tuple[int, ...]]
    serves_later: bool


@router.post("/sheets")
async def sheets(asked: Sketch, services: OfServer, words: InLanguage, visitor: Visiting) -> Drawn:
    """The rules, each sheet's sums, what the dice would bring and what each box can hold."""
    return await ANALYSES.run(visitor, lambda: _drawn(asked, services.games, words))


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
        values={box.id: box.values for box in rules.boxes},
        serves_later=explained.serving and rules.all_dice_serve,
    )
