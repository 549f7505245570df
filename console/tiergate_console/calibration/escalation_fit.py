"""Fitting a panel to its escalation judge, so that the whole cascade gives that judge's answer often enough.

An escalated item gets that judge's answer by definition. So the cascade can only err where the panel decides alone,
and errs no less as its threshold is lowered. So thresholds are tested from strict to lax, up to the first failure.
"""

import numpy as np

from tiergate_console.calibration.bounds import design_effect, likeness_within_groups, lower_bound
from tiergate_console.calibration.promise import Evidence, Fit, calls, decisions, split, tells_apart
from tiergate_console.calibration.regression import combine
from tiergate_console.calibration.samples import Samples
from tiergate_models.suite import Level

STEPS = 100


def _thresholds(level: Level, fit: Samples) -> list[float]:
    """The thresholds to test, strictest first. They are chosen without looking at the test items."""
    sureness = calls(level, fit).sureness
    steps = np.quantile(sureness[(sureness > 0) & ~fit.stopped], np.linspace(0.95, 0, STEPS), method="lower")
    return sorted({*map(float, np.floor(steps * 1e4) / 1e4), 0.5}, reverse=True)


def follow_senior(samples: Samples, target: float | None, risk: float) -> Fit:
    """Without a target, nothing is certified."""
    chosen = split(samples)
    fit, test = samples.where(chosen), samples.where(~chosen)
    level = combine(fit, list(dict.fromkeys(judge for judge, _ in samples.columns if judge != samples.senior)))
    baseline = float(max(samples.labels.mean(), 1 - samples.labels.mean()))
    useful, strongest, kept = tells_apart(level, test), None, level
    likeness = likeness_within_groups(calls(level, test).passes == test.labels, test.groups)
    for threshold in _thresholds(level, fit) if useful else ():
        tried = level.model_copy(update={"threshold": threshold})
        agreed = decisions(tried, None, test).passes == test.labels
        count, rate = len(test) / design_effect(agreed, test.groups, likeness), float(agreed.mean())
        evidence = Evidence(rate, count, lower_bound(rate * count, count, risk))
        strongest = strongest or evidence
        # The bound must also reach the baseline, which a panel could get by always giving the commoner answer.
        if not target or evidence.bound < max(target, baseline):
            break
        kept = tried
    return Fit(kept, None, fit, test, baseline, useful, strongest, risk)
