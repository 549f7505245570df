"""Error bars, at 95%."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(hits: int, count: int) -> Estimate | None:
    """With Wilson's interval, which holds near 0 and 1 too."""
    if not count:
        return None
    centre = (hits + Z**2 / 2) / (count + Z**2)
    half = Z * math.sqrt(hits * (count - hits) / count + Z**2 / 4) / (count + Z**2)
    return Estimate(hits / count, max(centre - half, 0.0), min(centre + half, 1.0))


def as_percent(estimate: Estimate | None) -> str:
    return "n/a" if estimate is None else f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def mean_change(changes: Sequence[float]) -> Estimate:
    """With Student's interval, whose quantile comes from its series in 1 / df."""
    mean, df = fmean(changes), len(changes) - 1
    if df < 3:
        return Estimate(mean, -1.0, 1.0)
    t = Z + (Z**3 + Z) / (4 * df) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * df**2)
    t += (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / (384 * df**3)
    half = t * stdev(changes) / math.sqrt(len(changes))
    return Estimate(mean, max(mean - half, -1.0), min(mean + half, 1.0))


def share_change(gained: int, lost: int, count: int) -> Estimate:
    """Of paired passes and fails, with Agresti and Min's interval, which has width even where nothing flipped."""
    up, down, n = gained + 0.5, lost + 0.5, count + 2
    half = Z * math.sqrt(up + down - (up - down) ** 2 / n) / n
    value = (gained - lost) / count
    return Estimate(value, max(min((up - down) / n - half, value), -1.0), min(max((up - down) / n + half, value), 1.0))
