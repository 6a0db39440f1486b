"""What a guide learns from many perfect games: the boxes' worth, the bonus and the difference."""

from itertools import pairwise

import numpy as np

from kockice.coach.percent import percent
from kockice.coach.study.guide.topic import FEWEST_SEEN, Said, Topic, in_a_cell, tenths
from kockice.coach.study.sample import Sample
from kockice.rules.boxes import Box
from kockice.rules.phrase import Phrase
from kockice.solver.results import Numbers

_MOST_NAMED = 4  # More columns are headed by their signs.
_LEADS = (-6, -3, 0, 3)  # Where each band of leads over the bonus's pace begins, but the lowest.
_WORTH_CHASING = 1 / 3


def boxes(sample: Sample) -> Topic:
    """Columns of one kind are taken together."""
    rules = sample.sheet.rules
    kinds = list(dict.fromkeys(rules.kinds))
    rows: dict[Said, Numbers] = {
        box.name: sample.points_in(rules.places_of(box)) for box in rules.boxes
    }
    if rules.bonus:
        rows[Phrase("guide-row-bonus")] = sample.bonus_points
    if rules.difference:
        rows[Phrase("guide-row-difference")] = _differences(sample)
    heads: list[Said] = [kind.label if len(kinds) <= _MOST_NAMED else kind.sign for kind in kinds]
    table: list[list[Said]] = [
        [Phrase("guide-head-box"), *(heads if len(kinds) > 1 else [Phrase("guide-head-mean")])]
    ]
    for name, points in rows.items():
        means = [points[:, np.array(rules.kinds) == kind].mean() for kind in kinds]
        table.append([name, *map(tenths, means)])
    claims = [Phrase("guide-boxes-claim")]
    if any(kind.weight > 1 for kind in kinds):
        claims.append(Phrase("guide-boxes-weights"))
    if rules.joker and rules.joker.extra:
        claims.append(Phrase("guide-boxes-extras", points=_extras(sample)))
    return Topic("boxes", claims, table)


def bonus(sample: Sample) -> Topic | None:
    rules = sample.sheet.rules
    if not rules.bonus:
        return None
    leads, earned = _leads(sample), sample.bonuses.ravel()
    message = "guide-bonus-earned" if rules.columns == 1 else "guide-bonus-earned-columns"
    each = rules.bonus.at / sum(box.face or 0 for box in rules.boxes)
    claims = [
        Phrase(message, bonus=rules.bonus.points, share=percent(earned.mean())),
        *(
            Phrase(
                "guide-bonus-step",
                at=at,
                points=points,
                share=percent((sample.bonus_points >= points).mean()),
            )
            for at, points in rules.bonus.steps[1:]
        ),
        Phrase("guide-bonus-pace", at=rules.bonus.at, each=each),
        *_chasing(leads, earned),
    ]
    bands = [Phrase("guide-band", low=_signed(a), high=_signed(b - 1)) for a, b in pairwise(_LEADS)]
    ends = f"≤ {_signed(_LEADS[0] - 1)}", f"≥ {_signed(_LEADS[-1])}"
    lowest, highest = (Phrase("guide-as-is", text=end) for end in ends)
    table: list[list[Said]] = [[Phrase("guide-head-filled"), lowest, *bands, highest]]
    for filled, band in enumerate(np.digitize(leads.T[:-1], _LEADS), start=1):
        shares = [_share(earned[band == number]) for number in range(len(_LEADS) + 1)]
        table.append([Phrase("guide-as-is", text=filled), *shares])
    return Topic("bonus", claims, table if len(table) > 1 else [])


def difference(sample: Sample) -> Topic | None:
    rules = sample.sheet.rules
    if not (parts := rules.difference):
        return None

    def written(box: Box) -> Numbers:
        return sample.points_in(rules.places_of(box))

    high, low = written(parts.high), written(parts.low)
    times = written(parts.times) if parts.times else np.ones_like(high)
    counts = (high > 0) & (low > 0) & (times > 0)
    claims = [
        Phrase("guide-difference-claim", mean=_differences(sample).mean(), formula=parts.formula)
    ]
    if counts.any():
        high, low, times = high[counts], low[counts], times[counts]
        least, most = np.quantile(high, 0.1, method="lower"), np.quantile(low, 0.9, method="higher")
        claims += [
            Phrase("guide-difference-high", box=parts.high.name, least=int(least)),
            Phrase("guide-difference-low", box=parts.low.name, most=int(most)),
        ]
        if parts.times:
            figures = {"point": times.mean(), "gap": (high - low).clip(0).mean()}
            claims.append(Phrase("guide-difference-times", times=parts.times.name, **figures))
    return Topic("difference", claims)


def _differences(sample: Sample) -> Numbers:
    """[game, column]"""
    rules = sample.sheet.rules
    assert rules.difference
    high, low, *times = (sample.points_in(rules.places_of(box)) for box in rules.difference.boxes)
    return np.where(low > 0, (high - low).clip(0) * (times[0] if times else 1), 0)


def _extras(sample: Sample) -> float:
    """The extras' mean, which is what the boxes and the bonuses leave of the mean total."""
    rules = sample.sheet.rules
    apart = rules.difference.boxes[:2] if rules.difference else ()
    columns = sum(sample.points_in(rules.places_of(box)) for box in rules.boxes if box not in apart)
    columns += sample.bonus_points
    columns += _differences(sample) if rules.difference else 0
    return float(np.mean(sample.totals - np.dot(columns, [kind.weight for kind in rules.kinds])))


def _leads(sample: Sample) -> Numbers:
    """[game and column, number boxes filled less one]: how far ahead of an even pace it stood."""
    rules, leads = sample.sheet.rules, []
    assert rules.bonus
    for places in map(sample.number_places, range(rules.columns)):
        order, faces = sample.rounds_of(places).argsort(), np.array([at.box.face for at in places])
        sums = np.take_along_axis(sample.points_in(places), order, axis=1).cumsum(axis=1)
        pace = np.round(rules.bonus.at * faces[order].cumsum(axis=1) / faces.sum())
        leads.append(sums - pace.astype(int))
    return np.stack(leads, axis=1).reshape(-1, leads[0].shape[1])


def _chasing(leads: Numbers, earned: np.ndarray) -> list[Phrase]:
    """In the table's middle row, the lowest band in which the bonus often comes, and that below."""
    if not (filled := leads.shape[1] // 2):
        return []
    bands = np.digitize(leads[:, filled - 1], _LEADS)
    seen = [earned[bands == band] for band in range(len(_LEADS) + 1)]
    for band, lead in enumerate(_LEADS, start=1):
        if len(near := seen[band]) >= FEWEST_SEEN and near.mean() >= _WORTH_CHASING:
            pace = "ahead" if lead > 0 else "behind" if lead else "even"
            told = [
                Phrase(
                    "guide-bonus-chase",
                    filled=filled,
                    pace=pace,
                    by=abs(lead),
                    share=percent(near.mean()),
                )
            ]
            if len(below := seen[band - 1]) >= FEWEST_SEEN:
                if below.mean() >= _WORTH_CHASING:
                    break
                told.append(Phrase("guide-bonus-drop", share=percent(below.mean())))
            return told
    return []


def _share(earned: np.ndarray) -> Phrase:
    return in_a_cell(earned.mean()) if len(earned) >= FEWEST_SEEN else Phrase("guide-unseen")


def _signed(lead: int) -> str:
    return f"{lead:+}".replace("-", "−") if lead else "0"
