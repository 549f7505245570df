"""The handler of each kind of step."""

import logging
import time
from collections.abc import Callable
from typing import Any

from tiergate_models.caps import OverBudget
from tiergate_models.errors import describe
from tiergate_models.scoring.jobs import stopped_by_cap
from tiergate_models.scoring.numbers import total
from tiergate_models.scoring.tiers import errored
from tiergate_models.steps import ClaimedStep
from tiergate_models.suite import Suite
from tiergate_models.verdict import TierResult
from tiergate_worker.clock import elapsed_ms
from tiergate_worker.inference.meter import Meter
from tiergate_worker.steps import plan
from tiergate_worker.steps.context import Progress, Resources, as_it_applies
from tiergate_worker.steps.member import cast_escalation, cast_votes
from tiergate_worker.steps.payloads import (
    CallbackPayload,
    EscalationPayload,
    MemberPayload,
    Payload,
    TierPayload,
    payload_of,
)
from tiergate_worker.steps.retries import attempted
from tiergate_worker.tiers.kinds import kind_of
from tiergate_worker.tiers.panel import Round, weigh_votes

log = logging.getLogger(__name__)


def _advance(suite: Suite, claim: ClaimedStep, work: Callable[[], TierResult | Round]) -> Progress:
    """Run `work`, and return its result or its round's steps. A fault that is not retried is the tier's error."""
    position, started = claim.step.position, time.monotonic()

    def failed(error: Exception) -> TierResult | Round:
        log.warning("step %r: %s", claim.step.key, type(error).__name__, extra={"job_id": claim.job_id})
        return errored(suite.tiers[position], describe(error), duration_ms=elapsed_ms(started))

    found = attempted(claim.attempt, work, failed)
    return Progress(successors=plan.voting(suite, position, found)) if isinstance(found, Round) else Progress(found)


def _run_tier(resources: Resources, suite: Suite, claim: ClaimedStep, payload: TierPayload) -> Progress:
    whole = suite.tiers[claim.step.position]
    meter = Meter(resources.db, claim, resources.patiently, claim.caps, whole.cost)

    def work() -> TierResult | Round:
        tier, started = as_it_applies(whole, claim), time.monotonic()
        if not tier.counts:
            return TierResult(name=tier.name, status="skipped", message="no dimension with weight applies to this item")
        if isinstance(found := kind_of(tier).run(resources.settings, suite, tier, claim), TierResult):
            found.duration_ms = elapsed_ms(started)
        return found

    cost = 0.0
    try:
        meter.begin()
        progress = _advance(suite, claim, work)
        cost = progress.result.cost if progress.result else whole.cost
        return progress
    except OverBudget as cap:
        return Progress(end=stopped_by_cap(whole, str(cap)))
    finally:
        meter.end(cost)


def _call_back(resources: Resources, suite: Suite, claim: ClaimedStep, payload: CallbackPayload) -> Progress:
    """Its step can be claimed only once every member has recorded its votes."""
    tier, votes = suite.panels[claim.step.position], [each.vote for each in claim.votes]
    if reason := next((each.vote.error for each in claim.votes if each.over_budget), None):
        result = errored(tier, reason, votes=votes, cost=total([tier.cost, *(vote.cost for vote in votes)]))
        return Progress(result, end=stopped_by_cap(tier, reason))
    return _advance(
        suite, claim, lambda: weigh_votes(as_it_applies(tier, claim), claim.votes, payload.assertions, payload.spent_ms)
    )


HANDLERS: dict[type[Payload], Callable[[Resources, Suite, ClaimedStep, Any], Progress]] = {
    TierPayload: _run_tier,
    MemberPayload: cast_votes,
    EscalationPayload: cast_escalation,
    CallbackPayload: _call_back,
}


def handle(resources: Resources, suite: Suite, claim: ClaimedStep) -> Progress:
    payload = payload_of(claim.step)
    return HANDLERS[type(payload)](resources, suite, claim, payload)
