"""Does the content pass report what is in each file?"""

import tiergate
from tiergate import CheckResult, Item

from .findings import (
    Entry,
    agree,
    fails_if_malformed,
    true_files,
)

LARGE = 1_000_000


def regular(item: Item) -> dict[str, Entry]:
    return true_files(item, lambda _, file: not file.get("is_symlink"))


@tiergate.check
@fails_if_malformed
def line_counts(item: Item) -> CheckResult:
    return agree(item, true_files(item, lambda _, file: file.get("line_count") is not None), "text files", "line_count")


@tiergate.check
@fails_if_malformed
def content_hashes(item: Item) -> CheckResult:
    return agree(item, regular(item), "regular files", "content_hash")


@tiergate.check
@fails_if_malformed
def encodings(item: Item) -> CheckResult:
    return agree(item, regular(item), "regular files", "encoding")


@tiergate.check
@fails_if_malformed
def binaries_detected(item: Item) -> CheckResult:
    return agree(item, regular(item), "regular files", "is_binary")


@tiergate.check
@fails_if_malformed
def empty_line_counts(item: Item) -> CheckResult:
    return agree(item, true_files(item, lambda _, file: file.get("size_bytes") == 0), "empty files", "line_count")


@tiergate.check
@fails_if_malformed
def large_files(item: Item) -> CheckResult:
    truth = true_files(item, lambda _, file: file.get("size_bytes", 0) > LARGE)
    return agree(item, truth, "files over 1 MB", "size_bytes", "line_count", "content_hash")
