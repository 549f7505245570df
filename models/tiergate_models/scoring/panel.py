"""How a panel's votes become a score, and when they are doubted."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from tiergate_models.scoring.calibrated import Scores, as_fitted, centred, decides, probability, staleness
from tiergate_models.scoring.numbers import below, mean, rounded, total, weighted_mean
from tiergate_models.scoring.pairs import discord
from tiergate_models.scoring.tiers import broken_floors, errored, scored
from tiergate_models.scoring.votes import all_votes, persuasion
from tiergate_models.suite import Calibration, Level, PanelTier, groups_of
from tiergate_models.verdict import CheckResult, Escalation, TierResult, Vote

ASSERTION_CAP = 0.25
REVIEW_BELOW = 0.7


class Trigger(StrEnum):
    NO_QUORUM = "no_quorum"
    LOW_CONFIDENCE = "low_confidence"
    DISAGREEMENT = "disagreement"
    BORDERLINE = "borderline"


@dataclass(frozen=True)
class PanelScore:
    score: float
    dimensions: dict[str, float]
    confidence: float
    widest_gap: float


def confidence_level(confidence: float) -> str:
    return "low" if below(confidence, REVIEW_BELOW) else "moderate" if below(confidence, 0.9) else "high"


def _caps(assertions: Sequence[CheckResult]) -> Callable[[str], float]:
    """For a dimension, the most that it can score. An assertion without one caps them all."""
    failed = {check.dimension for check in assertions if check.passed is False}
    return lambda dimension: ASSERTION_CAP if None in failed or failed & groups_of(dimension) else 1.0


def capped_scores(votes: Sequence[Vote], assertions: Sequence[CheckResult]) -> Scores:
    """The usable votes, as a calibrated panel reads them."""
    usable, cap = (vote for vote in votes if vote.error is None), _caps(assertions)
    return {v.judge: {name: min(score, cap(name)) for name, score in v.scores.items()} for v in usable}


def weigh(tier: PanelTier, votes: Sequence[Vote], assertions: Sequence[CheckResult]) -> PanelScore | None:
    """What these votes add up to, or None without a quorum."""
    usable = [(vote.scores, vote.confidence) for vote in votes if vote.error is None and vote.confidence]
    cast = {name: [(scores[name], sure) for scores, sure in usable if name in scores] for name in tier.dimensions}
    if len(usable) * 2 <= len(votes) or not all(cast.values()):
        return None
    cap = _caps(assertions)
    dimensions = {name: min(weighted_mean(pairs), cap(name)) for name, pairs in cast.items()}
    # A floor decides the tier alone, so doubt about one is not averaged away. One that is surely broken is enough.
    on_floor = {name: mean(sure for _, sure in cast[name]) for name in tier.floors}
    if broken := broken_floors(tier, dimensions):
        confidence = max(on_floor[name] for name in broken)
    else:
        confidence = min([mean(sure for _, sure in usable), *on_floor.values()])
    # Where only floors apply to an item, no dimension has weight.
    weights = tier.weights if any(tier.weights.values()) else dict.fromkeys(tier.weights, 1.0)
    return PanelScore(
        score=weighted_mean((dimensions[name], weight) for name, weight in weights.items()),
        dimensions=dimensions,
        confidence=confidence,
        widest_gap=max(max(pairs)[0] - min(pairs)[0] for pairs in cast.values()),
    )


def _borderline(tier: PanelTier, panel: PanelScore, margin: float) -> bool:
    """Near the threshold or a floor, unless another floor is missed by so much that neither matters."""
    over_floors = [panel.dimensions[name] - floor for name, floor in tier.floors.items()]
    if any(below(over, -margin) for over in over_floors):
        return False
    return any(below(abs(over), margin) for over in (panel.score - tier.pass_threshold, *over_floors))


def escalation_trigger(tier: PanelTier, votes: Sequence[Vote], assertions: Sequence[CheckResult]) -> Trigger | None:
    """The first reason to doubt the panel, if there is one and somebody to turn to."""
    if (policy := tier.escalation) is None:
        return None
    if (panel := weigh(tier, votes, assertions)) is None:
        return Trigger.NO_QUORUM
    if fitted := tier.calibration:
        sure = decides(fitted.panel, probability(fitted.panel, capped_scores(votes, assertions)))
        if fitted.against_escalation:
            return None if sure and as_fitted(fitted, votes) else Trigger.LOW_CONFIDENCE
        return None if sure or fitted.escalated is None else Trigger.LOW_CONFIDENCE
    if below(panel.confidence, policy.min_confidence):
        return Trigger.LOW_CONFIDENCE
    if below(policy.max_disagreement, panel.widest_gap) or (policy.max_disagreement < 1 and discord(votes)):
        return Trigger.DISAGREEMENT
    if _borderline(tier, panel, policy.borderline):
        return Trigger.BORDERLINE
    return None


def _entry_scores(votes: Sequence[Vote]) -> dict[str, list[float]]:
    """Each entry's mean score, weighted by confidence. A judge with another number of entries is left out."""
    cast: dict[str, list[list[tuple[float, float]]]] = defaultdict(list)
    for vote in votes:
        for name, scores in vote.entry_scores.items():
            if not cast[name] or len(scores) == len(cast[name][0]):
                cast[name].append([(score, vote.confidence or 0) for score in scores])
    return {name: [weighted_mean(pairs) for pairs in zip(*lists, strict=True)] for name, lists in cast.items()}


def level_that_scores(
    fitted: Calibration, votes: Sequence[Vote], assertions: Sequence[CheckResult], *, escalated: bool
) -> Level | None:
    """The escalated level if it applies, or else the panel's. A level is used only if it has every vote it weighs."""
    levels = [fitted.escalated, fitted.panel] if escalated and fitted.escalated else [fitted.panel]
    return next((each for each in levels if probability(each, capped_scores(votes, assertions)) is not None), None)


def _as_calibrated(
    fitted: Calibration, votes: Sequence[Vote], assertions: Sequence[CheckResult], *, escalated: bool
) -> tuple[float | None, bool]:
    """The chance that a person would pass the item, if the votes for it are there, and whether it needs review."""
    if (level := level_that_scores(fitted, votes, assertions, escalated=escalated)) is None:
        return None, True
    chance = probability(level, capped_scores(votes, assertions))
    in_turn = escalated == (level is fitted.escalated)  # The panel's level does not decide what was escalated.
    return chance, not (in_turn and decides(level, chance) and as_fitted(fitted, votes))


def cap_note(tier: PanelTier, votes: Sequence[Vote], assertions: Sequence[CheckResult]) -> str | None:
    """Which scores a failed assertion has lowered, since the votes alone would not explain them."""
    if not any(check.passed is False for check in assertions):
        return None
    cap, given = _caps(assertions), weigh(tier, votes, [])
    lowered = {name: score for name, score in (given.dimensions if given else {}).items() if below(cap(name), score)}
    if not lowered:
        return None
    failed = next(
        check
        for check in assertions
        if check.passed is False and any(check.dimension in (None, *groups_of(name)) for name in lowered)
    )
    scores = ", ".join(f"{name} from {score:.3g}" for name, score in lowered.items())
    cause = f" ({failed.message})" if failed.message else ""
    return f'the assertion "{failed.id}" failed{cause}, which caps {scores} to {ASSERTION_CAP:g}'


def score_panel(
    tier: PanelTier, votes: list[Vote], assertions: list[CheckResult], escalation: Escalation | None
) -> TierResult:
    cast = all_votes(votes, escalation)
    cost = total([tier.cost, *(vote.cost for vote in cast)])
    details: dict[str, Any] = {"votes": votes, "checks": assertions, "escalation": escalation, "cost": cost}

    senior = weigh(tier, [escalation.vote], assertions) if escalation else None
    panel = senior or weigh(tier, votes, assertions)
    if panel is None:
        errors = "; ".join(f'judge "{vote.judge}": {vote.error}' for vote in cast if vote.error)
        return errored(tier, f"no quorum: {errors}", **details)
    score, confidence = panel.score, panel.confidence
    needs_review = (escalation is not None and senior is None) or below(confidence, REVIEW_BELOW)
    fitted = tier.calibration
    if fitted and fitted.escalation_passes_from is not None and senior:
        score = centred(score, fitted.escalation_passes_from)
        needs_review |= not as_fitted(fitted, cast[-1:])
    elif fitted:
        chance, needs_review = _as_calibrated(fitted, cast, assertions, escalated=senior is not None)
        if chance is not None:
            score, confidence = chance, rounded(max(chance, 1 - chance))
    details |= {"dimensions": panel.dimensions, "confidence": confidence, "needs_review": needs_review}
    counted = [escalation.vote] if escalation and senior else votes
    notes = [cap_note(tier, counted, assertions), staleness(fitted, cast) if fitted else None]
    message = "; ".join(filter(None, notes)) or None
    result = scored(tier, score, entry_scores=_entry_scores(counted), message=message, **details)
    # A tier that is not required adds its score to the job's even when it fails.
    if (why := persuasion(cast)) and (result.status == "passed" or not tier.required):
        result.needs_review, result.message = True, "; ".join(filter(None, [result.message, why]))
    return result
