"""A tier whose kind is a plug-in's."""

from tiergate_config.settings import Settings
from tiergate_evaluators.plugins.calls import run_tier
from tiergate_evaluators.plugins.isolation import isolated
from tiergate_models.steps import ClaimedStep
from tiergate_models.suite import PluginTier, Suite
from tiergate_models.verdict import TierResult


def run_plugin_tier(settings: Settings, suite: Suite, tier: PluginTier, claim: ClaimedStep) -> TierResult:
    return isolated(suite.plugins, run_tier, tier.timeout, lambda: claim.wanted)(tier, claim.item)
