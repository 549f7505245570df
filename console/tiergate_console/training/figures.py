"""How good a judge is, from the chances that it gave to items that it had not seen."""

import math

from scipy.stats import mannwhitneyu

from tiergate_console.calibration.bounds import Groups, design_effect, likeness_within_groups
from tiergate_console.calibration.promise import BETTER_THAN_CHANCE
from tiergate_console.calibration.samples import Floats, Mask
from tiergate_console.training.examples import Examples
from tiergate_models.api.trained import Figure, Figures
from tiergate_models.scoring.intervals import share


def _share(right: Mask, groups: Groups) -> Figure:
    found = share(int(right.sum()), len(right), design_effect(right, groups, likeness_within_groups(right, groups)))
    assert found
    return Figure(**{name: round(value, 4) for name, value in found._asdict().items()})


def figures_of(chances: Floats, examples: Examples) -> Figures:
    rows = examples.distinct
    chances, labels, groups = chances[rows], examples.labels[rows], examples.groups[rows]
    right = (chances >= 0.5) == labels
    good, bad = _share(right[labels], groups[labels]), _share(right[~labels], groups[~labels])
    mean = (good.value + bad.value) / 2
    # The two intervals are combined by the method of variance estimates recovery.
    low = mean - math.hypot(good.value - good.low, bad.value - bad.low) / 2
    high = mean + math.hypot(good.high - good.value, bad.high - bad.value) / 2
    return Figures(
        accuracy=_share(right, groups),
        balanced_accuracy=Figure(value=round(mean, 4), low=round(low, 4), high=round(high, 4)),
        good_passed=good,
        bad_failed=bad,
        baseline=round(float(max(labels.mean(), 1 - labels.mean())), 4),
    )


def beats_the_baseline(figures: Figures, chances: Floats, examples: Examples) -> bool:
    """Always giving the commoner label has a balanced accuracy of a half."""
    chances, labels = chances[examples.distinct], examples.labels[examples.distinct]
    ranked = mannwhitneyu(chances[labels], chances[~labels], alternative="greater").pvalue < BETTER_THAN_CHANCE
    return bool(ranked) and figures.accuracy.value > figures.baseline and figures.balanced_accuracy.low > 0.5
