"""Which runs to compare next: first every two a little, and then those whose order is in doubt, the leaders above all.

The choice goes only by earlier results, and items are drawn in an order fixed beforehand. So each result is still a
fair draw for its two runs, and the intervals hold.
"""

import math
import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import numpy as np

from tiergate_reports.pairs.matches import Match
from tiergate_reports.pairs.ratings import Ratings, imagined_ties, information, laplacian, rate

Draw = TypeVar("Draw")
Two = tuple[int, int]

ROUNDS = 6
OPENING_SHARE = 0.3
PORTIONS = 20
# Far beyond what a 95% interval needs, so that stopping early does not favour a lucky lead.
SETTLED = 4.0


def default_budget(available: Mapping[Two, int], runs: int) -> int:
    """Half of a round robin; but for a few runs, enough to compare all neighbours on every item."""
    return math.ceil(sum(available.values()) * max(1 / 2, 2 / runs))


def _allot(ratings: Ratings, left: Mapping[Two, int], count: int) -> Counter[Two]:
    """Each portion goes where it most shrinks the variance of the doubtful leads, directly or through a third run."""
    places = np.argsort(ratings.order)
    doubt = np.exp(-np.minimum(ratings.leads**2 / 2, 30)) / (1 + np.minimum(places[:, None], places)) ** 2
    wanted, played = laplacian(doubt), ratings.played + imagined_ties(len(places))
    worth = -information(ratings.strengths, 1 - np.eye(len(places)))
    allotted, size = Counter[Two](), math.ceil(count / PORTIONS)
    while allotted.total() < count and (free := [two for two in left if allotted[two] < left[two]]):
        inverse = np.linalg.pinv(information(ratings.strengths, played), hermitian=True, rcond=1e-10)
        gains = inverse @ wanted @ inverse
        one, other = max(
            free, key=lambda two: worth[two] * (gains[two[0], two[0]] + gains[two[1], two[1]] - 2 * gains[two])
        )
        more = min(size, count - allotted.total(), left[one, other] - allotted[one, other])
        allotted[one, other] += more
        played[[one, other], [other, one]] += more
    return allotted


def _is_settled(ratings: Ratings) -> bool:
    return bool(ratings.leads[ratings.order[:-1], ratings.order[1:]].min() > SETTLED * ratings.reach / 1.96)


def tournament(
    runs: Sequence[str],
    draws: Mapping[Two, Sequence[Draw]],
    judge: Callable[[list[tuple[Two, Draw]]], list[Match]],
    budget: int,
) -> list[Match]:
    """`draws` has the items that each two runs share. It ends early once all is settled, or nothing is decided."""
    waiting = {two: random.Random(str(two)).sample(own, len(own)) for two, own in draws.items()}
    everything = budget >= sum(map(len, draws.values()))
    opening = budget if everything else max(int(budget * OPENING_SHARE / len(draws)), 1)
    allotted, matches = Counter({two: min(opening, len(own)) for two, own in draws.items()}), list[Match]()
    for rounds_left in range(ROUNDS - 1, -1, -1):
        new = judge([(two, waiting[two].pop()) for two in allotted.elements()])
        matches += new
        if not rounds_left or all(match.result is None for match in new) or _is_settled(ratings := rate(runs, matches)):
            break
        left = {two: len(own) for two, own in waiting.items()}
        if not (allotted := _allot(ratings, left, math.ceil((budget - len(matches)) / rounds_left))):
            break
    return matches
