"""An item with two answers, taken apart to be shown side by side."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tiergate_config.suites.fields import names_in
from tiergate_models.item.expressions import parsed
from tiergate_models.item.item import Item, readable_fields
from tiergate_models.item.pairs import BASELINE, BASELINE_FIELDS
from tiergate_models.item.replies.conversation import spoken
from tiergate_models.item.replies.messages import Unreadable
from tiergate_models.suite import Suite
from tiergate_models.verdict import Verdict

_QUESTION = ("input", "reference")


class Sides(NamedTuple):
    shared: dict[str, Any]
    output: dict[str, Any]
    baseline: dict[str, Any]


def sides_in(suite: Suite, item: Mapping[str, Any], verdict: Verdict | None) -> Sides | None:
    """None unless the item is judged as a pair."""
    by_order = any(vote.orders for tier in (verdict.tiers if verdict else ()) for vote in tier.votes)
    if item.get(BASELINE) is None or not (suite.is_pairwise or by_order):
        return None
    others = item[BASELINE_FIELDS] if isinstance(item.get(BASELINE_FIELDS), dict) else {}
    shared = {name: value for name, value in item.items() if name not in ("output", BASELINE, BASELINE_FIELDS, *others)}
    own = {name: item.get(name) for name in others} | {"output": item.get("output")}
    return Sides(shared, own, others | {"output": item[BASELINE]})


def _answer(value: Any) -> Any:
    try:
        return spoken(value)
    except Unreadable:
        return None


def blind(suite: Suite, item: Mapping[str, Any], sides: Sides) -> Sides:
    """With only the question and what the judges read, and no vendor's wrapping, so that neither side is given away."""
    paths = (path for rubric in suite.rubrics.values() for path in rubric.paths.values())
    shown = {*_QUESTION, *(name for path in paths for name in names_in(parsed(path)))}
    derived = {
        name: value
        for name, value in readable_fields(Item.model_validate(item)).items()
        if name in ("input", "output") and not isinstance(value, Unreadable)
    }
    shared, output, baseline = ({name: value for name, value in each.items() if name in shown} for each in sides)
    if "input" not in sides.output:
        shared = {"input": derived.get("input")} | shared
    return Sides(
        shared, output | {"output": _answer(derived.get("output"))}, baseline | {"output": _answer(item[BASELINE])}
    )
