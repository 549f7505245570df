"""The cheapest gate: is there anything to evaluate?"""

from tiergate_evaluators.values.fields import missing, read
from tiergate_models.item.item import FieldPath, Item
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult


@check
def not_empty(item: Item, *, field: FieldPath = "output") -> CheckResult:
    """Fails on null, blank text and empty lists or objects. 0 and false are values, and pass."""
    if (value := read(item, field)) is None:
        return missing(field)
    if value in ([], {}) or (isinstance(value, str) and not value.strip()):
        return CheckResult(passed=False, message=f"{field} is empty", evidence={"actual": value})
    return CheckResult(passed=True)
