"""Fitting a regression to each view, and then one that weighs their held-out answers. That makes its chance honest."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_array, issparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold
from sklearn.preprocessing import StandardScaler

from tiergate_console.calibration.bounds import Groups
from tiergate_console.calibration.samples import Floats, Mask
from tiergate_console.training.examples import FOLDS
from tiergate_inference.trained.judge import chance_from

# Every view has a length of about 1, so one penalty serves them all, and none is chosen on the items that test it.
INVERSE_PENALTY = 10
MOST_TERMS = 400_000


class Line(NamedTuple):
    weights: Floats
    intercept: float

    def odds(self, numbers: Any) -> Floats:
        found: Floats = numbers @ self.weights + self.intercept
        return found


def term_table(items: Sequence[Mapping[int, float]], most: int) -> tuple[Any, Any]:
    """A row for each item and a column for each term; and those terms. A term that only one item has is left out."""
    counts = Counter(term for terms in items for term in terms)
    kept = sorted(term for term, count in counts.most_common(most) if count > 1) or [0]
    columns = {term: at for at, term in enumerate(kept)}
    rows = [[(columns[term], value) for term, value in terms.items() if term in columns] for terms in items]
    places = np.fromiter((at for row in rows for at, _ in row), np.int32)
    values = np.fromiter((value for row in rows for _, value in row), float)
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    return csr_array((values, places, starts), (len(items), len(kept))), np.array(kept, dtype=np.uint32)


class Fold(NamedTuple):
    learnt: Mask
    tested: Mask


def folds_of(labels: Mask, groups: Groups, originals: Groups) -> list[Fold]:
    """A fold does not learn from a near copy of what it is tested on, even one in another group."""
    splits = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=0).split(labels, labels, groups)
    rows = np.arange(len(labels))
    return [Fold(~np.isin(originals, originals[tested]), np.isin(rows, tested)) for _, tested in splits]


def fit_view(numbers: Any, labels: Mask) -> Line:
    if len(set(labels)) < 2:
        return Line(np.zeros(numbers.shape[1]), 0.0)
    model = LogisticRegression(C=INVERSE_PENALTY, class_weight="balanced", max_iter=1000)
    if issparse(numbers):
        return Line(model.fit(numbers, labels).coef_[0], float(model.intercept_[0]))
    scaler = StandardScaler().fit(numbers)
    # A number that hardly varies here would otherwise swamp the rest when it does.
    scale = np.maximum(scaler.scale_, np.median(scaler.scale_) / 10) * np.sqrt(numbers.shape[1])
    weights = model.fit(((numbers - scaler.mean_) / scale).astype(np.float32), labels).coef_[0] / scale
    return Line(weights, float(model.intercept_[0] - weights @ scaler.mean_))


def held_out(tables: Iterable[Any], labels: Mask, folds: Sequence[Fold], used: Mask | None = None) -> Floats:
    """A view's log-odds for each item, from a fit that did not see it. It has a table for each fold."""
    odds = np.zeros(len(labels))
    for numbers, (learnt, tested) in zip(tables, folds, strict=False):
        rows = learnt if used is None else learnt & used
        odds[tested] = fit_view(numbers[rows], labels[rows]).odds(numbers[tested])
    return odds


def weigh_views(odds: Floats, labels: Mask) -> Line:
    """A view that points the wrong way does so by chance, and gets no weight."""
    weights, free = np.zeros(odds.shape[1]), list(range(odds.shape[1]))
    while free and len(set(labels)) > 1:
        model = LogisticRegression().fit(odds[:, free], labels)
        if model.coef_.min() > 0:
            weights[free] = model.coef_[0]
            return Line(weights, float(model.intercept_[0]))
        del free[model.coef_.argmin()]
    return Line(weights, float(np.log((labels.sum() + 0.5) / ((~labels).sum() + 0.5))))


def held_out_odds(odds: Mapping[str, Floats], labels: Mask, folds: Sequence[Fold]) -> Floats:
    table, found = np.stack(list(odds.values()), 1), np.zeros(len(labels))
    for learnt, tested in folds:
        found[tested] = weigh_views(table[learnt], labels[learnt]).odds(table[tested])
    return found


def tempering(odds: Floats, labels: Mask) -> float:
    """The factor that keeps a judge from being surer than its held-out answers bear out. The targets are Platt's."""
    targets = np.where(labels, 1 - 1 / (labels.sum() + 2), 1 / ((~labels).sum() + 2))

    def loss(factor: float) -> float:
        return float((np.logaddexp(0, factor * odds) - targets * factor * odds).sum())

    return float(minimize_scalar(loss, bounds=(0.1, 1)).x)


def held_out_chances(odds: Mapping[str, Floats], labels: Mask, folds: Sequence[Fold]) -> Floats:
    found = held_out_odds(odds, labels, folds)
    chances: Floats = chance_from(found * tempering(found, labels), len(labels))
    return chances


def losses(chances: Floats, labels: Mask) -> Floats:
    return -np.log(np.where(labels, chances, 1 - chances))


def clearly_better(chances: Floats, than: Floats, labels: Mask, groups: Groups) -> bool:
    """Whether the log loss is lower by more than its standard error."""
    gains = np.bincount(groups, losses(than, labels) - losses(chances, labels))
    return bool(gains.mean() > gains.std(ddof=1) / np.sqrt(len(gains)))
