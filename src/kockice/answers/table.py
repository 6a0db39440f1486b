"""A table as everybody at it sees it. The page knows no rule, so all that follows is worked out."""

from functools import lru_cache
from typing import Literal, NotRequired

from typing_extensions import TypedDict  # Pydantic reads no other before Python 3.12.

from kockice.answers.sheet import (
    OptionJson,
    SheetJson,
    WriteJson,
    options_json,
    sheet_json,
    write_json,
)
from kockice.game.game import Game
from kockice.game.moves import Write
from kockice.game.pad import boxes_behind
from kockice.game.position import Position
from kockice.game.turn import Turn
from kockice.game.wins import wins_of
from kockice.rules.phrase import Either
from kockice.rules.ruleset import Rules
from kockice.tables.changes import Pace, Undid
from kockice.tables.hosted import HostedTable
from kockice.tables.table import Correction
from kockice.words.catalogue import Words


class LastWriteJson(WriteJson):
    dice: tuple[int, ...]
    served: bool


class PlayerJson(SheetJson):
    name: str | None
    rank: int
    win: float
    open: bool
    bot: str | None
    away: bool
    behind: int
    extras: dict[str, int]
    stand_in_turns: int
    resigned: bool
    rekeyed: bool
    hinted: tuple[tuple[int, ...], ...]
    served: list[str]
    last: LastWriteJson | None


class TurnJson(TypedDict):
    number: int
    seat: int
    throw: int
    dice: tuple[int, ...]
    kept: tuple[int, ...]
    served: bool
    only_last: bool
    """Real dice whose place in the turn is not known."""
    can_throw: bool
    joker: str | None
    throws: int
    most_saved: int
    saved: int
    """How many of the throws that are left were saved in earlier turns."""
    announced: str | None
    called: str | None
    must_announce: bool
    announcements: list[str]
    """With real dice, the boxes that may have been announced aloud."""
    barred: list[str | None]
    """For each column, why those of its open boxes that are not on offer are out of reach."""


class LastChangeJson(TypedDict):
    kind: str
    seat: int | None
    undone: NotRequired[str]
    """After an undo, a sentence that says what it took back."""


class CorrectionJson(TypedDict):
    seat: int
    was: WriteJson
    now: WriteJson
    to_seat: NotRequired[int]


class ErasureJson(TypedDict):
    seat: int
    was: WriteJson


class ClaimJson(TypedDict):
    id: int
    seat: int
    made: float


class SaltJson(TypedDict):
    turn: int
    salt: str


class ThrowsJson(TypedDict):
    seat: int
    throws: tuple[tuple[int, ...], ...]
    keeps: tuple[tuple[int, ...], ...]


class FairnessJson(TypedDict):
    commitment: str
    salts: list[SaltJson]
    seed: str | None
    turns: list[ThrowsJson]


class TableJson(TypedDict):
    id: str
    version: int
    game: str
    finished: bool
    winners: tuple[str, ...]
    players: list[PlayerJson]
    turn: TurnJson
    begun: bool
    dice: Literal["virtual", "real"]
    hints: bool
    tutor: float | None
    round: int
    rounds: int
    big_general: int | None
    rematch: str | None
    undo: int | None
    created: int
    ended: bool
    contest: bool
    sealed: bool
    challenge: bool
    pace: Pace
    moved: float
    patience: int
    seating: int
    key_count: int
    claims: list[ClaimJson]
    options: list[OptionJson]
    last: LastChangeJson
    last_writer: int | None
    corrections: list[CorrectionJson]
    erasures: list[ErasureJson]
    fairness: FairnessJson | None


# A move changes one sheet at most.
_sheet_json = lru_cache(maxsize=8192)(sheet_json)


def table_json(table: HostedTable, words: Words) -> TableJson:
    game, opened = table.game, table.opened
    standings = zip(
        game.ranks,
        boxes_behind(game),
        wins_of(table.tagged_game if game.finished else game),
        strict=True,
    )
    return {
        "id": table.id,
        "version": table.version,
        "game": game.rules.id,
        "finished": game.finished,
        "winners": game.winners,
        "players": [_player(table, seat, *each) for seat, each in enumerate(standings)],
        "turn": _turn(table, words),
        "begun": table.begun,
        "dice": "real" if table.real_dice else "virtual",
        "hints": opened.hints,
        "tutor": opened.tutor,
        "round": game.round,
        "rounds": game.rules.rounds,
        "big_general": game.seat if game.big_general else None,
        "rematch": table.rematch,
        "undo": table.undoer,
        "created": opened.created,
        "ended": game.ended,
        "contest": bool(opened.sealed),
        "sealed": table.sealed,
        "challenge": bool(opened.challenge),
        "pace": opened.pace,
        "moved": table.moved,
        "patience": opened.patience,
        "seating": table.seating,
        "key_count": len({table.creator, *(seat.holder for seat in table.seats if seat.holder)}),
        "claims": [{"id": each.id, "seat": each.seat, "made": each.made} for each in table.claims],
        "options": options_json(game.position, words) if game.awaits_move else [],
        "last": _last(table, words),
        "last_writer": game.turns[-1].seat if game.turns else None,
        "corrections": [_correction(each, each.now) for each in table.corrections if each.now],
        "erasures": [
            {"seat": each.seat, "was": write_json(each.was)}
            for each in table.corrections
            if not each.now
        ],
        "fairness": _fairness(table) if table.has_own_seed else None,
    }


def _last(table: HostedTable, words: Words) -> LastChangeJson:
    last: LastChangeJson = {"kind": table.change.kind, "seat": table.mover}
    undone = isinstance(table.change, Undid) and table.taken_back
    return {**last, "undone": words.say(undone)} if undone else last


def _correction(made: Correction, now: Write) -> CorrectionJson:
    told: CorrectionJson = {"seat": made.seat, "was": write_json(made.was), "now": write_json(now)}
    return told if made.to_seat == made.seat else {**told, "to_seat": made.to_seat}


def _player(table: HostedTable, index: int, rank: int, behind: int, win: float) -> PlayerJson:
    game, seat = table.game, table.seats[index]
    rules, turns = game.rules, game.turns_of(index)
    writes = [turn.write for turn in turns if turn.write]
    last: LastWriteJson | None = None
    if turns and (write := turns[-1].write):
        last = {**write_json(write), "dice": turns[-1].dice, "served": _paid_for(turns[-1], rules)}
    return {
        "name": seat.name,
        **_sheet_json(game.sheets[index]),
        "rank": rank,
        "win": win,
        "open": seat.name is None,
        "bot": seat.bot,
        "away": seat.away,
        "behind": behind,
        "extras": {write.box: write.extra for write in writes if write.extra},
        "stand_in_turns": sum(turn.stand_in for turn in (*turns, game.turn) if turn.seat == index),
        "resigned": index in game.resigned,
        "rekeyed": seat.rekeyed,
        "hinted": seat.hinted,
        "served": [turn.write.box for turn in turns if turn.write and _paid_for(turn, rules)],
        "last": last,
    }


def _paid_for(turn: Turn, rules: Rules) -> bool:
    """Did the entry earn the points for serving? Without dice, only a fixed value can tell."""
    assert turn.write is not None
    box, points = rules.places[turn.write.box].box, turn.write.points
    if not (box.served_bonus and points):
        return False
    if turn.dice:
        return turn.how(rules).served
    return points - box.served_bonus == box.fixed_value


def _turn(table: HostedTable, words: Words) -> TurnJson:
    game, turn = table.game, table.game.turn
    position = game.position if game.awaits_move else None
    first = position.as_throw(1) if position and turn.only_last else position
    return {
        "number": len(game.turns),
        "seat": game.seat,
        "throw": game.how.throw,
        "dice": turn.dice,
        "kept": turn.keeps[-1] if turn.keeps else (),
        "served": game.how.served,
        "only_last": turn.only_last,
        "can_throw": table.begun and game.can_throw,
        "joker": _joker(game, words),
        "throws": game.sheet.throws,
        "most_saved": game.rules.most_saved(len(game.sheet.boxes)),
        "saved": game.saved,
        "announced": game.announced.id if game.announced else None,
        "called": called.id if (called := game.called) and not game.finished else None,
        "must_announce": bool(position and position.must_announce),
        "announcements": [place.id for place in first.announcements()] if first else [],
        "barred": _barred(position, words) if position and game.rules.has_kinds else [],
    }


def _barred(position: Position, words: Words) -> list[str | None]:
    barred = set(position.sheet.open_places) - set(position.places())
    one_in = {place.column: place for place in barred}
    reasons = [
        position.why_barred(one_in[at]) if at in one_in else None
        for at in range(position.rules.columns)
    ]
    return [words.say(reason) if reason else None for reason in reasons]


def _joker(game: Game, words: Words) -> str | None:
    if not (game.awaits_move and game.position.is_joker and game.rules.has_jokers):
        return None
    places = game.sheet.allowed_places(game.dice, game.position.places())
    if places == game.position.places():
        return words("server-joker")
    if game.rules.columns > 1:
        return words("server-joker-in-columns")
    return words("core-joker-forced", boxes=Either(place.box.name for place in places))


def _fairness(table: HostedTable) -> FairnessJson:
    cup, turns = table.cup, (*table.game.turns, table.game.turn) if table.revealed else ()
    return {
        "commitment": cup.commitment,
        "salts": [{"turn": each.turn, "salt": each.salt} for each in cup.salts],
        "seed": cup.seed if table.revealed else None,
        "turns": [
            {"seat": turn.seat, "throws": turn.throws, "keeps": turn.keeps}
            for turn in turns
            if turn.throws
        ],
    }
