"""The kinds of tier: how each is run, and on which queue."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tiergate_config.settings import Settings
from tiergate_models.steps import COMMANDS, CONTROL, ClaimedStep
from tiergate_models.suite import ChecksTier, CommandTier, PanelTier, PluginTier, Suite, Tier
from tiergate_models.verdict import TierResult
from tiergate_worker.tiers.checks import run_checks_tier
from tiergate_worker.tiers.command.tier import run_command_tier
from tiergate_worker.tiers.panel import Round, open_panel
from tiergate_worker.tiers.plugin import run_plugin_tier


class TierKind(NamedTuple):
    run: Callable[[Settings, Suite, Any, ClaimedStep], TierResult | Round]
    """Gives the tier's result, or the round of votes that it needs first."""
    queue: str = CONTROL


KINDS: dict[type[Tier], TierKind] = {
    ChecksTier: TierKind(run_checks_tier),
    PanelTier: TierKind(open_panel),
    CommandTier: TierKind(run_command_tier, COMMANDS),
    PluginTier: TierKind(run_plugin_tier),
}


def kind_of(tier: Tier) -> TierKind:
    return KINDS[type(tier)]
