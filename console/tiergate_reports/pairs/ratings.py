"""Bradley-Terry ratings, with intervals that allow for the pairs of one item being alike."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from choix import ilsr_pairwise_dense
from numpy.typing import NDArray
from scipy.special import expit, stdtrit

from tiergate_reports.pairs.matches import Match

Floats = NDArray[np.float64]

# As in chess: a lead of 400 points means odds of ten to one.
AVERAGE, POINTS = 1000, 400 / math.log(10)


class Rank(NamedTuple):
    run: str
    rating: float
    low: float
    high: float
    comparisons: int
    ahead_of_next: bool | None
    """Whether chance cannot explain its lead over the next run. None for the last."""


@dataclass(frozen=True)
class Ratings:
    runs: Sequence[str]
    strengths: Floats
    """Log-odds, with a mean of zero."""
    covariance: Floats
    played: Floats
    """The decided comparisons between each two runs."""
    reach: float
    """The standard errors to either side of a 95% interval."""

    @property
    def leads(self) -> Floats:
        """Each run's lead over each other, in standard errors."""
        own = np.diag(self.covariance)
        spread = np.sqrt(np.maximum(own[:, None] + own - 2 * self.covariance, 1e-12))
        return (self.strengths[:, None] - self.strengths) / spread

    @property
    def order(self) -> list[int]:
        """Best first."""
        return np.argsort(-self.strengths.round(9), kind="stable").tolist()  # type: ignore[no-any-return]

    def ranking(self) -> list[Rank]:
        halves, leads, found = self.reach * np.sqrt(np.diag(self.covariance)), self.leads, []
        for at, below in zip(self.order, [*self.order[1:], None], strict=True):
            value, low, high = (round(AVERAGE + POINTS * (self.strengths[at] + n * halves[at]), 1) for n in (0, -1, 1))
            ahead = None if below is None else bool(leads[at, below] > self.reach)
            found.append(Rank(self.runs[at], float(value), float(low), float(high), int(self.played[at].sum()), ahead))
        return found


def laplacian(weights: Floats) -> Floats:
    return np.diag(weights.sum(1)) - weights  # type: ignore[no-any-return]


def information(strengths: Floats, played: Floats) -> Floats:
    chances = expit(strengths[:, None] - strengths)
    return laplacian(played * chances * (1 - chances))


def imagined_ties(count: int) -> Floats:
    """About two for each run. They keep the rating of one that never loses finite."""
    return 2 / count * (1 - np.eye(count))


def rate(runs: Sequence[str], matches: Sequence[Match]) -> Ratings:
    """A tie is half a win for each side."""
    decided, places = [match for match in matches if match.result is not None], {run: at for at, run in enumerate(runs)}
    ours, theirs = (np.array([places[getattr(each, side)] for each in decided], int) for side in ("output", "baseline"))
    results = np.array([match.result for match in decided], float)
    items, item_of = np.unique([match.draw for match in decided], return_inverse=True)
    wins, prior = np.zeros((len(runs), len(runs))), imagined_ties(len(runs))
    np.add.at(wins, (ours, theirs), results)
    np.add.at(wins, (theirs, ours), 1 - results)
    strengths, played = ilsr_pairwise_dense(wins + prior / 2, max_iter=10_000), wins + wins.T

    # The sandwich estimator, with the item as the unit of chance.
    surprises, misses = np.zeros((len(items), len(runs))), results - expit(strengths[ours] - strengths[theirs])
    np.add.at(surprises, (item_of, ours), misses)
    np.add.at(surprises, (item_of, theirs), -misses)
    freedom = max(len(items) - 1, 1)
    spread = surprises.T @ surprises * (freedom + 1) / freedom + laplacian(prior) / 4
    inverse = np.linalg.pinv(information(strengths, played + prior), hermitian=True, rcond=1e-10)
    return Ratings(runs, strengths, inverse @ spread @ inverse, played, float(stdtrit(freedom, 0.975)))
