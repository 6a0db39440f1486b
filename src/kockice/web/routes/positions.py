"""A position as a request gives it, and all that a page needs to draw one without solving."""

from dataclasses import dataclass

from fastapi import APIRouter, Depends
from pydantic import Field

from kockice.answers.forms import OptionState, SheetState
from kockice.answers.sheet import sheet_state
from kockice.answers.table import option_state
from kockice.coach.position import is_served, read_rivals
from kockice.game.sheet import Sheet
from kockice.rules.dice import THROWS, read_hand
from kockice.rules.loading import restore_rules
from kockice.web.hosting.offered_games import OfferedGames
from kockice.web.routes.bodies import Body
from kockice.web.routes.dependencies import InLanguage, Offering, rate
from kockice.web.routes.games import Explained, explain
from kockice.words.typed import read_sheet

router = APIRouter(prefix="/api", dependencies=[Depends(rate("solving"))])


class Sketch(Body):
    """A position that may be half set up. Dice and sheets are written as on the command line."""

    game: str = Field(examples=["jatzi"])
    rules: dict[str, str | int] = Field(default_factory=dict, max_length=100)
    rule_file: str | None = Field(None, description="The game's rules, if the server lacks them.")
    dice: str = ""
    throw: int = THROWS
    all_five: bool = Field(False, description="No die was kept before this throw.")
    sheet: str = Field("", examples=["ones=3,pair=0"])
    rivals: list[str] = Field(default_factory=list)

    def sheets(self, offered: OfferedGames) -> list[Sheet]:
        """The player's, then the rivals'."""
        if self.rule_file is None:
            rules = offered.rules(self.game, self.rules)
        else:
            rules = restore_rules(self.game, self.rule_file, self.rules)
        return [read_sheet(rules, self.sheet), *read_rivals(rules, self.rivals, read_sheet)]


@dataclass(frozen=True)
class Drawn:
    rules: Explained
    sheets: list[SheetState]
    options: list[OptionState]
    values: dict[str, tuple[int, ...]]
    serves_later: bool


@router.post("/sheets")
def sheets(asked: Sketch, offered: Offering, words: InLanguage) -> Drawn:
    """The rules, each sheet's sums, what the dice would bring and what each box can hold."""
    sheet, *rivals = asked.sheets(offered)
    rules, explained = sheet.rules, explain(sheet.rules, words)
    served = is_served(rules, asked.throw, asked.all_five)
    options = sheet.options(read_hand(asked.dice), served) if asked.dice else []
    return Drawn(
        explained,
        [sheet_state(each) for each in (sheet, *rivals)],
        [option_state(option, rules, served, words) for option in options],
        values={box.id: box.values for box in rules.boxes},
        serves_later=explained.serving and is_served(rules, THROWS, all_five=True),
    )
