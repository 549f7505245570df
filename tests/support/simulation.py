"""Simulated judges. Each item has a hidden quality, of which people and judges see a noisy version."""

import numpy as np
from scipy.special import expit
from scipy.stats import norm

from tiergate_console.calibration.promise import calibrate, decisions
from tiergate_console.calibration.samples import Samples

# Each judge's sensitivity to the quality. The senior comes last.
WORLDS = {
    "good judges": {"judges": [2.5, 1.5], "senior": 5},
    "near the target": {"judges": [1.0]},
    "two levels near the target": {"judges": [0.9], "senior": 1.2},
    "worse than chance": {"judges": [2.0, -1.0, 0], "senior": 3},
    "grouped items": {"judges": [1.6], "senior": 3, "group": 6},
}


def simulate(rng, count, judges, senior=None, group=1, bad=0.5):
    groups = np.arange(count) // group

    def noise():
        """Mostly shared within a group, so that a judge tends to be wrong about all of it."""
        return np.sqrt(0.8) * rng.normal(size=groups[-1] + 1)[groups] + np.sqrt(0.2) * rng.normal(size=count)

    quality, senses = noise(), [*judges, *([senior] if senior else [])]
    # The shift makes every judge harsh, as small models are.
    scores = np.column_stack([expit(sense * quality + noise() - 1.5) for sense in senses])
    names = [*(f"judge{n}" for n in range(len(judges))), "senior"][: len(senses)]
    never = np.zeros(count, dtype=bool)
    return Samples(
        [(name, "sound") for name in names],
        "senior" if senior else None,
        scores,
        quality > norm.ppf(bad),
        groups,
        never,
        never,
    )


def trials(count, items, target, risk=0.1, **world):
    """For each seeded trial: the true agreement of what is decided (None if nothing is), and the share decided."""
    everyone = simulate(np.random.default_rng(10**6), 60_000, **world)
    for seed in range(count):
        fit = calibrate(simulate(np.random.default_rng(seed), items, **world), target, risk)
        made = decisions(fit.panel, fit.senior, everyone)
        agreement = (made.passes == everyone.labels)[made.decided].mean() if made.decided.any() else None
        yield agreement, made.decided.mean()
