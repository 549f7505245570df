"""Arithmetic that gives the same answer in any order, and on any machine."""

import math
from collections.abc import Iterable

PLACES = 9


def rounded(value: float) -> float:
    return round(value, PLACES)


def below(value: float, limit: float) -> bool:
    return rounded(value) < rounded(limit)


def total(values: Iterable[float]) -> float:
    return rounded(math.fsum(values))


def weighted_mean(pairs: Iterable[tuple[float, float]]) -> float:
    """The mean of (value, weight) pairs, at least one of which has weight."""
    values, weights = zip(*pairs, strict=True)
    return rounded(math.fsum(v * w for v, w in zip(values, weights, strict=True)) / math.fsum(weights))


def mean(values: Iterable[float]) -> float:
    return weighted_mean((value, 1.0) for value in values)


def beside(value: float, limit: float) -> str:
    """The value as text, with enough digits to show on which side of the limit it lies."""
    short = f"{value:.3g}"
    return short if (float(short) > limit, float(short) < limit) == (value > limit, value < limit) else f"{value:.9g}"
