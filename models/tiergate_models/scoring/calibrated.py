"""A calibrated panel: from votes to the probability that a person, or the escalation judge, would pass the item."""

import hashlib
import json
import math
from collections.abc import Mapping, Sequence

from tiergate_models.scoring.numbers import PLACES, below, rounded
from tiergate_models.suite import Calibration, Level, PanelTier, Suite
from tiergate_models.verdict import Vote

Scores = Mapping[str, Mapping[str, float]]
"""By judge, then by dimension."""

# Left out of the setup hash: the model is checked on each vote instead, and costs do not affect the fit.
_NOT_FITTED = {"model", "fallback", "cost", "cost_per_token"}


def setup_hash(suite: Suite, tier: PanelTier) -> str:
    """A hash of everything that shapes the panel's votes, and of the suite's other tiers."""
    setup = [
        {
            name: suite.rubrics[name].model_dump(exclude_defaults=True)
            for name in tier.dimensions
            if name in suite.rubrics
        },
        [judge.model_dump(exclude_defaults=True, exclude=_NOT_FITTED) for judge in tier.all_judges],
        [check.model_dump(exclude_defaults=True) for check in tier.assertions],
        sorted(tier.dimensions),
        suite.critique if tier.escalation and tier.escalation.judge.model else None,
        [
            other.model_dump(exclude_defaults=True, exclude={"cost", "timeout"})
            for other in suite.tiers
            if other.name != tier.name
        ],
        *([tier.floors] if tier.floors else []),
    ]
    return f"sha256:{hashlib.sha256(json.dumps(setup, sort_keys=True).encode()).hexdigest()[:16]}"


def source_of(vote: Vote) -> str | None:
    """What identifies the model or the code behind a vote."""
    digest = vote.digest or vote.source_hash
    return f"sha256:{digest.removeprefix('sha256:')}" if digest else vote.model


def probability(level: Level, scores: Scores) -> float | None:
    """The probability of a pass, or None if a score that the level weighs is missing."""
    if not all(weights.keys() <= scores.get(judge, {}).keys() for judge, weights in level.weights.items()):
        return None
    terms = (
        weight * scores[judge][name] for judge, weights in level.weights.items() for name, weight in weights.items()
    )
    return rounded(0.5 + 0.5 * math.tanh((level.intercept + math.fsum(terms)) / 2))


def decides(level: Level, chance: float | None) -> bool:
    return chance is not None and level.threshold is not None and not below(max(chance, 1 - chance), level.threshold)


def centred(score: float, threshold: float) -> float:
    """Rescale the score so that `threshold` maps to 0.5, which is where a calibrated panel passes."""
    if below(score, threshold):
        return min(score / threshold / 2, 0.5 - 10**-PLACES)
    return 1 - (1 - score) / (1 - threshold) / 2 if threshold < 1 else 1.0


def _changed(calibration: Calibration, vote: Vote) -> bool:
    return calibration.sources.get(vote.judge) not in (None, source_of(vote))


def staleness(calibration: Calibration, votes: Sequence[Vote]) -> str | None:
    """Says so if the suite needs calibrating again."""
    names = [f'"{vote.judge}"' for vote in votes if not (vote.error or vote.fallback) and _changed(calibration, vote)]
    if not names:
        return None
    judges = ", ".join(names)
    return f"the model or code of judge {judges} has changed since the suite was fitted; run `tiergate calibrate` again"


def as_fitted(calibration: Calibration, votes: Sequence[Vote]) -> bool:
    """Whether the votes come from the models, and the code, that the panel was fitted on."""
    usable = (vote for vote in votes if vote.error is None)
    return not any(vote.fallback or _changed(calibration, vote) for vote in usable)


def lapse(calibration: Calibration, votes: Sequence[Vote]) -> str | None:
    """Why the calibration does not hold for these votes, if it does not."""
    if absent := next((vote for vote in votes if vote.error or vote.fallback), None):
        return f'the suite was fitted on the own vote of judge "{absent.judge}", which is missing'
    levels = [level for level in (calibration.panel, calibration.escalated) if level]
    unpromised = not calibration.against_escalation and all(level.threshold is None for level in levels)
    return staleness(calibration, votes) or ("its calibration could promise nothing" if unpromised else None)
