"""Ground truth that caps a judge's scores, however good the sample that it reads may look."""

from collections import Counter

import tiergate
from tiergate import CheckResult, Item

from .findings import (
    agree,
    expected,
    fails_if_malformed,
    nothing_to_check,
    section,
    tally,
    threshold,
    true_files,
)


@tiergate.check
@fails_if_malformed
def classifications_true(item: Item) -> CheckResult:
    floor = threshold(item, "classification_accuracy", 1)
    return agree(item, true_files(item), "files", "classification", floor=floor)


@tiergate.check
@fails_if_malformed
def languages_true(item: Item) -> CheckResult:
    return agree(item, true_files(item), "files", "language")


@tiergate.check
@fails_if_malformed
def rollups_true(item: Item) -> CheckResult:
    truth, holds = true_files(item, lambda _, file: {"classification", "language"} <= file.keys()), {}
    if len(truth) < expected(item, "total_files"):
        return nothing_to_check("the ground truth does not give every file's classification and language")
    for folder, directory in section(item, "directories").items():
        below = [file for path, file in truth.items() if folder == "." or path.startswith(f"{folder}/")]
        holds[folder] = all(
            directory[f"{field}s"] == Counter(file[field] for file in below) for field in ("classification", "language")
        )
    return tally(holds, "directories", "have the true distributions")
