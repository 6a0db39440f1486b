"""One player's game as a Gymnasium environment: `gymnasium.make("kockice.gym:Kockice-v0")`."""

from itertools import compress
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from kockice.game.game import Game
from kockice.game.moves import Announce, Keep, Move, Write
from kockice.game.record import write_record
from kockice.rules.agreement import HouseRules
from kockice.rules.dice import FACES
from kockice.rules.errors import MoveError
from kockice.rules.kinds import Kind
from kockice.rules.loading import load_rules
from kockice.rules.phrase import Phrase

try:
    import gymnasium
    from gymnasium import spaces
except ImportError as error:
    raise ImportError("kockice.gym needs the extra `gym`: pip install 'kockice[gym]'") from error

__all__ = ["KockiceEnv"]

_Observation = dict[str, Any]
_Info = dict[str, Any]
_OPEN = -1


class KockiceEnv(gymnasium.Env[_Observation, int]):
    """The actions are the boxes to write in, then those to announce, then the dice to keep."""

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi"], "render_fps": 1}  # type: ignore[misc]

    def __init__(
        self,
        game: str | Path = "jatzi",
        house_rules: HouseRules | None = None,
        render_mode: str | None = None,
    ) -> None:
        rules = load_rules(game, house_rules)
        self.game, self.render_mode = Game.start(rules, ["Learner"]), render_mode
        self._announcing = [
            Announce(box.id) for box in rules.boxes if Kind.ANNOUNCED in rules.kinds
        ]
        self._keeping = [
            [bits >> die & 1 for die in range(rules.dice)] for bits in range(2**rules.dice - 1)
        ]
        self.moves: list[Move | None] = []
        """What each action means now, or None if it is not legal."""
        most = np.array([max(place.values) for place in rules.places.values()])
        self.action_space = spaces.Discrete(
            rules.rounds + len(self._announcing) + len(self._keeping)
        )  # type: ignore[assignment]
        self.observation_space = spaces.Dict(
            dice=spaces.Box(0, rules.dice, (len(FACES),), np.int64),
            throw=spaces.Discrete(rules.most_throws + 1),
            served=spaces.Discrete(2),
            boxes=spaces.Box(_OPEN, most, dtype=np.int64),
            bound=spaces.Discrete(rules.rounds + 1),
        )
        if rules.saves_throws:
            self.observation_space["saved"] = spaces.Discrete(rules.most_throws)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, _Info]:
        super().reset(seed=seed)
        self._go_on(self.game.replayed(()))
        return self._observation(), self._info(illegal=False)

    def step(self, action: int) -> tuple[_Observation, float, bool, bool, _Info]:
        """An action that the mask forbids changes nothing."""
        if int(action) not in range(len(self.moves)):
            raise MoveError(Phrase("core-not-a-move", typed=repr(action)))
        before, move = self.game.sheet.total, self.moves[int(action)]
        if move:
            self._go_on(self.game.play(move))
        reward = float(self.game.sheet.total - before)
        return self._observation(), reward, self.game.finished, False, self._info(not move)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal. After the end all are, for a vector environment asks for one."""
        return np.array([move is not None or self.game.finished for move in self.moves])

    def render(self) -> Any:
        """The game's record."""
        return write_record(self.game) if self.render_mode else None

    def _go_on(self, game: Game) -> None:
        """A Big General has no points, so as in the solver it is thrown again."""
        self.game = game
        while self.game.big_general or not (self.game.finished or self.game.awaits_move):
            faces = self.np_random.integers(FACES.start, FACES.stop, game.rules.dice).tolist()
            self.game = game.throw(game.rules.thrown(game.kept, iter(faces)))
        legal = set(self.game.legal_moves())
        writes = {move.box: move for move in legal if isinstance(move, Write)}
        keeps = [Keep(tuple(compress(self.game.dice, kept))) for kept in self._keeping]
        others = [move if move in legal else None for move in (*self._announcing, *keeps)]
        self.moves = [*map(writes.get, game.rules.places), *others]

    def _observation(self) -> _Observation:
        game, places = self.game, list(self.game.rules.places)
        bound, boxes = game.announced or game.called, game.sheet.boxes
        return {
            "dice": np.array([game.dice.count(face) for face in FACES], dtype=np.int64),
            "throw": np.int64(game.throw_number),
            "served": np.int64(game.how.served),
            "boxes": np.array([boxes.get(place, _OPEN) for place in places], dtype=np.int64),
            "bound": np.int64(places.index(bound.id) + 1 if bound else 0),
            **({"saved": np.int64(game.sheet.saved)} if game.rules.saves_throws else {}),
        }

    def _info(self, illegal: bool) -> _Info:
        return {"action_mask": self.action_masks().astype(np.int8), "illegal": illegal}


gymnasium.register("Kockice-v0", entry_point="kockice.gym:KockiceEnv")
