"""Comparing numbers exactly, at any size."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

from pydantic import PlainValidator

from tiergate_models.answers.final import BOX, number_given
from tiergate_models.errors import Error
from tiergate_models.text.numerals import currency_in, exact
from tiergate_models.verdict import CheckResult


def as_maths(value: object) -> object:
    """Text with a box, LaTeX or a fraction, as the number that it gives or else None. Other values are unchanged."""
    if not isinstance(value, str) or (exact(value) is not None and not BOX.search(value)):
        return value
    number = number_given(value)
    return f"{currency_in(value) or ''}{number}" if isinstance(number, Decimal) else number


def _as_given(value: object) -> object:
    if isinstance(value, list) and len(value) == 1:  # Data sets often list their one right answer.
        (value,) = value
    if not readings(value := as_maths(value)):
        raise ValueError("should be a number")
    return value


if TYPE_CHECKING:
    Number = float | str
else:
    Number = Annotated[float, PlainValidator(_as_given, json_schema_input_type=float | str)]
    """An argument that is left as it was given, since making it a float would lose digits."""


def readings(value: object) -> list[Fraction]:
    """None for what is no number. A float such as 0.30000000000000004 is also the 0.3 that its arithmetic missed."""
    if isinstance(value, Fraction):
        return [value]
    if (number := exact(value)) is None:
        return []
    noisy = isinstance(value, float) and f"{value:.15g}" == f"{value:.12g}"
    return [Fraction(number), *([Fraction(f"{value:.12g}")] if noisy else [])]


def meant_as_number(value: object) -> set[Fraction]:
    """Its readings, where it might be either text or a number. 007 is a code."""
    return set() if isinstance(value, str) and re.match(r"\s*0\d", value) else set(readings(value))


def figure(value: object) -> float | str | None:
    """For evidence: a float, or text where that would lose digits."""
    if isinstance(value, Fraction):
        return float(value) if readings(float(value))[0] == value else str(value)
    if (number := exact(value)) is None:
        return None
    return float(number) if exact(float(number)) == number else str(number)


def spelled(value: object) -> str:
    if isinstance(value, Fraction):
        return str(value)[:80]
    number = exact(value) or Decimal()
    return short if Decimal(short := f"{float(number):.10g}") == number else f"{number:g}"[:80]


def within(what: str, actual: object, low: Number | None, high: Number | None) -> CheckResult:
    if low is None and high is None:
        raise Error("the check needs a min or a max")
    evidence = {"expected": {"min": figure(low), "max": figure(high)}, "actual": figure(actual)}
    fault = None
    if low is not None and max(readings(actual)) < min(readings(low)):
        fault = f"{what} is {spelled(actual)}, below {spelled(low)}"
    elif high is not None and min(readings(actual)) > max(readings(high)):
        fault = f"{what} is {spelled(actual)}, above {spelled(high)}"
    return CheckResult(passed=not fault, message=fault, evidence=evidence)
