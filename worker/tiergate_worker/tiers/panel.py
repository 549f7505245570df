"""A panel tier's two ends: sending the item to its judges, and weighing what they say."""

import time
from collections import Counter
from collections.abc import Sequence

from tiergate_models.scoring.panel import escalation_trigger, score_panel
from tiergate_models.scoring.tiers import errored, first_error
from tiergate_models.scoring.votes import final_ballots
from tiergate_models.steps import Claim
from tiergate_models.suite import PanelTier, Suite
from tiergate_models.verdict import Ballot, CheckResult, Escalation
from tiergate_worker.interruptions import Progress, elapsed_ms
from tiergate_worker.plugins.calls import run_checks
from tiergate_worker.plugins.isolation import isolated
from tiergate_worker.steps.plan import voting_round


def open_panel(suite: Suite, tier: PanelTier, claim: Claim) -> Progress:
    started, checks = time.monotonic(), []
    if tier.assertions:
        checks = isolated(suite.plugins, run_checks, tier.timeout, lambda: claim.wanted)(tier.assertions, claim.item)
    if error := first_error(checks):
        return Progress(errored(tier, error, checks=checks, duration_ms=elapsed_ms(started)))
    carried = {"assertions": [check.model_dump(mode="json") for check in checks], "spent_ms": elapsed_ms(started)}
    return Progress(successors=voting_round(suite, claim.step.position, "judges", tier.judges, carried))


def _longest_member_ms(ballots: Sequence[Ballot]) -> int:
    """Members run side by side, and the judges of one model in turn."""
    members: Counter[str] = Counter()
    for ballot in ballots:
        members[ballot.vote.model or ballot.vote.judge] += ballot.vote.duration_ms
    return max(members.values())


def aggregate(suite: Suite, claim: Claim) -> Progress:
    """The chord's callback. Its step can be claimed only once every member has recorded its votes."""
    tier, carried = suite.tiers[claim.step.position], claim.step.work
    assert isinstance(tier, PanelTier)
    ballots = final_ballots(claim.ballots)
    panel = [ballots[judge.name] for judge in tier.judges]
    votes = [ballot.vote for ballot in panel]
    assertions = [CheckResult.model_validate(check) for check in carried["assertions"]]
    duration_ms = carried["spent_ms"] + _longest_member_ms(panel)

    escalation = None
    if tier.escalation and (trigger := escalation_trigger(tier, votes, assertions)):
        if (senior := ballots.get(tier.escalation.judge.name)) is None:
            judges = [tier.escalation.judge]
            return Progress(successors=voting_round(suite, claim.step.position, "escalate", judges, carried))
        escalation = Escalation(
            trigger=trigger.value, vote=senior.vote, review=senior.vote.critique, trust=senior.trust
        )
        duration_ms += senior.vote.duration_ms
    return Progress(score_panel(tier, votes, assertions, escalation).model_copy(update={"duration_ms": duration_ms}))
