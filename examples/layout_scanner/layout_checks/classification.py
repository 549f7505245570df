"""Is each kind of file recognised?"""

import tiergate
from tiergate import CheckResult, Item

from .findings import (
    agree,
    fails_if_malformed,
    given,
    section,
    tally,
    true_files,
)


def detected(item: Item, kind: str) -> CheckResult:
    truth = true_files(item, lambda _, file: file["classification"] == kind)
    floor = given(item, "reference.thresholds.classification_accuracy")
    return agree(item, truth, f"{kind} files", "classification", floor=floor)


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
