"""Does a pattern occur in the text? One that backtracks without end is stopped by the tier's timeout."""

import re

from tiergate_evaluators.values.fields import also_said, as_text, brief, missing, normal, read
from tiergate_models.item.item import FieldPath, Item
from tiergate_models.item.replies.conversation import texts_in
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult


@check
def regex(item: Item, *, pattern: re.Pattern[str], field: FieldPath = "output", absent: bool = False) -> CheckResult:
    """Searches anywhere in the text. With `absent`, a match fails."""
    if (actual := read(item, field)) is None:
        return missing(field)
    chunks = ["".join(texts_in(actual))] if absent and isinstance(actual, list) else []
    texts = [as_text(actual), *chunks, *(also_said(item, field) if absent else ())]
    match = next(filter(None, map(re.compile(normal(pattern.pattern)).search, texts)), None)
    passed = (match is None) == absent
    said = f"{field} holds {brief(match[0])}" if match else f"{field} does not match /{pattern.pattern}/"
    return CheckResult(
        passed=passed,
        message=None if passed else said,
        evidence={
            "expected": f"no match for /{pattern.pattern}/" if absent else pattern.pattern,
            "actual": match and match[0],
        },
    )
