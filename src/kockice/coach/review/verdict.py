"""A review in words: what decided the game, and how its odd parts were counted."""

from collections.abc import Iterator

from kockice.coach.percent import percent
from kockice.coach.review.review import Account, Known, Review
from kockice.rules.kinds import Kind
from kockice.rules.phrase import Phrase
from kockice.solver.evaluators import evaluator_of


def verdict(review: Review) -> Phrase:
    """The verdict on the first two in the ranking, or on a player alone."""
    game = review.game
    if game.big_general:
        return Phrase("review-big-general", name=game.players[game.seat])
    if not review.turns:
        return Phrase("review-unknown" if game.told_totals else "review-not-begun")
    compared = _leaders(review)
    in_part = [account for account in compared if account.unjudged_turns]
    if any(account.stand_in_turns for account in compared):
        names = tuple(account.name for account in compared if account.stand_in_turns)
        return Phrase("review-stand-in", names=names)
    if not all(account.decisions for account in in_part):
        return Phrase("review-unknown")
    dice, play = _alone(*compared) if len(compared) == 1 else _between(*compared)
    with_dice = {game.players[turn.seat] for turn in review.turns if turn.known is Known.ALL}
    if not all(account.name in with_dice for account in in_part):
        dice = Phrase("review-dice-unknown")
    said = Phrase("review-both", dice=dice, play=play)
    if in_part:
        said = Phrase("review-in-part", verdict=said)
    if len(review.accounts) > len(compared) == 1:
        said = Phrase("review-only-one", name=compared[0].name, verdict=said)
    elif len(review.accounts) > len(compared) > 1:
        names = tuple(account.name for account in compared)
        said = Phrase("review-first-two", names=names, verdict=said)
    if game.ended or game.resigned:
        return Phrase("review-cut-short", verdict=said)
    return said if game.finished else Phrase("review-so-far", verdict=said)


def notes(review: Review) -> Iterator[Phrase]:
    game = review.game
    if game.big_general:
        yield Phrase("review-note-big-general")
    elif any(sheet.rounds_left for sheet in game.sheets):
        yield Phrase("review-note-unfinished")
    elif game.rules.big_general:
        yield Phrase("review-note-distance")
    for known in (Known.POINTS, Known.LAST_THROW):
        if count := sum(turn.known is known for turn in review.turns):
            yield Phrase(f"review-note-{known.value}", count=count)
    for account in review.accounts:
        yield from _notes_on(account)
    if not review.exact:
        yield Phrase("review-note-columns", error=evaluator_of(game.rules).error)
    if Kind.CALLED in game.rules.kinds and len(game.players) > 1:
        yield Phrase("coach-note-called")
    if review.win_exact is False:
        yield Phrase("review-note-win")


def _notes_on(account: Account) -> Iterator[Phrase]:
    if account.stand_in_turns:
        yield Phrase("review-note-stand-in", name=account.name, count=account.stand_in_turns)
    if given_up := sum(decision.played.loss for decision in account.sacrifices):
        yield Phrase("review-note-for-the-win", name=account.name, loss=given_up)


def _leaders(review: Review) -> list[Account]:
    """The first two accounts by the expected total, which at the end is the total."""
    seats = {turn.seat for turn in review.turns}
    played = [account for seat, account in enumerate(review.accounts) if seat in seats]
    return sorted(played, key=lambda account: account.unplayed - account.total)[:2]


def _alone(account: Account) -> tuple[Phrase, Phrase]:
    luck, lost = round(account.luck), round(-account.skill)
    dice = "review-dice-above" if luck > 0 else "review-dice-below" if luck else "review-dice-usual"
    play = Phrase("review-play-lost", points=lost) if lost else Phrase("review-play-clean")
    return Phrase(dice, points=abs(luck)), play


def _between(first: Account, second: Account) -> tuple[Phrase, Phrase]:
    def edge(topic: str, difference: float) -> Phrase:
        points, ahead = round(abs(difference)), first if difference > 0 else second
        message = f"review-{topic}-better" if points else f"review-{topic}-even"
        return Phrase(message, name=ahead.name, points=points)

    return edge("dice", first.luck - second.luck), edge("play", first.skill - second.skill)


def beaten(review: Review, seat: int) -> Phrase | None:
    """How a full sheet's total compares with those of perfect games."""
    if not review.odds or (share := review.beaten_by[seat]) is None:
        return None
    message = "review-beaten" if review.odds.exact else "review-beaten-simulated"
    return Phrase(message, total=review.accounts[seat].total, share=percent(share))
