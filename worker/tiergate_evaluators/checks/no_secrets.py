"""Does the text, or what a diff adds, hold a key, a token or a password?"""

from tiergate_evaluators.values.fields import missing
from tiergate_models.item.change import DIFF_FIELDS
from tiergate_models.item.item import FieldPath, Item
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult


@check
def no_secrets(item: Item, *, field: FieldPath | None = None, allow: list[str] | str | None = None) -> CheckResult:
    """Without a `field`, it reads both `output` and the item's diff, whichever it has."""
    from tiergate_evaluators.values.leaks import result_of, texts_of  # Slow to import.

    diff = next((name for name in DIFF_FIELDS if name in item), "diff")
    if not (searched := [each for path in ([field] if field else ["output", diff]) for each in texts_of(item, path)]):
        return missing(field or "output")
    return result_of(searched, ["secret"], [allow] if isinstance(allow, str) else allow or ())
