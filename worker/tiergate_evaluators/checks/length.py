"""Is the text, or the list, of the right length?"""

from typing import Literal

from tiergate_evaluators.values.fields import as_text, missing, read
from tiergate_evaluators.values.numbers import within
from tiergate_evaluators.values.words import count_words
from tiergate_models.item.item import FieldPath, Item
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult


@check
def length(
    item: Item,
    *,
    field: FieldPath = "output",
    min: int | None = None,
    max: int | None = None,
    unit: Literal["characters", "words", "lines"] = "characters",
) -> CheckResult:
    """A list or an object is measured in entries."""
    if (actual := read(item, field)) is None:
        return missing(field)
    if isinstance(actual, list | dict):
        return within(f"the number of entries in {field}", len(actual), min, max)
    text = as_text(actual)
    count = count_words(text) if unit == "words" else len(text.splitlines() if unit == "lines" else text)
    return within(f"the number of {unit} in {field}", count, min, max)
