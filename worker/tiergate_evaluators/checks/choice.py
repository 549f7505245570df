"""Does the reply finally pick the right option of a multiple-choice question?"""

from typing import Any

from tiergate_evaluators.values.fields import as_text, brief, entries_of, missing, normal, read
from tiergate_models.answers.options import LETTERS, NUMBERS, options_in
from tiergate_models.answers.picks import named_by, pick_in
from tiergate_models.errors import Error
from tiergate_models.item.item import FieldPath, Item
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult


@check
def choice(item: Item, *, value: Any, field: FieldPath = "output") -> CheckResult:
    """`value` is an option's label, or its text where `input` lists the options. Of several, all must be picked."""
    entries = [as_text(normal(each)) for each in entries_of(value)]
    listed = options_in(as_text(read(item, "input")))
    options = listed or (NUMBERS if all(each.strip("( ")[:1].isdigit() for each in entries) else LETTERS)
    named = [named_by(each, options) for each in entries]
    if not named or not all(named):
        known = f"input lists {', '.join(listed)}" if listed else "give its letter, or list the options in input"
        raise Error(f"{brief(value)} is not an option; {known}")
    if (reply := read(item, field)) is None:
        return missing(field)
    right, pick = sorted(frozenset().union(*named)), pick_in(as_text(reply), options)
    passed = pick.clear and sorted(pick.labels) == right
    message = None if passed else f"{field} {pick}; the answer is {' and '.join(right)}"
    return CheckResult(passed=passed, message=message, evidence={"expected": right, "actual": sorted(pick.labels)})
