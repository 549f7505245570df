"""Does the text, or the list, hold these values?"""

from typing import Literal

from pydantic import JsonValue

from tiergate_models.errors import Error
from tiergate_models.item import FieldPath, Item
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult
from tiergate_worker.checks._values import MAX_OFFENDERS, as_text, brief, missing


@check
def contains(
    item: Item,
    *,
    value: JsonValue,
    field: FieldPath = "output",
    mode: Literal["all", "any", "none"] = "all",
    ignore_case: bool = False,
) -> CheckResult:
    """`value` may be a list. With `all`, the score is the share of it that was found."""
    if (actual := item.get(field)) is None:
        return missing(field)
    wanted = value if isinstance(value, list) else [value]
    if not wanted or "" in wanted:
        raise Error("there is nothing to look for")

    def spelled(each: object) -> str:
        return as_text(each).casefold() if ignore_case else as_text(each)

    held = set(map(spelled, actual)) if isinstance(actual, list) else spelled(actual)
    offenders = [each for each in wanted if (spelled(each) in held) == (mode == "none")]
    passed = len(offenders) < len(wanted) if mode == "any" else not offenders
    return CheckResult(
        passed=passed,
        score=1 - len(offenders) / len(wanted) if mode == "all" else None,
        message=None if passed else f"{field} {'holds' if mode == 'none' else 'lacks'} {brief(offenders)}",
        evidence={"expected": value, "offenders": [] if passed else offenders[:MAX_OFFENDERS]},
    )
