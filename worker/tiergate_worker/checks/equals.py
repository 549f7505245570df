"""Is the value the expected one?"""

from typing import Any

from pydantic import JsonValue

from tiergate_models.chats import as_plain_reply
from tiergate_models.item import FieldPath, Item
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult
from tiergate_worker.checks._json import structure, unfenced
from tiergate_worker.checks._numbers import meant_as_number
from tiergate_worker.checks._values import brief, entries_of, folded, normal, read


def _same_scalar(actual: object, expected: object, ignore_case: bool) -> bool:
    texts = sum(isinstance(each, str) for each in (actual, expected))
    if texts < 2 and meant_as_number(actual) & meant_as_number(expected):  # A model's 42 is text, and YAML's a number.
        return True
    if not texts or actual is None or expected is None:
        return actual == expected and isinstance(actual, bool) == isinstance(expected, bool)
    one, other = (str(each).lower() if isinstance(each, bool) else str(each).strip() for each in (actual, expected))
    return folded(one) == folded(other) if ignore_case else one == other


def _same(actual: object, expected: object, ignore_case: bool) -> bool:
    if isinstance(actual, dict) and isinstance(expected, dict):
        return actual.keys() == expected.keys() and all(
            _same(actual[key], expected[key], ignore_case) for key in actual
        )
    if isinstance(actual, list) and isinstance(expected, list):
        return len(actual) == len(expected) and all(
            _same(a, b, ignore_case) for a, b in zip(actual, expected, strict=True)
        )
    return _same_scalar(actual, expected, ignore_case)


def _forms(value: Any) -> list[Any]:
    """As it is, and as the structure that it may spell."""
    return [value] if (parsed := structure(value)) is value else [value, parsed]


@check
def equals(
    item: Item, *, value: JsonValue, field: FieldPath = "output", ignore_case: bool = False, code_fence: bool = False
) -> CheckResult:
    """Space around text is ignored. Against a list, a value that is not one passes if it equals any entry."""
    actual = read(item, field)
    given = _forms(unfenced(actual) if code_fence else actual)
    if isinstance(actual, str) and not isinstance(chat := item.get(field), str):
        given.append(normal(chat))  # A whole message may be expected, with its tool calls.
    choices = [value, *entries_of(item, value)] if isinstance(value, list) and not isinstance(actual, list) else [value]
    wanted = [form for choice in choices for form in _forms(normal(as_plain_reply(choice)))]
    passed = any(_same(one, other, ignore_case) for one in given for other in wanted)
    message = None if passed else f"{field} is {brief(actual)}, not {brief(value)}"
    return CheckResult(passed=passed, message=message, evidence={"expected": value, "actual": actual})
