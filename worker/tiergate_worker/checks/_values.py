"""What the built-in checks share: reading a value as text or a number, and saying what was found."""

import json
import math
from contextlib import suppress

from tiergate_models.errors import Error
from tiergate_models.verdict import CheckResult

MAX_OFFENDERS = 50


def brief(value: object) -> str:
    if value is None:
        return "missing"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 80 else f"{text[:79]}…"


def as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def as_number(value: object) -> float | None:
    """A model's answer is text, so text that is only a number counts."""
    if isinstance(value, int | float | str) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            return number if math.isfinite(number := float(value)) else None
    return None


def missing(field: str) -> CheckResult:
    return CheckResult(passed=False, message=f"{field} is missing", evidence={"actual": None})


def within(what: str, actual: float, low: float | None, high: float | None) -> CheckResult:
    if low is None and high is None:
        raise Error("the check needs a min or a max")
    evidence = {"expected": {"min": low, "max": high}, "actual": actual}
    if low is not None and round(actual - low, 9) < 0:
        return CheckResult(passed=False, message=f"{what} is {actual:.10g}, below {low:.10g}", evidence=evidence)
    if high is not None and round(actual - high, 9) > 0:
        return CheckResult(passed=False, message=f"{what} is {actual:.10g}, above {high:.10g}", evidence=evidence)
    return CheckResult(passed=True, evidence=evidence)
