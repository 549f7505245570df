"""Choosing the thresholds at which the panel, and then the escalation judge, decide alone.

Weights are fitted on one part of the items. On the rest, thresholds are tested in an order fixed beforehand, and the
last one before the first failure is kept, so that no correction is needed for trying many.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.stats import mannwhitneyu

from tiergate_console.calibration.bounds import design_effect, likeness_within_groups, lower_bound
from tiergate_console.calibration.regression import combine, probabilities
from tiergate_console.calibration.samples import Floats, Mask, Samples
from tiergate_models.suite import Level

FIT_SHARE = 0.3
SEED = 0
STEPS = 40
# The p-value below which the judges count as telling good items from bad.
BETTER_THAN_CHANCE = 0.005


def split(samples: Samples, share: float = FIT_SHARE, seed: int = SEED) -> Mask:
    """A mask that picks about this share of the items, and never splits a group."""
    order = np.random.default_rng(seed).permutation(np.unique(samples.groups))
    sizes = np.bincount(samples.groups)[order]
    return np.isin(samples.groups, order[np.cumsum(sizes) - sizes / 2 <= share * len(samples)])


class Calls(NamedTuple):
    """One level's prediction for each item."""

    chance: Floats
    passes: Mask
    sureness: Floats
    """The probability of the likelier outcome, or 0 where the level lacks the votes to predict."""

    def at(self, threshold: float | None) -> Mask:
        return self.sureness >= (threshold or 2)


def calls(level: Level, samples: Samples) -> Calls:
    chance = np.where(samples.stopped, 0.0, probabilities(level, samples))
    sureness = np.nan_to_num(np.round(np.maximum(chance, 1 - chance), 9))
    if samples.senior not in level.weights:
        sureness[~samples.quorate & ~samples.stopped] = 0
    floored = samples.floored_by_senior if samples.senior in level.weights else samples.floored
    failed = samples.overruled if floored is None else samples.overruled | floored
    return Calls(chance, (chance >= 0.5) & ~failed, sureness)


class Decisions(NamedTuple):
    """What a calibrated suite does with each item."""

    passes: Mask
    decided: Mask
    escalated: Mask
    chance: Floats


def decisions(panel: Level, senior: Level | None, samples: Samples) -> Decisions:
    first = calls(panel, samples)
    decided = first.at(panel.threshold)
    if samples.labelled_by_senior:  # The labels are the escalation judge's answers, so escalated items match.
        asked = ~decided & ~samples.stopped
        return Decisions(np.where(asked, samples.labels, first.passes), np.ones_like(asked), asked, first.chance)
    if senior is None:
        return Decisions(first.passes, decided, np.zeros(len(samples), dtype=bool), first.chance)
    second, escalated = calls(senior, samples), ~decided & ~samples.stopped
    heard = escalated & (second.sureness > 0)
    passes, chance = np.where(heard, second.passes, first.passes), np.where(heard, second.chance, first.chance)
    return Decisions(passes, decided | (escalated & second.at(senior.threshold)), escalated, chance)


def tells_apart(level: Level, test: Samples) -> bool:
    """Whether the level ranks good items above bad ones. A group's good items count once, as do its bad ones."""
    chance = calls(level, test).chance
    seen = ~np.isnan(chance) & ~test.stopped
    sides = []
    for rows in (seen & test.labels, seen & ~test.labels):
        sizes = np.bincount(test.groups[rows])
        sides.append(np.bincount(test.groups[rows], chance[rows])[sizes > 0] / sizes[sizes > 0])
    if not level.weights or not all(map(len, sides)):
        return False
    return bool(mannwhitneyu(*sides, alternative="greater").pvalue < BETTER_THAN_CHANCE)


class Evidence(NamedTuple):
    """What the test items show at one threshold."""

    agreement: float
    effective_items: float
    bound: float


@dataclass(frozen=True)
class Fit:
    panel: Level
    senior: Level | None
    fitted_on: Samples
    test: Samples
    baseline: float
    """The agreement of always giving the commoner label."""
    better_than_chance: bool
    strongest: Evidence | None
    """The evidence at the first threshold tested, which is where the most could be promised."""
    level_risk: float

    @property
    def certified(self) -> bool:
        return any(level and level.threshold is not None for level in (self.panel, self.senior))


def _order(word: Calls, labels: Mask, open_: Mask, growth: float, bar: float, risk: float) -> list[float]:
    """Thresholds to test, from the fitted items alone: first the one that should test best, then each laxer one."""
    sureness = word.sureness[open_ & (word.sureness > 0)]
    if not len(sureness):
        return []
    steps = np.floor(np.quantile(sureness, np.linspace(0.95, 0, STEPS), method="lower") * 1e4) / 1e4
    thresholds = sorted({*map(float, steps), 0.5}, reverse=True)

    def expected_bound(threshold: float) -> float:
        chosen = open_ & word.at(threshold)
        # Average the observed agreement with the regression's estimate, since a few items alone are noisy.
        agreed = ((word.passes == labels)[chosen].sum() + word.sureness[chosen].sum()) / 2
        return lower_bound(agreed * growth, chosen.sum() * growth, risk)

    expected = [expected_bound(threshold) for threshold in thresholds]
    # Start at the laxest threshold that is nearly best: it covers more items, so bad luck is less likely to fail it.
    slack = max(max(expected) - bar, 0) / 4
    return thresholds[max(n for n, bound in enumerate(expected) if bound >= max(expected) - slack) :]


def _threshold(
    level: Level, earlier: Level | None, fit: Samples, test: Samples, bar: float, risk: float
) -> tuple[float | None, Evidence | None]:
    """The laxest threshold that meets `bar` on all decided items, `earlier`'s too; and the first test's evidence."""

    def still_open(samples: Samples) -> Mask:
        return (
            ~(calls(earlier, samples).at(earlier.threshold) | samples.stopped)
            if earlier
            else np.ones(len(samples), dtype=bool)
        )

    word, open_ = calls(level, test), still_open(test)
    before = calls(earlier, test) if earlier else word
    settled = before.at(earlier.threshold) if earlier else ~open_
    agreed = np.where(settled, before.passes, word.passes) == test.labels
    likeness = likeness_within_groups(agreed, test.groups)
    kept = first = None
    for threshold in _order(calls(level, fit), fit.labels, still_open(fit), len(test) / len(fit), bar, risk):
        chosen = settled | (open_ & word.at(threshold))
        count = chosen.sum() / design_effect(agreed[chosen], test.groups[chosen], likeness)
        rate = float(agreed[chosen].mean()) if count else 0.0
        evidence = Evidence(rate, float(count), lower_bound(rate * count, count, risk))
        first = first or evidence
        if evidence.bound < bar:
            break
        kept = threshold
    return kept, first


def calibrate(samples: Samples, target: float | None, risk: float) -> Fit:
    """Without a target, nothing is certified."""
    chosen = split(samples)
    fit, test = samples.where(chosen), samples.where(~chosen)
    judges = list(dict.fromkeys(judge for judge, _ in samples.columns))
    levels = [combine(fit, [judge for judge in judges if judge != samples.senior])]
    if samples.senior and samples.senior in (senior := combine(fit, judges)).weights:
        levels.append(senior)
    baseline = float(max(samples.labels.mean(), 1 - samples.labels.mean()))
    bar, level_risk, found, useful = max(target or 0, baseline), risk / len(levels), [], False
    for n, level in enumerate(levels):
        if tells_apart(level, test):
            threshold, evidence = _threshold(
                level, levels[0] if n else None, fit, test, bar if target else 2, level_risk
            )
            levels[n], useful = level.model_copy(update={"threshold": threshold}), True
            found += [evidence] if evidence else []
    # Certify nothing if, on the decided items, always giving the commoner label would agree as often.
    made = decisions(levels[0], levels[1] if levels[1:] else None, test)
    labels = test.labels[made.decided]
    if len(labels) and (made.passes[made.decided] == labels).sum() <= max(labels.sum(), (~labels).sum()):
        levels, useful = [level.model_copy(update={"threshold": None}) for level in levels], False
    strongest = max(found, key=lambda evidence: evidence.bound, default=None)
    return Fit(levels[0], levels[1] if levels[1:] else None, fit, test, baseline, useful, strongest, level_risk)


def labels_needed(fit: Fit, total: int, target: float, agreement: float) -> int | None:
    """Roughly how many labels the target needs, if the agreement stays at this rate. None if no number would do."""
    assert fit.strongest is not None
    for growth in np.geomspace(1.1, 10_000, 100):
        count = fit.strongest.effective_items * growth
        if lower_bound(agreement * count, count, fit.level_risk) >= max(target, fit.baseline):
            return int(float(f"{total * growth:.2g}"))
    return None
