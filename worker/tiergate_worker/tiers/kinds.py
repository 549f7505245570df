"""Starting a tier, whatever its kind."""

import time

from tiergate_config.settings import Settings
from tiergate_models.scoring.tiers import score_checks
from tiergate_models.steps import Claim
from tiergate_models.suite import ChecksTier, CommandTier, PanelTier, Suite
from tiergate_models.verdict import TierResult
from tiergate_worker.interruptions import Progress, elapsed_ms
from tiergate_worker.plugins.calls import run_checks, run_plugin_tier
from tiergate_worker.plugins.isolation import isolated
from tiergate_worker.tiers.command.tier import run_command_tier
from tiergate_worker.tiers.panel import open_panel


def _anything_counts(tier: ChecksTier | PanelTier) -> bool:
    checks = tier.checks if isinstance(tier, ChecksTier) else []
    return any(tier.weights.values()) or any(check.severity == "critical" or not tier.dimensions for check in checks)


def run_tier(settings: Settings, suite: Suite, claim: Claim) -> Progress:
    tier, started = suite.tiers[claim.step.position], time.monotonic()
    if isinstance(tier, ChecksTier | PanelTier) and not _anything_counts(tier):
        return Progress(
            TierResult(name=tier.name, status="skipped", message="no dimension with weight applies to this item")
        )
    if isinstance(tier, PanelTier):
        return open_panel(suite, tier, claim)
    if isinstance(tier, ChecksTier):
        checks = isolated(suite.plugins, run_checks, tier.timeout, lambda: claim.wanted)(tier.checks, claim.item)
        result = score_checks(tier, checks)
    elif isinstance(tier, CommandTier):
        result = run_command_tier(settings, suite, tier, claim)
    else:
        result = isolated(suite.plugins, run_plugin_tier, tier.timeout, lambda: claim.wanted)(tier, claim.item)
    return Progress(result.model_copy(update={"duration_ms": elapsed_ms(started)}))
