"""Learning how to combine votes: a logistic regression, without the judges that add nothing."""

from collections.abc import Collection

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from tiergate_console.calibration.samples import Floats, Samples
from tiergate_models.scoring.pairs import TIE
from tiergate_models.suite import Level

PLACES = 4
LEAST_OF_A_LABEL = 3


def _regression(samples: Samples, judges: Collection[str], rows: Samples) -> tuple[Level, float]:
    """The fit, and its AIC."""
    used = [n for n, (judge, _) in enumerate(samples.columns) if judge in judges]
    scores, labels = rows.scores[:, used], rows.labels
    rate = (labels.sum() + 0.5) / (len(labels) + 1)
    weights, intercept = np.zeros(len(used)), float(np.log(rate / (1 - rate)))
    # Scaled, so that the penalty spares a judge whose scores bunch together.
    centre, spread = (scores.mean(axis=0), np.maximum(scores.std(axis=0), 1e-3)) if used else (weights, weights)
    if samples.pairwise:  # Which answer is called `output` must not count, so even votes give even odds.
        centre, intercept = np.full(len(used), TIE), 0.0
    free = list(range(len(used)))
    while free:
        model = LogisticRegression(solver="newton-cholesky", fit_intercept=not samples.pairwise)
        model.fit(((scores - centre) / spread)[:, free], labels)
        if model.coef_.min() >= 0:
            weights[free] = model.coef_[0] / spread[free]
            intercept = float(np.sum(model.intercept_) - weights @ centre)
            break
        # A higher score must never count against an item, so the most contrary column is held at zero.
        del free[model.coef_.argmin()]
    if samples.pairwise:  # A tie must fall just short of a pass, however the weights are rounded.
        intercept -= (len(used) + 1) * 10**-PLACES
    logits = intercept + scores @ weights
    deviance = 2 * np.logaddexp(0, np.where(labels, -logits, logits)).sum()
    by_judge: dict[str, dict[str, float]] = {}
    for n, weight in zip(used, weights, strict=True):
        judge, dimension = samples.columns[n]
        by_judge.setdefault(judge, {})[dimension] = round(float(weight), PLACES)
    return Level(intercept=round(intercept, PLACES), weights=by_judge), float(deviance + 2 * len(used))


def combine(samples: Samples, judges: Collection[str]) -> Level:
    """Judges are dropped one at a time, for as long as the fit is no worse for it by AIC."""
    voted = ~np.isnan(samples.scores)
    judged = max(int((~samples.stopped).sum()), 1)
    # Drop judges that voted on under half of the items, since the fit uses only items that every judge voted on.
    kept = [
        judge
        for judge in judges
        if voted[:, [own == judge for own, _ in samples.columns]].all(axis=1).sum() >= judged / 2
    ]
    rows = samples.where(voted[:, [judge in kept for judge, _ in samples.columns]].all(axis=1) & ~samples.stopped)
    if rows.of_rarer_label < LEAST_OF_A_LABEL:
        kept = []
    level, aic = _regression(samples, kept, rows)
    while kept:
        without = {judge: _regression(samples, set(kept) - {judge}, rows) for judge in kept}
        least = min(kept, key=lambda judge: without[judge][1])
        if without[least][1] > aic:
            break
        level, aic = without[least]
        kept.remove(least)
    return level


def probabilities(level: Level, samples: Samples) -> Floats:
    """As `scoring.calibrated.probability`, for all items at once. NaN where a weighed vote is missing."""
    used = [n for n, (judge, _) in enumerate(samples.columns) if judge in level.weights]
    weights = np.array([level.weights[judge][name] for judge, name in samples.columns if judge in level.weights])
    chances: Floats = np.round(expit(level.intercept + samples.scores[:, used] @ weights), 9)
    return chances
