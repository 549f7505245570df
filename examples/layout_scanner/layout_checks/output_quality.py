"""Is the scan well formed, and consistent with itself?"""

import re
from collections import Counter

from jsonschema import Draft202012Validator

import tiergate
from tiergate import CheckResult, Item

from .findings import (
    LISTED,
    entries,
    fails_if_malformed,
    given,
    result,
    section,
    tally,
)

REQUIRED = ("repository", "scanned_at", "files", "directories", "hierarchy", "statistics", "performance")


@tiergate.check
@fails_if_malformed
def required_keys(item: Item) -> CheckResult:
    return tally({key: item.output.get(key) is not None for key in REQUIRED}, "required keys", "are present")


@tiergate.check
@fails_if_malformed
def schema_compliant(item: Item) -> CheckResult:
    validator = Draft202012Validator(given(item, "output_schema"))
    errors = [f"{error.json_path}: {error.message[:200]}" for error in validator.iter_errors(item.output)]
    return CheckResult(
        passed=not errors,
        message=f"schema violations: {len(errors)}",
        evidence={"expected": 0, "actual": len(errors), "offenders": [*errors[:LISTED]]},
    )


@tiergate.check
@fails_if_malformed
def files_present(item: Item) -> CheckResult:
    count = len(section(item, "files"))
    return result(count > 0, f"files listed: {count}", "at least 1", count)


@tiergate.check
@fails_if_malformed
def directories_present(item: Item) -> CheckResult:
    count = len(section(item, "directories"))
    return result(count > 0, f"directories listed: {count}", "at least 1", count)


@tiergate.check
@fails_if_malformed
def hierarchy_valid(item: Item) -> CheckResult:
    depth = given(item, "reference.expected.max_depth")
    expected = {"root_id": section(item, "directories")["."]["id"], "max_depth": depth}
    actual = {key: item.output["hierarchy"][key] for key in expected}
    return result(actual == expected, f"root {actual['root_id']}, depth {actual['max_depth']}", expected, actual)


@tiergate.check
@fails_if_malformed
def ids_unique(item: Item) -> CheckResult:
    uses = Counter(entry["id"] for _, entry in entries(item))
    return tally({path: uses[entry["id"]] == 1 for path, entry in entries(item)}, "entries", "have an id of their own")


@tiergate.check
@fails_if_malformed
def ids_format(item: Item) -> CheckResult:
    holds = {
        path: bool(re.fullmatch(rf"{prefix}-\w+", entry["id"]))
        for prefix, name in [("f", "files"), ("d", "directories")]
        for path, entry in section(item, name).items()
    }
    return tally(holds, "ids", "start with f- for a file and d- for a directory")


@tiergate.check
@fails_if_malformed
def statistics_accurate(item: Item) -> CheckResult:
    files = section(item, "files").values()
    expected = {
        "total_files": len(files),
        "total_directories": len(section(item, "directories")),
        "total_size_bytes": sum(file["size_bytes"] for file in files),
        "classifications": Counter(file["classification"] for file in files),
        "languages": Counter(file["language"] for file in files),
    }
    holds = {name: item.output["statistics"].get(name) == value for name, value in expected.items()}
    return tally(holds, "statistics", "match the entries")
