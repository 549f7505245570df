"""How a check reads an item, and words what it found."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from jsonschema import Draft202012Validator

from tiergate import CheckResult, Error, Item

Entry = dict[str, Any]
Check = Callable[[Item], CheckResult]
LISTED = 20
_COUNT = {"type": "integer"}
_EXPECTED = {
    "total_files": _COUNT,
    "total_directories": _COUNT,
    "max_depth": _COUNT,
    "classifications": {"type": "object", "additionalProperties": _COUNT},
    "specific_files": {"type": "object", "additionalProperties": {"type": "object"}},
}
_GROUND_TRUTH = Draft202012Validator(
    {
        "type": "object",
        "required": ["expected"],
        "properties": {
            "expected": {
                "type": "object",
                "properties": _EXPECTED,
                "anyOf": [{"required": [key]} for key in _EXPECTED],
            },
            "thresholds": {"type": "object", "additionalProperties": {"type": "number"}},
        },
    }
)


class NoTruth(Exception):
    """The item does not say what is right, so the check is skipped."""


def result(passed: bool, message: str, expected: Any, actual: Any) -> CheckResult:
    return CheckResult(
        passed=passed, message=message, evidence={"expected": expected, "actual": actual, "offenders": []}
    )


def nothing_to_check(why: str) -> CheckResult:
    return CheckResult(passed=None, skipped=True, message=f"nothing to check: {why}")


def tally(holds: Mapping[str, bool], subjects: str, rule: str, *, floor: float = 1) -> CheckResult:
    """Scores the share of subjects for which the rule holds."""
    if not holds:
        return nothing_to_check(f"no {subjects}")
    offenders = [name for name, held in holds.items() if not held]
    good = len(holds) - len(offenders)
    return CheckResult(
        passed=good / len(holds) >= floor,
        score=good / len(holds),
        message=f"{good} of {len(holds)} {subjects} {rule}",
        evidence={"expected": len(holds), "actual": good, "offenders": [*offenders[:LISTED]]},
    )


def fails_if_malformed(check: Check) -> Check:
    """A scan that lacks what a check reads is the scanner's failure, and not an error in the evaluation."""

    @wraps(check)
    def guarded(item: Item) -> CheckResult:
        try:
            return check(item)
        except NoTruth as lacking:
            return nothing_to_check(f"the item has no {lacking}")
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            problem = f"lacks {error}" if isinstance(error, KeyError) else f"is malformed: {error}"
            return result(False, f"the scan {problem}", "a well-formed scan", problem)

    return guarded


def given(item: Item, field: str) -> Any:
    """Something that the evaluation supplies, and that a check is skipped without."""
    if field.startswith("reference.") and (fault := next(_GROUND_TRUTH.iter_errors(item.reference), None)):
        raise Error(f"reference{fault.json_path[1:]} is no ground truth: {fault.message[:200]}")
    if (value := item.get(field)) is None:
        raise NoTruth(field)
    return value


def expected(item: Item, name: str) -> Any:
    return given(item, f"reference.expected.{name}")


def threshold(item: Item, name: str, default: float) -> Any:
    return given(item, "reference.thresholds || `{}`").get(name, default)


def section(item: Item, name: str) -> dict[str, Entry]:
    """Refuses an empty one, of which every rule would hold."""
    found = item.output[name]
    if not isinstance(found, dict) or not found:
        raise KeyError(name)
    return found


def entries(item: Item) -> list[tuple[str, Entry]]:
    return [*section(item, "directories").items(), *section(item, "files").items()]


def true_files(item: Item, where: Callable[[str, Entry], object] = lambda path, file: True) -> dict[str, Entry]:
    return {path: file for path, file in expected(item, "specific_files").items() if where(path, file)}


def agree(
    item: Item,
    truth: Mapping[str, Entry],
    subjects: str,
    *fields: str,
    floor: float = 1,
    listed_is_enough: bool = False,
) -> CheckResult:
    """Whether the scan has each of these files, with the true value in each field that the ground truth gives."""
    files = section(item, "files")

    def same(found: Entry, true: Entry) -> bool:
        # Python holds True equal to 1, and JSON does not.
        stated = true.keys() & set(fields)
        return all(found.get(name) == true[name] and type(found.get(name)) is type(true[name]) for name in stated)

    holds = {
        path: path in files and files[path]["path"] == path and same(files[path], true)
        for path, true in truth.items()
        if listed_is_enough or true.keys() & set(fields)
    }
    if not holds:
        return nothing_to_check(f"the ground truth gives no {fields[0]} for {subjects}")
    return tally(holds, subjects, f"have the right {', '.join(fields)}", floor=floor)
