"""Any condition that JMESPath can state."""

from jmespath.exceptions import JMESPathTypeError

from tiergate_evaluators.values.fields import MAX_OFFENDERS
from tiergate_models.item.item import ConditionPath, FieldPath, Item, holds
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult


@check
def jmespath(item: Item, *, expression: ConditionPath, offenders: FieldPath | None = None) -> CheckResult:
    """Passes unless it gives false, null or something empty. `offenders` picks the evidence of a failure."""
    try:
        if holds(item, expression):
            return CheckResult(passed=True)
    except JMESPathTypeError as error:  # Such as the length of a field that the output lacks.
        return CheckResult(passed=False, message=f"{expression} does not hold: {str(error)[:200]}")
    found = item.get(offenders) if offenders else None
    evidence = {
        "expected": expression,
        "actual": item.get(expression),
        "offenders": found[:MAX_OFFENDERS] if isinstance(found, list) else found,
    }
    return CheckResult(passed=False, message=f"{expression} does not hold", evidence=evidence)
