"""A part of a suite, for a focused run. It is a version of its own, and its verdicts say that they are partial."""

from collections.abc import Sequence

from tiergate_config.suite_loading import resolve_suite
from tiergate_models.errors import Error, suggest
from tiergate_models.narrowing import conditions, with_dimensions
from tiergate_models.suite import AnyTier, ChecksTier, Dimension, PanelTier, Suite, covers


def _dimensions(tier: AnyTier) -> list[str]:
    if isinstance(tier, ChecksTier):
        return [check.dimension for check in tier.checks if check.dimension]
    return list(tier.dimensions) if isinstance(tier, PanelTier) else []


def _names(tier: AnyTier) -> set[str]:
    judges = [judge.name for judge in tier.judges] if isinstance(tier, PanelTier) else []
    groups = [name.rsplit(".", depth)[0] for name in _dimensions(tier) for depth in range(name.count(".") + 1)]
    return {tier.name, *judges, *groups}


def _part(tier: AnyTier, only: Sequence[str]) -> AnyTier | None:
    if tier.name in only:
        return tier
    if not isinstance(tier, ChecksTier | PanelTier):
        return None
    kept = {name for name in _dimensions(tier) if any(covers(wanted, name) for wanted in only)}
    if isinstance(tier, PanelTier) and (judges := [judge for judge in tier.judges if judge.name in only]):
        theirs = {name for judge in judges for name in tier.dimensions_of(judge)}
        # Those judges alone are what was asked for, so nobody overrules them.
        tier, kept = tier.model_copy(update={"judges": judges, "escalation": None}), (kept & theirs) or theirs
    if not kept:
        return None
    part: ChecksTier | PanelTier = with_dimensions(tier, kept)  # type: ignore[type-var]
    if part.dimensions and not any(part.weights.values()):
        when = conditions(part)
        part = part.model_copy(
            update={"dimensions": {name: Dimension(when=when.get(name)) for name in part.dimensions}}
        )
    return part


def focused(suite: Suite, only: Sequence[str], *, assertions: bool) -> Suite:
    """`only` names tiers, dimensions, groups of dimensions and judges."""
    known = {name for tier in suite.tiers for name in _names(tier)}
    if unknown := [name for name in only if name not in known]:
        raise Error(f'--only: the suite has no tier, dimension or judge "{unknown[0]}"{suggest(unknown[0], known)}')
    tiers = [part for tier in suite.tiers if (part := _part(tier, only) if only else tier)]
    if not assertions:
        tiers = [tier.model_copy(update={"assertions": []}) if isinstance(tier, PanelTier) else tier for tier in tiers]
    # A calibration holds only for the whole that it was fitted on.
    tiers = [tier.model_copy(update={"calibration": None}) if isinstance(tier, PanelTier) else tier for tier in tiers]
    threshold = suite.pass_threshold if any(tier.weight for tier in tiers) else None
    if threshold is None and not any(tier.required for tier in tiers):
        tiers = [tier.model_copy(update={"required": True}) for tier in tiers]
    return resolve_suite(
        suite.model_copy(update={"tiers": tiers, "pass_threshold": threshold, "partial": True}).content()
    )
