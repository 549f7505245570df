"""A tier whose kind is a plug-in's."""

from tiergate_config.settings import Settings
from tiergate_models.steps import Claim
from tiergate_models.suite import PluginTier, Suite
from tiergate_models.verdict import TierResult
from tiergate_worker.plugins.calls import run_tier
from tiergate_worker.plugins.isolation import isolated


def run_plugin_tier(settings: Settings, suite: Suite, tier: PluginTier, claim: Claim) -> TierResult:
    return isolated(suite.plugins, run_tier, tier.timeout, lambda: claim.wanted)(tier, claim.item)
