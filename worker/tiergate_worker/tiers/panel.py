"""A panel tier's two ends: calling for its judges' votes, and weighing them."""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from jmespath.exceptions import JMESPathError

from tiergate_config.settings import Settings
from tiergate_models.item.item import Item, is_blank
from tiergate_models.scoring.panel import escalation_trigger, score_panel
from tiergate_models.scoring.tiers import errored, first_error, scored
from tiergate_models.scoring.votes import final_votes
from tiergate_models.steps import ClaimedStep
from tiergate_models.suite import Judge, PanelTier, Suite
from tiergate_models.verdict import CheckResult, Escalation, TierResult, Vote, VoteRecord
from tiergate_worker.clock import elapsed_ms
from tiergate_worker.tiers.checks import make_checks


@dataclass(frozen=True)
class Round:
    """The judges that must vote before the panel can go on, and what it has done so far."""

    judges: Sequence[Judge]
    assertions: list[CheckResult]
    spent_ms: int
    escalated: bool = False


def _empty_retrieval(suite: Suite, tier: PanelTier, item: Item) -> str | None:
    """The path of a retrieval that is present but empty, which fails the tier. A missing one is left to the judge."""
    for path in suite.retrievals(tier):
        with suppress(JMESPathError):  # The judge reports that.
            if (found := item.get(path)) is not None and is_blank(found):
                return path
    return None


def open_panel(settings: Settings, suite: Suite, tier: PanelTier, claim: ClaimedStep) -> TierResult | Round:
    if path := _empty_retrieval(suite, tier, Item.model_validate(claim.item)):
        return scored(tier, 0.0, vetoed=True, message=f"nothing was retrieved: {path} is empty")
    started = time.monotonic()
    assertions = make_checks(suite, tier, tier.assertions, claim)
    if error := first_error(assertions):
        return errored(tier, error, checks=assertions)
    return Round(tier.judges, assertions, elapsed_ms(started))


def panel_votes(tier: PanelTier, records: Sequence[VoteRecord]) -> list[Vote]:
    final = final_votes(records)
    return [final[judge.name].vote for judge in tier.judges]


def _longest_member_ms(votes: Sequence[Vote]) -> int:
    """Members run side by side, and the judges of one model in turn."""
    members: Counter[str] = Counter()
    for vote in votes:
        members[vote.model or vote.judge] += vote.duration_ms
    return max(members.values())


def weigh_votes(
    tier: PanelTier, records: Sequence[VoteRecord], assertions: list[CheckResult], spent_ms: int
) -> TierResult | Round:
    votes, escalation = panel_votes(tier, records), None
    duration_ms = spent_ms + _longest_member_ms(votes)
    if tier.escalation and (trigger := escalation_trigger(tier, votes, assertions)):
        if (senior := final_votes(records).get(tier.escalation.judge.name)) is None:
            return Round([tier.escalation.judge], assertions, spent_ms, escalated=True)
        escalation = Escalation(
            trigger=trigger.value, vote=senior.vote, review=senior.vote.critique, trust=senior.trust
        )
        duration_ms += senior.vote.duration_ms
    return score_panel(tier, votes, assertions, escalation).model_copy(update={"duration_ms": duration_ms})
