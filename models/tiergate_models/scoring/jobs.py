"""How tier results end a job, and what its verdict then says."""

from collections.abc import Sequence
from typing import NamedTuple

from tiergate_models.scoring.calibrated import lapse
from tiergate_models.scoring.feedback import feedback_on
from tiergate_models.scoring.numbers import below, beside, rounded, total, weighted_mean
from tiergate_models.scoring.tiers import broken_floors
from tiergate_models.scoring.votes import all_votes, persuasion
from tiergate_models.suite import PanelTier, Suite, Tier
from tiergate_models.verdict import Action, Outcome, TierResult, Verdict

Ran = Sequence[tuple[Tier, TierResult]]


class Ending(NamedTuple):
    outcome: Outcome
    code: str | None = None
    reason: str | None = None
    failed_at: str | None = None


CANCELLED = Ending("inconclusive", "cancelled", "the job was cancelled")
DISABLED = Ending("inconclusive", "disabled", "the suite is disabled, so nothing was evaluated")
DEADLINE = Ending("inconclusive", "deadline", "the job could not be finished by its deadline")


def broken(reason: str) -> Ending:
    """The ending for a fault in tiergate itself that recurs on every attempt."""
    return Ending("inconclusive", "tier_error", reason)


def stopped_by_cap(tier: Tier, reason: str) -> Ending:
    return Ending("inconclusive", "budget", f'tier "{tier.name}" was stopped: {reason}')


def app_failed(cause: str) -> Ending:
    return Ending("inconclusive", "app_error", f"the application gave no output: {cause}")


def _overall_score(ran: Ran) -> float | None:
    pairs = [(result.score, tier.weight) for tier, result in ran if result.score is not None and tier.weight]
    return weighted_mean(pairs) if pairs else None


def _failure(tier: Tier, result: TierResult) -> Ending:
    reason = f'tier "{tier.name}" failed'
    if (
        result.score is not None
        and below(result.score, tier.pass_threshold)
        and not broken_floors(tier, result.dimensions)
    ):
        reason = f'tier "{tier.name}" scored {beside(result.score, tier.pass_threshold)}, below {tier.pass_threshold:g}'
    return Ending("fail", "tier_failed", f"{reason}: {result.message}" if result.message else reason, tier.name)


def _error(result: TierResult) -> Ending:
    return Ending("inconclusive", "tier_error", f'tier "{result.name}" could not be evaluated: {result.message}')


def _over_budget(suite: Suite, results: Sequence[TierResult]) -> Ending | None:
    tier, spent = suite.tiers[len(results)], total(result.cost for result in results)
    if suite.budget is None or not tier.cost or not below(suite.budget, spent + tier.cost):
        return None
    reason = f'tier "{tier.name}" costs {tier.cost:g}, and {spent:g} of the budget of {suite.budget:g} is spent'
    return Ending("inconclusive", "budget", reason)


def ending(suite: Suite, results: Sequence[TierResult]) -> Ending | None:
    """How the job ends after these results, or None if its next tier should run."""
    if not suite.enabled:
        return DISABLED
    ran = list(zip(suite.tiers, results, strict=False))
    for tier, result in ran:
        if tier.required and result.status == "failed":
            return _failure(tier, result)
        if tier.required and result.status == "error":
            return _error(result)
    if len(results) < len(suite.tiers):
        return _over_budget(suite, results)
    for tier, result in ran:
        if tier.weight and result.status == "error":
            return _error(result)
    score = _overall_score(ran)
    skipped = [tier for tier, result in ran if result.status == "skipped"]
    # Gates alone cannot pass an item that was meant to be scored.
    if len(skipped) == len(ran) or (score is None and any(tier.weight for tier in skipped)):
        return Ending("inconclusive", "tier_error", "no dimension that counts applies to this item")
    if score is not None and suite.pass_threshold is not None and below(score, suite.pass_threshold):
        reason = f"the overall score {beside(score, suite.pass_threshold)} is below {suite.pass_threshold:g}"
        return Ending("fail", "below_threshold", reason)
    return Ending("pass")


def _grade(outcome: Outcome, rating: float | None) -> str | None:
    if outcome == "fail":
        return "FAIL"
    if rating is None:
        return None
    return "WEAK_PASS" if below(rating, 3.5) else "PASS" if below(rating, 4.0) else "STRONG_PASS"


def _action(suite: Suite, outcome: Outcome, needs_review: bool) -> Action:
    if not suite.enabled:
        return "continue"
    if outcome == "pass":
        return suite.on_review if needs_review else "continue"
    return suite.on_fail if outcome == "fail" else suite.on_inconclusive


def _unconfirmed(tier: Tier, result: TierResult) -> str | None:
    """Why a tier's result needs review, if that is more than its judges' doubt."""
    if not result.needs_review:
        return None
    if not isinstance(tier, PanelTier):
        return result.message
    if result.escalation and result.escalation.vote.error:
        return f"the escalation judge gave no vote: {result.escalation.vote.error}"
    cast = all_votes(result.votes, result.escalation)
    return persuasion(cast) or (lapse(tier.calibration, cast) if tier.calibration else None)


def verdict_for(suite: Suite, results: Sequence[TierResult], end: Ending, previous: Verdict | None = None) -> Verdict:
    """The verdict, less the job's own id and duration. `previous` is that of the attempt before."""
    ran = list(zip(suite.tiers, results, strict=False))
    skipped = suite.tiers[len(results) :]
    score = None if end.outcome == "inconclusive" else _overall_score(ran)
    rating = None if score is None else rounded(1 + 4 * score)
    needs_review = any(result.needs_review or (result.status == "error" and not tier.required) for tier, result in ran)
    # Calibration tests a gate's failures along with the panel's decisions. If it certified none, they need review.
    fitted = [tier.calibration for at, tier in suite.panels.items() if at >= len(results) and tier.calibration]
    needs_review |= end.outcome == "fail" and any(
        each.panel.threshold is None and not each.against_escalation for each in fitted
    )
    # A job that a gate failed may have no score. It counts as 0 for `flag_below`.
    level = 0.0 if score is None and end.outcome == "fail" else score
    gaps = (f'tier "{tier.name}": {why}' for tier, result in ran if (why := _unconfirmed(tier, result)))
    verdict = Verdict(
        suite=suite.name,
        suite_version=suite.version,
        outcome=end.outcome,
        action=_action(suite, end.outcome, needs_review),
        reason=end.reason,
        reason_code=end.code,
        failed_at=end.failed_at,
        passed_tiers=[result.name for result in results if result.status == "passed"],
        score=score,
        rating=rating,
        grade=_grade(end.outcome, rating),
        confidence=min((result.confidence for result in results if result.confidence is not None), default=None),
        needs_review=needs_review,
        unconfirmed=next(gaps, None) if end.outcome == "pass" else None,
        partial=suite.partial,
        flags=[name for name, limit in suite.flag_below.items() if level is not None and below(level, limit)],
        total_cost=total(result.cost for result in results),
        cost_avoided=total(tier.cost for tier in skipped),
        tiers=[*results, *(TierResult(name=tier.name, status="skipped") for tier in skipped)],
    )
    if end.outcome == "fail":
        verdict.feedback = feedback_on(suite, verdict, previous)
    return verdict
