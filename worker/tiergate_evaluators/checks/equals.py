"""Is the value the expected one?"""

from functools import cache
from typing import Any

from tiergate_evaluators.values.fields import brief, entries_of, folded, normal, read
from tiergate_evaluators.values.json_text import structure, unfenced
from tiergate_evaluators.values.numbers import meant_as_number
from tiergate_models.item.item import FieldPath, Item
from tiergate_models.item.replies import reader
from tiergate_models.item.replies.conversation import as_plain_reply
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult


def _same_scalar(actual: object, expected: object, ignore_case: bool, typed: bool) -> bool:
    texts = sum(isinstance(each, str) for each in (actual, expected))
    if texts == 1 and (typed or actual is None or expected is None):
        return False
    if texts < 2 and meant_as_number(actual) & meant_as_number(expected):  # A model's 42 is text, and YAML's a number.
        return True
    if not texts:
        return actual == expected and isinstance(actual, bool) == isinstance(expected, bool)
    one, other = (str(each).strip() for each in (actual, expected))
    # JSON writes true, Python True and a spreadsheet TRUE.
    any_case = ignore_case or isinstance(actual, bool) or isinstance(expected, bool)
    return folded(one) == folded(other) if any_case else one == other


def _same(actual: object, expected: object, ignore_case: bool, typed: bool) -> bool:
    if isinstance(actual, dict) and isinstance(expected, dict):
        return actual.keys() == expected.keys() and all(
            _same(actual[key], expected[key], ignore_case, typed) for key in actual
        )
    if isinstance(actual, list) and isinstance(expected, list):
        return len(actual) == len(expected) and all(
            _same(a, b, ignore_case, typed) for a, b in zip(actual, expected, strict=True)
        )
    return _same_scalar(actual, expected, ignore_case, typed)


def _readings(value: Any, code_fence: bool) -> tuple[Any, Any]:
    """The value as it stands, and parsed if it is JSON text."""
    plain = normal(unfenced(value) if code_fence else value)
    return plain, structure(plain)


@check
def equals(
    item: Item, *, value: Any, field: FieldPath = "output", ignore_case: bool = False, code_fence: bool = False
) -> CheckResult:
    """Space around text is ignored. Against a list, a value that is not one passes if it equals any entry."""
    actual = read(item, field)

    @cache
    def given(as_message: bool) -> tuple[Any, Any]:
        """Where a message is expected, what stands beside its text counts too, such as a tool call."""
        return _readings(as_plain_reply(item.get(field)) if as_message else actual, code_fence)

    def matches(choice: Any) -> bool:
        (one, one_parsed), (other, other_parsed) = (
            given(not isinstance(choice, str) and bool(reader.read(choice))),
            _readings(as_plain_reply(choice), code_fence),
        )
        if _same(one, other, ignore_case, typed=False) or (isinstance(choice, str) and choice == item.get(field)):
            return True
        parsed = one_parsed is not one or other_parsed is not other
        return parsed and _same(one_parsed, other_parsed, ignore_case, typed=True)  # In JSON text, "1" is not 1.

    choices = [value, *entries_of(value)] if isinstance(value, list) and not isinstance(actual, list) else [value]
    passed = any(map(matches, choices))
    message = None if passed else f"{field} is {brief(actual)}, not {brief(value)}"
    return CheckResult(passed=passed, message=message, evidence={"expected": value, "actual": actual})
