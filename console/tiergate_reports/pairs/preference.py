"""How often one run's answers win against another's, and what else could explain that."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tiergate_models.scoring.comparison import RISK
from tiergate_models.scoring.intervals import Estimate, Z, mean_change, share_change
from tiergate_models.scoring.pairs import TIE, is_split, lean
from tiergate_reports.pairs.matches import Match

LEAST_FOR_LENGTH = 10


class Preference(NamedTuple):
    """From the side of `output`."""

    wins: int
    losses: int
    ties: int
    undecided: int
    items: int
    """Those that were decided. An item's repeats count as one draw."""
    win_rate: Estimate | None
    """A tie counts as half a win."""


def _by_item(matches: Iterable[Match]) -> list[tuple[float, float]]:
    """Each decided item's mean result, and how much longer its output is."""
    found = defaultdict(list)
    for match in matches:
        if match.result is not None:
            found[match.draw].append((match.result, match.longer))
    return [(fmean(result for result, _ in own), fmean(longer for _, longer in own)) for own in found.values()]


def preference_in(matches: Sequence[Match], risk: float = RISK) -> Preference:
    """The interval leaves out a half just where a sign test is significant. `risk` is per side."""
    results, leads = [match.result for match in matches], [2 * result - 1 for result, _ in _by_item(matches)]
    lead = None
    if leads:
        whole = set(leads) <= {-1, 0, 1}
        lead = share_change(leads.count(1), leads.count(-1), len(leads), risk) if whole else mean_change(leads, risk)
    rate = lead and Estimate(*((each + 1) / 2 for each in lead))
    return Preference(results.count(1), results.count(0), results.count(TIE), results.count(None), len(leads), rate)


class PositionBias(NamedTuple):
    judge: str
    pairs: int
    picks_first: float
    """The share of its choices that went to the answer shown first. An unbiased judge has a half."""
    changes_with_order: float


def position_biases(matches: Iterable[Match]) -> list[PositionBias]:
    cast = defaultdict(list)
    for judge, orders in (each for match in matches for each in match.orders):
        cast[judge].append(orders)
    return [
        PositionBias(
            judge,
            len(own),
            fmean(lean(first) - lean(second) + 2 for first, second in own) / 4,
            fmean(map(is_split, own)),
        )
        for judge, own in cast.items()
    ]


class Length(NamedTuple):
    longer_won: float | None
    """Its share of the pairs that had a winner and differed in length."""
    win_rate_at_equal_length: Estimate | None


def length_effect(matches: Sequence[Match]) -> Length:
    """A straight line through the results against the difference in length, read where that is zero."""
    won = [(match.result == 1) == (match.longer > 0) for match in matches if match.result in (0, 1) and match.longer]
    share, points = fmean(won) if won else None, np.array(_by_item(matches))
    if len(points) < LEAST_FOR_LENGTH or not points[:, 1].any():
        return Length(share, None)
    # Four pairs whose results go both ways keep a one-sided sample from looking certain.
    results, longer = np.concatenate([points, [(0, 0), (1, 0), (0, points[:, 1].mean()), (1, points[:, 1].mean())]]).T
    design = np.stack([np.ones(len(results)), longer], 1)
    weights = np.linalg.pinv(design)
    leverage = np.einsum("ij,ji->i", design, weights)
    errors = (results - design @ weights @ results) / (1 - leverage)
    middle, half = float(weights[0] @ results), Z * float(np.linalg.norm(weights[0] * errors))
    # They must not pull the estimate itself towards a half, which would look like an effect of length.
    value = float(weights[0] @ np.append(points[:, 0], [points[:, 0].mean()] * 4))
    ends = min(middle - half, value), max(middle + half, value)
    return Length(share, Estimate(*(min(max(each, 0.0), 1.0) for each in (value, *ends))))
