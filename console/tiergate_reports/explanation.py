"""Why a job got its verdict, in sentences with the numbers that decided it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tiergate_models.scoring.calibrated import decides, probability, staleness
from tiergate_models.scoring.numbers import below, beside
from tiergate_models.scoring.pairs import discord
from tiergate_models.scoring.panel import (
    REVIEW_BELOW,
    PanelScore,
    Trigger,
    cap_note,
    capped_scores,
    level_that_scores,
    weigh,
)
from tiergate_models.scoring.votes import all_votes
from tiergate_models.suite import Calibration, PanelTier, Suite, Tier
from tiergate_models.verdict import Finding, TierResult, Verdict, Vote


class TierAccount(NamedTuple):
    tier: Tier
    """A panel has only the dimensions that its judges scored."""
    result: TierResult
    votes: list[Vote]
    notes: list[str]


class Account(NamedTuple):
    why: str | None
    doubts: list[str]
    """Why it needs review."""
    tiers: list[TierAccount]

    @property
    def findings(self) -> list[Finding]:
        return [finding for tier in self.tiers for vote in tier.result.votes for finding in vote.findings]


def _senior_voted(result: TierResult) -> bool:
    return result.escalation is not None and not result.escalation.vote.error


def _fitted_chance(tier: Tier, result: TierResult) -> str | None:
    """What the tier's score means, if it is a probability."""
    if not (isinstance(tier, PanelTier) and (fitted := tier.calibration) and result.votes and result.score is not None):
        return None
    votes, escalated = all_votes(result.votes, result.escalation), _senior_voted(result)
    if (escalated and fitted.against_escalation) or not level_that_scores(
        fitted, votes, result.checks, escalated=escalated
    ):
        return None
    who = "the escalation judge" if fitted.against_escalation else "a person"
    return f"a fitted probability of {beside(result.score, tier.pass_threshold)} that {who} would pass it"


def _standing(tier: Tier, result: TierResult) -> str:
    if result.score is None or below(result.score, tier.pass_threshold) != (result.status == "failed"):
        said = f'"{tier.name}" {"could not be evaluated" if result.status == "error" else result.status}'
    else:
        chance = _fitted_chance(tier, result)
        scored = f"gives {chance}," if chance else f"scored {beside(result.score, tier.pass_threshold)}"
        said = f'"{tier.name}" {scored} and needs {tier.pass_threshold:g}'
    return said + " (it is not required)" * (result.status != "passed" and not tier.required)


def why(suite: Suite, verdict: Verdict) -> str:
    ran = [
        (tier, result) for tier, result in zip(suite.tiers, verdict.tiers, strict=False) if result.status != "skipped"
    ]
    if verdict.outcome == "inconclusive":
        return f"It is inconclusive, because {verdict.reason}."
    if suite.only_collects:
        return "Its votes were collected for a calibration, so its outcome says nothing of the item."
    if verdict.outcome == "pass":
        said = [_standing(tier, result) for tier, result in ran]
        if suite.pass_threshold is not None and verdict.score is not None:
            score = beside(verdict.score, suite.pass_threshold)
            said.append(f"the overall score is {score} and needs {suite.pass_threshold:g}")
        return f"It passed: {'; '.join(said)}."
    if verdict.failed_at is None:
        return f"It failed, because {verdict.reason}: {'; '.join(_standing(*each) for each in ran)}."
    tier, result = ran[-1]
    notes = [note for note in (result.message, _cap(tier, result)) if note]
    if result.score is not None and below(result.score, tier.pass_threshold):
        return f"It failed: {'; '.join([f'tier {_standing(tier, result)}', *notes]).rstrip('.')}."
    critical = any(check.passed is False and check.severity == "critical" for check in result.checks)
    cause = ", on a critical check" * (critical and not result.votes)
    return f'It failed in tier "{tier.name}"{cause}: {"; ".join(notes).rstrip(".")}.'


def _as_voted(tier: PanelTier, result: TierResult) -> PanelTier:
    """Without the dimensions that did not apply to the item."""
    voted = {name for vote in all_votes(result.votes, result.escalation) for name in vote.scores}
    return tier if voted >= tier.dimensions.keys() else tier.with_dimensions(voted)


def _cap(tier: Tier, result: TierResult) -> str | None:
    if not (isinstance(tier, PanelTier) and result.dimensions):
        return None
    counted = all_votes([], result.escalation) if _senior_voted(result) else result.votes
    note = cap_note(_as_voted(tier, result), counted, result.checks)
    return None if note is None or note in (result.message or "") else note


def _unsure_as_fitted(fitted: Calibration, result: TierResult) -> str:
    chance = probability(fitted.panel, capped_scores(result.votes, result.checks))
    if chance is None:
        return "a vote that the fitted suite weighs is missing"
    if (limit := fitted.panel.threshold) is None:
        return "the fitted suite lets the panel decide no item alone"
    if decides(fitted.panel, chance):
        return "a vote came from another model than the one that was fitted"
    return f"the panel was {beside(max(chance, 1 - chance), limit)} sure, and decides alone only from {limit:.3g}"


def _nearest_limit(tier: PanelTier, panel: PanelScore) -> str:
    near = [(panel.score, tier.pass_threshold, "the score", "the threshold")]
    near += [(panel.dimensions[name], floor, name, "its floor") for name, floor in tier.floors.items()]
    value, limit, what, which = min(near, key=lambda each: abs(each[0] - each[1]))
    return f"{what} was close to {which}: {value:.3g} against {limit:g}"


def _escalated_because(tier: PanelTier, result: TierResult, trigger: str) -> str:
    policy, panel = tier.escalation, weigh(tier, result.votes, result.checks)
    if policy is None or panel is None or trigger == Trigger.NO_QUORUM:
        usable = [vote for vote in result.votes if not vote.error]
        if len(usable) * 2 > len(result.votes):
            unscored = [name for name in tier.dimensions if not any(name in vote.scores for vote in usable)]
            return f"no judge gave a usable vote on {', '.join(unscored) or 'one of the dimensions'}"
        return f"too few judges gave a usable vote: {len(usable)} of {len(result.votes)}, where it takes more than half"
    if tier.calibration:
        return _unsure_as_fitted(tier.calibration, result)
    if trigger != Trigger.BORDERLINE and (split := discord(result.votes)):
        return split
    if trigger == Trigger.LOW_CONFIDENCE:
        sure = beside(panel.confidence, policy.min_confidence)
        return f"the panel was not sure enough: its confidence was {sure}, below {policy.min_confidence:g}"
    if trigger == Trigger.DISAGREEMENT:
        gap = beside(panel.widest_gap, policy.max_disagreement)
        return f"the judges were too far apart: by {gap}, where {policy.max_disagreement:g} is allowed"
    return f"{_nearest_limit(tier, panel)}, which is within {policy.borderline:g}"


def _whose_votes(tier: PanelTier, result: TierResult) -> Iterator[str]:
    votes, fitted = all_votes(result.votes, result.escalation), tier.calibration
    if fitted and (chance := _fitted_chance(tier, result)):
        level = level_that_scores(fitted, votes, result.checks, escalated=_senior_voted(result))
        counted = [vote.judge for vote in votes if level and vote.judge in level.weights]
        others = [vote.judge for vote in votes if vote.judge not in counted]
        yield f"The score is not an average of the votes. It is {chance}."
        yield f"Votes that count: {', '.join(counted) or 'none'}." + f" No weight: {', '.join(others)}." * bool(others)
    elif _senior_voted(result):
        yield f"The vote of {votes[-1].judge} replaces the panel's."
        if fitted and fitted.against_escalation:
            yield f"The score is rescaled, so that its threshold of {tier.judges_pass_from:g} reads as 0.5."


def _account(tier: Tier, result: TierResult) -> TierAccount:
    votes = all_votes(result.votes, result.escalation)
    if not (isinstance(tier, PanelTier) and votes):
        return TierAccount(tier, result, [], [])
    tier, notes = _as_voted(tier, result), []
    if result.escalation:
        notes.append(f"Escalated, because {_escalated_because(tier, result, result.escalation.trigger)}.")
    notes += _whose_votes(tier, result)
    if cap := _cap(tier, result):
        notes.append(f"{cap[0].upper()}{cap[1:]}.")
    return TierAccount(tier, result, votes, notes)


def _doubt(tier: Tier, result: TierResult) -> str:
    if result.escalation and result.escalation.vote.error:
        return "the escalation judge gave no vote"
    if isinstance(tier, PanelTier) and tier.calibration:
        stale = staleness(tier.calibration, all_votes(result.votes, result.escalation))
        return stale or "the calibration's promise does not cover this item"
    if result.confidence is not None and below(result.confidence, REVIEW_BELOW):
        return f"the confidence is {beside(result.confidence, REVIEW_BELOW)}, below {REVIEW_BELOW:g}"
    return result.message or "it is in doubt"


def explain(suite: Suite, results: Sequence[TierResult], verdict: Verdict | None) -> Account:
    """`results` are the verdict's, or those so far."""
    ran = list(zip(suite.tiers, results, strict=False))
    doubts = [
        f'In "{tier.name}", {_doubt(tier, result)}.'
        for tier, result in ran
        if result.needs_review or (result.status == "error" and not tier.required)
    ]
    return Account(why(suite, verdict) if verdict else None, doubts, [_account(*each) for each in ran])
