"""Is the value the expected one?"""

from pydantic import JsonValue

from tiergate_models.item import FieldPath, Item
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult
from tiergate_worker.checks._values import brief


def _same(actual: object, expected: object, ignore_case: bool) -> bool:
    if isinstance(actual, dict) and isinstance(expected, dict):
        return actual.keys() == expected.keys() and all(
            _same(actual[key], expected[key], ignore_case) for key in actual
        )
    if isinstance(actual, list) and isinstance(expected, list):
        return len(actual) == len(expected) and all(
            _same(a, b, ignore_case) for a, b in zip(actual, expected, strict=True)
        )
    if isinstance(actual, str) or isinstance(expected, str):
        # A spreadsheet's 42 is text, and YAML's is a number.
        one, other = (
            str(value).lower() if isinstance(value, bool) else str(value).strip() for value in (actual, expected)
        )
        return actual is not None and (one.casefold() == other.casefold() if ignore_case else one == other)
    return actual == expected and isinstance(actual, bool) == isinstance(expected, bool)


@check
def equals(item: Item, *, value: JsonValue, field: FieldPath = "output", ignore_case: bool = False) -> CheckResult:
    """Space around text is ignored. Against a list, a value that is not one passes if it equals any entry."""
    actual = item.get(field)
    choices = value if isinstance(value, list) and not isinstance(actual, list) else [value]
    passed = any(_same(actual, choice, ignore_case) for choice in choices)
    message = None if passed else f"{field} is {brief(actual)}, not {brief(value)}"
    return CheckResult(passed=passed, message=message, evidence={"expected": value, "actual": actual})
