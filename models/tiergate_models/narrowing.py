"""Leaving dimensions out of a tier: those whose `when` does not hold for an item, or those outside a focused run."""

from collections.abc import Collection
from typing import Any, TypeVar

from tiergate_models.item import Item, holds
from tiergate_models.suite import ChecksTier, Dimension, PanelTier, Suite, Tier, covers

Scored = TypeVar("Scored", ChecksTier, PanelTier)


def with_dimensions(tier: Scored, kept: Collection[str]) -> Scored:
    """The tier with only these, and without the checks and judges that have nothing left to do."""
    dimensions = {name: weight for name, weight in tier.dimensions.items() if name in kept}
    if isinstance(tier, ChecksTier):
        checks = [check for check in tier.checks if check.dimension in kept]
        return tier.model_copy(update={"dimensions": dimensions, "checks": checks})
    judges = [
        judge.model_copy(update={"dimensions": judge.dimensions and own})
        for judge in tier.judges
        if (own := [name for name in tier.dimensions_of(judge) if name in kept])
    ]
    assertions = [
        c for c in tier.assertions if c.dimension is None or any(covers(c.dimension, name) for name in dimensions)
    ]
    escalation = tier.escalation and tier.escalation.model_copy(
        update={"judge": tier.escalation.judge.model_copy(update={"dimensions": None})}
    )
    return tier.model_copy(
        update={"dimensions": dimensions, "judges": judges, "assertions": assertions, "escalation": escalation}
    )


def conditions(tier: Tier) -> dict[str, str]:
    dimensions = tier.dimensions if isinstance(tier, ChecksTier | PanelTier) else {}
    return {name: entry.when for name, entry in dimensions.items() if isinstance(entry, Dimension) and entry.when}


def for_item(suite: Suite, position: int, fields: dict[str, Any]) -> Suite:
    """The suite with that one tier as it applies to this item."""
    tier = suite.tiers[position]
    off = {name for name, when in conditions(tier).items() if not holds(Item.model_validate(fields), when)}
    if not off:
        return suite
    assert isinstance(tier, ChecksTier | PanelTier)
    tiers = list(suite.tiers)
    tiers[position] = with_dimensions(tier, tier.dimensions.keys() - off)  # type: ignore[type-var]
    return suite.model_copy(update={"tiers": tiers})
