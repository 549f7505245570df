"""Does the git pass report the history that was made?"""

from datetime import datetime

import tiergate
from tiergate import CheckResult, Item

from .findings import (
    Entry,
    agree,
    fails_if_malformed,
    true_files,
)


def tracked(item: Item) -> dict[str, Entry]:
    return true_files(item, lambda _, file: file.get("is_tracked", True))


@tiergate.check
@fails_if_malformed
def last_commit(item: Item) -> CheckResult:
    return agree(item, tracked(item), "tracked files", "last_modified_commit")


@tiergate.check
@fails_if_malformed
def last_author(item: Item) -> CheckResult:
    return agree(item, tracked(item), "tracked files", "last_author")


@tiergate.check
@fails_if_malformed
def commit_count(item: Item) -> CheckResult:
    return agree(item, tracked(item), "tracked files", "commit_count")


@tiergate.check
@fails_if_malformed
def first_commit(item: Item) -> CheckResult:
    return agree(item, tracked(item), "tracked files", "first_commit_date")


@tiergate.check
@fails_if_malformed
def file_age(item: Item) -> CheckResult:
    now = datetime.fromisoformat(item.output["scanned_at"])
    ages = {
        path: {"age_days": (now - datetime.fromisoformat(file["first_commit_date"])).days}
        for path, file in tracked(item).items()
        if "first_commit_date" in file
    }
    return agree(item, ages, "tracked files", "age_days")


@tiergate.check
@fails_if_malformed
def tracked_status(item: Item) -> CheckResult:
    return agree(item, true_files(item, lambda _, file: "is_tracked" in file), "files under git", "is_tracked")
