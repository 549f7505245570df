"""What a suite must satisfy beyond its shape: its names and its numbers agree with each other."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tiergate_models.errors import suggest
from tiergate_models.problems import Location, Problem
from tiergate_models.scoring.calibrated import setup_hash
from tiergate_models.suite import Calibration, ChecksTier, PanelTier, Suite, Tier
from tiergate_models.suite.judges import PairwiseJudge


def _repeats(at: Location, what: str, key: str, names: Sequence[str | None]) -> Iterator[Problem]:
    first: dict[str, int] = {}
    for index, name in enumerate(names):
        if name is not None and first.setdefault(name, index) != index:
            yield Problem((*at, index, key), f'there is already a {what} "{name}"')


def _lacks(who: str, dimension: str, dimensions: Sequence[str]) -> str:
    return f'{who} "{dimension}", which the tier lacks{suggest(dimension, dimensions)}'


def _checks_tier(at: Location, tier: ChecksTier, suite: Suite) -> Iterator[Problem]:
    yield from _repeats((*at, "checks"), "check", "id", [check.id for check in tier.checks])
    if not tier.dimensions:
        return
    for index, check in enumerate(tier.checks):
        if check.dimension is None:
            yield Problem((*at, "checks", index), "the tier weights its dimensions, so this check must name one")
        elif check.dimension not in tier.dimensions:
            message = _lacks("the check counts towards", check.dimension, list(tier.dimensions))
            yield Problem((*at, "checks", index, "dimension"), message)
    counted = set(tier.dimension_names)
    for name in tier.dimensions:
        if name not in counted:
            yield Problem((*at, "dimensions", name), f'no check counts towards "{name}"')


def _panel_tier(at: Location, tier: PanelTier, suite: Suite) -> Iterator[Problem]:
    names, groups = list(tier.dimensions), tier.groups
    scored = {name for judge in tier.judges for name in tier.dimensions_of(judge)}
    yield from _repeats((*at, "judges"), "judge", "name", [judge.name for judge in tier.judges])
    by_rubric = {name for judge in tier.all_judges if judge.by_rubric for name in tier.dimensions_of(judge)}
    for place, judge in tier.placed_judges:
        yield from judge.problems((*at, *place), tier.dimensions_of(judge))
        for name in judge.dimensions or ():
            if name not in groups:
                yield Problem((*at, *place, "dimensions"), _lacks(f'judge "{judge.name}" scores', name, names))
    for name in names:
        if name not in scored:
            yield Problem((*at, "dimensions", name), f'no judge of the panel scores "{name}"')
        elif name in by_rubric and name not in suite.rubrics:
            yield Problem((*at, "dimensions", name), f'a model judges "{name}", so it needs an entry in `rubrics`')
    for index, check in enumerate(tier.assertions):
        if check.dimension and check.dimension not in groups:
            yield Problem((*at, "assertions", index, "dimension"), _lacks("the assertion caps", check.dimension, names))
    if tier.escalation:
        senior, place = tier.escalation.judge, (*at, "escalation", "judge")
        if any(judge.name == senior.name for judge in tier.judges):
            yield Problem((*place, "name"), f'there is already a judge "{senior.name}"')
        if not set(names) <= set(tier.dimensions_of(senior)):
            yield Problem((*place, "dimensions"), "its vote replaces the panel's, so it must score every dimension")
    yield from _pairwise(at, tier, suite)
    if tier.calibration:
        yield from _calibration(at, tier, tier.calibration, suite)


def _pairwise(at: Location, tier: PanelTier, suite: Suite) -> Iterator[Problem]:
    for name in tier.pairwise_dimensions:
        if name in suite.rubrics and suite.rubrics[name].each:
            yield Problem((*at, "dimensions", name), "a pairwise judge compares whole answers, so it takes no `each`")
        for place, judge in tier.placed_judges:
            if judge.model and not isinstance(judge, PairwiseJudge) and name in tier.dimensions_of(judge):
                yield Problem((*at, *place), f'"{name}" is judged in pairs, so this judge needs `method: pairwise` too')


def _calibration(at: Location, tier: PanelTier, fitted: Calibration, suite: Suite) -> Iterator[Problem]:
    again = "; remove `calibration`, and run `tiergate calibrate` again"
    asked = {judge.name: set(tier.dimensions_of(judge)) for judge in tier.all_judges}
    weights = [pair for level in (fitted.panel, fitted.escalated) if level for pair in level.weights.items()]
    if fitted.fitted_on.setup != setup_hash(suite, tier):
        yield Problem((*at, "calibration"), f"a rubric, a judge or a check has changed since this was fitted{again}")
    elif any(asked.get(judge) != dimensions.keys() for judge, dimensions in weights):
        yield Problem((*at, "calibration"), f"its weights are not those of the panel's judges{again}")
    elif fitted.against_escalation and (fitted.escalated or not tier.escalation):
        yield Problem((*at, "calibration"), f"it was not fitted to this panel's escalation judge{again}")
    for name in tier.conditions:
        message = "a calibrated panel was fitted on every dimension of every item; remove `when`, or `calibration`"
        yield Problem((*at, "dimensions", name, "when"), message)
    if tier.pass_threshold != 0.5 or not tier.required or suite.pass_threshold is not None:
        yield Problem(
            (*at, "pass_threshold"), "a calibrated panel is required, passes at 0.5, and takes no floor on the suite"
        )


_RULES: dict[type[Tier], Callable[[Location, Any, Suite], Iterator[Problem]]] = {
    ChecksTier: _checks_tier,
    PanelTier: _panel_tier,
}


def inconsistencies(suite: Suite) -> Iterator[Problem]:
    yield from _repeats(("tiers",), "tier", "name", [tier.name for tier in suite.tiers])
    if suite.pass_threshold is None and not any(tier.required for tier in suite.tiers):
        yield Problem(("tiers",), "nothing could fail: make a tier required, or give the suite a pass_threshold")
    if suite.pass_threshold is not None and not any(tier.weight for tier in suite.tiers):
        yield Problem(("pass_threshold",), "no tier has weight, so there is no score to hold against it")
    if suite.command_tiers and suite.repo is None:
        yield Problem(("repo",), "a suite with command tiers needs a `repo`: a path or a git URL")
    if suite.command_tiers and suite.sandbox is None:
        yield Problem(
            ("sandbox",), "say `sandbox: true` or `false`; without one, a diff has all of the worker's rights"
        )
    if suite.command_tiers and suite.mask == "stored":
        yield Problem(("mask",), "a masked diff could not be applied; put `no_secrets` before the commands instead")
    for name, rubric in suite.rubrics.items():
        if any(re.match(r'"?label"?(?!\w)', path) for path in rubric.paths.values()):
            yield Problem(("rubrics", name, "reads"), "`label` is never shown to a judge")
    for index, tier in enumerate(suite.tiers):
        if tier.weights and not any(tier.weights.values()):
            yield Problem(("tiers", index, "dimensions"), "one dimension at least must have weight")
        if rules := _RULES.get(type(tier)):
            yield from rules(("tiers", index), tier, suite)
