"""The mean, the spread and the error of numbers that come with their counts or chances."""

from collections.abc import Mapping
from math import sqrt
from typing import TypeVar

Number = TypeVar("Number", int, float)


def mean_and_sd(weights: Mapping[Number, float]) -> tuple[float, float]:
    whole = sum(weights.values())
    mean = sum(number * weight for number, weight in weights.items()) / whole
    squares = sum((number - mean) ** 2 * weight for number, weight in weights.items())
    return mean, sqrt(squares / whole)


def standard_error(counts: Mapping[Number, int]) -> float | None:
    """The standard error of these numbers' mean. None unless there are two or more."""
    count = sum(counts.values())
    return mean_and_sd(counts)[1] / sqrt(count - 1) if count > 1 else None
