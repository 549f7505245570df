"""Error bars. An interval of a change is also its test: the change is significant where it leaves out zero."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(hits: int, count: int, repeats: float = 1) -> Estimate | None:
    """The share with Wilson's 95% interval, which holds near 0 and 1 too. An item's repeats count as one draw."""
    if not count:
        return None
    won, drawn = hits / repeats, count / repeats
    centre = (won + Z**2 / 2) / (drawn + Z**2)
    half = Z * math.sqrt(won * (drawn - won) / drawn + Z**2 / 4) / (drawn + Z**2)
    return Estimate(hits / count, max(centre - half, 0.0), min(centre + half, 1.0))


def as_percent(estimate: Estimate | None) -> str:
    return "n/a" if estimate is None else f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def mean_change(changes: Sequence[float], risk: float) -> Estimate:
    """The mean change, with an interval from the normal approximation to a sign-flip test. `risk` is per side."""
    mean, count, z = fmean(changes), len(changes), NormalDist().inv_cdf(1 - risk)
    if count <= z**2 or 0.5**count >= risk:  # Too few changes for any result to be significant.
        return Estimate(mean, -1.0, 1.0)
    half = z * math.sqrt(math.fsum((change - mean) ** 2 for change in changes) / count / (count - z**2))
    return Estimate(mean, max(mean - half, -1.0), min(mean + half, 1.0))


def _highest_share(hits: int, count: int, risk: float) -> float:
    """Clopper and Pearson's upper bound. It is below a half just where McNemar's exact test is significant."""
    if hits == count:
        return 1.0
    ways = [math.lgamma(count + 1) - math.lgamma(n + 1) - math.lgamma(count - n + 1) for n in range(hits + 1)]
    low, high = 0.0, 1.0
    for _ in range(30):
        middle = (low + high) / 2
        up, down = math.log(middle), math.log1p(-middle)
        chance = math.fsum(math.exp(each + n * up + (count - n) * down) for n, each in enumerate(ways))
        low, high = (low, middle) if chance < risk else (middle, high)
    return high


def share_change(gained: int, lost: int, count: int, risk: float) -> Estimate:
    """The change in a paired pass rate. Agresti and Min's interval is widened by an exact one, for few flips."""
    up, down, n, flips = gained + 0.5, lost + 0.5, count + 2, gained + lost
    centre, half = (up - down) / n, NormalDist().inv_cdf(1 - risk) * math.sqrt(up + down - (up - down) ** 2 / n) / n
    rise, fall = ((2 * _highest_share(each, flips, risk) - 1) * flips / count for each in (gained, lost))
    return Estimate((gained - lost) / count, max(min(centre - half, -fall), -1.0), min(max(centre + half, rise), 1.0))
