"""A tier of checks."""

from collections.abc import Sequence

from tiergate_config.settings import Settings
from tiergate_evaluators.plugins.calls import run_checks
from tiergate_evaluators.plugins.isolation import isolated
from tiergate_models.scoring.tiers import score_checks
from tiergate_models.steps import ClaimedStep
from tiergate_models.suite import Check, ChecksTier, Suite, Tier
from tiergate_models.verdict import CheckResult, TierResult


def make_checks(suite: Suite, tier: Tier, checks: Sequence[Check], claim: ClaimedStep) -> list[CheckResult]:
    run = isolated(suite.plugins, run_checks, tier.timeout, lambda: claim.wanted, untrusted=claim.untrusted)
    return run(checks, claim.item, len(suite.tiers)) if checks else []


def run_checks_tier(settings: Settings, suite: Suite, tier: ChecksTier, claim: ClaimedStep) -> TierResult:
    return score_checks(tier, make_checks(suite, tier, tier.checks, claim))
