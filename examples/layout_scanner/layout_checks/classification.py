"""Is each kind of file recognised?"""

import tiergate
from tiergate import CheckResult, Item

from .findings import (
    agree,
    fails_if_malformed,
    result,
    section,
    tally,
    threshold,
)


def detected(item: Item, kind: str) -> CheckResult:
    """Each named file that either side takes for this kind must be as named, and the kind's count must be right."""
    floor, files = threshold(item, "classification_accuracy", 1), section(item, "files")
    counts = item.get("reference.expected.classifications")
    truth = {
        path: file
        for path, file in item.get("reference.expected.specific_files", {}).items()
        if kind in (file.get("classification"), files.get(path, {}).get("classification"))
    }
    named = agree(item, truth, f"{kind} files", "classification", "language", floor=floor)
    if named.passed is False or not counts:
        return named
    true, actual = counts.get(kind, 0), sum(file["classification"] == kind for file in files.values())
    if not (true or actual):
        return named
    share = min(true, actual) / max(true, actual)
    counted = result(share >= floor, f"found {actual} {kind} files, and there are {true}", true, actual)
    return counted.model_copy(update={"score": min(share, 1 if named.score is None else named.score)})


@tiergate.check
@fails_if_malformed
def source_detected(item: Item) -> CheckResult:
    return detected(item, "source")


@tiergate.check
@fails_if_malformed
def tests_detected(item: Item) -> CheckResult:
    return detected(item, "test")


@tiergate.check
@fails_if_malformed
def vendor_detected(item: Item) -> CheckResult:
    return detected(item, "vendor")


@tiergate.check
@fails_if_malformed
def config_detected(item: Item) -> CheckResult:
    return detected(item, "config")


@tiergate.check
@fails_if_malformed
def docs_detected(item: Item) -> CheckResult:
    return detected(item, "docs")


@tiergate.check
@fails_if_malformed
def confidence_in_range(item: Item) -> CheckResult:
    holds = {path: 0 <= file["confidence"] <= 1 for path, file in section(item, "files").items()}
    return tally(holds, "confidences", "are between 0 and 1")
