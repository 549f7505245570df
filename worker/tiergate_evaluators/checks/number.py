"""Numbers: near a value, within a range, or under a ceiling."""

from pydantic import NonNegativeFloat

from tiergate_evaluators.values.fields import brief, read
from tiergate_evaluators.values.numbers import Number, as_maths, figure, readings, spelled, within
from tiergate_models.errors import Error
from tiergate_models.item.item import Item, NumberPath
from tiergate_models.registry import check
from tiergate_models.text.numerals import currency_in
from tiergate_models.verdict import CheckResult


def _near(actual: object, value: Number, tolerance: float, relative_tolerance: float) -> bool:
    flat, share = max(readings(tolerance)), max(readings(relative_tolerance))
    return any(
        abs(one - other) <= max(flat, share * abs(other)) for one in readings(actual) for other in readings(value)
    )


@check
def number(
    item: Item,
    *,
    field: NumberPath = "output",
    value: Number | None = None,
    tolerance: NonNegativeFloat = 0,
    relative_tolerance: NonNegativeFloat = 0,
    min: Number | None = None,
    max: Number | None = None,
) -> CheckResult:
    """Within the wider of the two tolerances of `value`, and from `min` to `max`; give either, or both."""
    if value is None and min is None and max is None:
        raise Error("the check needs a value, a min or a max")
    if not readings(actual := as_maths(given := read(item, field))):
        return CheckResult(passed=False, message=f"{field} is {brief(given)}, not a number", evidence={"actual": given})
    for wanted in (value, min, max):
        if (sign := currency_in(wanted)) and currency_in(actual) not in (None, sign):
            other = f"{field} is in {currency_in(actual)}, not in {sign}"
            return CheckResult(passed=False, message=other, evidence={"expected": wanted, "actual": given})
    if value is not None:
        near = _near(actual, value, tolerance, relative_tolerance)
        if not near or (min is None and max is None):
            message = None if near else f"{field} is {spelled(actual)}, too far from {spelled(value)}"
            evidence = {"expected": figure(value), "actual": figure(actual)}
            return CheckResult(passed=near, message=message, evidence=evidence)
    return within(field, actual, min, max)


def _ceiling(item: Item, field: str, limit: Number) -> CheckResult:
    """A measurement that was not taken says nothing about the item."""
    if not readings(actual := item.get(field)):
        raise Error(f"{field} is {brief(actual)}, not a number")
    return within(field, actual, None, limit)


@check
def latency(item: Item, *, max: Number, field: NumberPath = "latency_ms") -> CheckResult:
    return _ceiling(item, field, max)


@check
def cost(item: Item, *, max: Number, field: NumberPath = "cost") -> CheckResult:
    return _ceiling(item, field, max)
