"""Numbers: near a value, within a range, or under a ceiling."""

from pydantic import NonNegativeFloat

from tiergate_models.errors import Error
from tiergate_models.item import Item, NumberPath
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult
from tiergate_worker.checks._values import as_number, brief, within


@check
def number(
    item: Item,
    *,
    field: NumberPath = "output",
    value: float | None = None,
    tolerance: NonNegativeFloat = 0,
    relative_tolerance: NonNegativeFloat = 0,
    min: float | None = None,
    max: float | None = None,
) -> CheckResult:
    """Within the wider of the two tolerances of `value`, and from `min` to `max`; give either, or both."""
    if value is None and min is None and max is None:
        raise Error("the check needs a value, a min or a max")
    if (actual := as_number(item.get(field))) is None:
        return CheckResult(
            passed=False,
            message=f"{field} is {brief(item.get(field))}, not a number",
            evidence={"actual": item.get(field)},
        )
    if value is not None:
        near = round(abs(actual - value), 9) <= round(sorted([tolerance, relative_tolerance * abs(value)])[-1], 9)
        if not near or (min is None and max is None):
            message = None if near else f"{field} is {actual:.10g}, too far from {value:.10g}"
            return CheckResult(passed=near, message=message, evidence={"expected": value, "actual": actual})
    return within(field, actual, min, max)


def _ceiling(item: Item, field: str, limit: float) -> CheckResult:
    """A measurement that was not taken says nothing about the item."""
    if (actual := as_number(item.get(field))) is None:
        raise Error(f"{field} is {brief(item.get(field))}, not a number")
    return within(field, actual, None, limit)


@check
def latency(item: Item, *, max: float, field: NumberPath = "latency_ms") -> CheckResult:
    return _ceiling(item, field, max)


@check
def cost(item: Item, *, max: float, field: NumberPath = "cost") -> CheckResult:
    return _ceiling(item, field, max)
