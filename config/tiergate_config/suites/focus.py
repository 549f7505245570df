"""A part of a suite, for a focused run. It is a version of its own, and its verdicts say that they are partial."""

from collections.abc import Sequence

from tiergate_config.suites.load import resolve_suite
from tiergate_models.errors import Error, suggest
from tiergate_models.suite import Dimension, PanelTier, Suite, Tier, groups_of


def _names(suite: Suite) -> set[str]:
    judges = [judge.name for tier in suite.panels.values() for judge in tier.judges]
    dimensions = [name for tier in suite.tiers for name in tier.dimension_names]
    groups = [name.rsplit(".", depth)[0] for name in dimensions for depth in range(name.count(".") + 1)]
    return {*(tier.name for tier in suite.tiers), *judges, *groups}


def _named_dimensions(tier: Tier, only: Sequence[str]) -> set[str]:
    return {name for name in tier.dimension_names if groups_of(name).intersection(only)}


def _narrowed(tier: Tier, kept: set[str]) -> Tier | None:
    if not kept:
        return None
    part = tier.with_dimensions(kept)
    if part.weights and not any(part.weights.values()):
        dimensions = {
            name: Dimension(when=part.conditions.get(name), min=part.floors.get(name)) for name in part.weights
        }
        return part.model_copy(update={"dimensions": dimensions})
    return part


def _part(tier: Tier, only: Sequence[str]) -> Tier | None:
    return tier if not only or tier.name in only else _narrowed(tier, _named_dimensions(tier, only))


def _part_of_panel(tier: PanelTier, only: Sequence[str], *, assertions: bool) -> Tier | None:
    # A calibration is valid only for the whole panel, so a focused run drops it.
    tier = tier.model_copy(update={"calibration": None, "assertions": tier.assertions if assertions else []})
    if tier.name in only or not (judges := [judge for judge in tier.judges if judge.name in only]):
        return _part(tier, only)
    theirs = {name for judge in judges for name in tier.dimensions_of(judge)}
    # The user asked for these judges alone, so no escalation judge may overrule them.
    alone = tier.model_copy(update={"judges": judges, "escalation": None})
    return _narrowed(alone, (_named_dimensions(tier, only) & theirs) or theirs)


def focused(suite: Suite, only: Sequence[str], *, assertions: bool) -> Suite:
    """`only` names tiers, dimensions, groups of dimensions and judges."""
    known = _names(suite)
    if unknown := [name for name in only if name not in known]:
        raise Error(f'--only: the suite has no tier, dimension or judge "{unknown[0]}"{suggest(unknown[0], known)}')
    parts = {at: _part(tier, only) for at, tier in enumerate(suite.tiers)}
    parts |= {at: _part_of_panel(tier, only, assertions=assertions) for at, tier in suite.panels.items()}
    tiers = [part for part in parts.values() if part]
    threshold = suite.pass_threshold if any(tier.weight for tier in tiers) else None
    if threshold is None and not any(tier.required for tier in tiers):
        tiers = [tier.model_copy(update={"required": True}) for tier in tiers]
    part = suite.model_copy(update={"tiers": tiers, "pass_threshold": threshold, "partial": True})
    return resolve_suite(part.content())
