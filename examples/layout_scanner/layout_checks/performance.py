"""Is the scan fast and small enough, by its own measurements?"""

import tiergate
from tiergate import CheckResult, Item

from .findings import (
    expected,
    fails_if_malformed,
    nothing_to_check,
    result,
    threshold,
)


def in_time(item: Item, limit: float, sizes: range) -> CheckResult:
    """The limit binds every smaller repository too, but only one of these sizes puts it to the test."""
    files, seconds = expected(item, "total_files"), item.output["performance"]["seconds"]
    if files >= sizes.stop:
        return nothing_to_check(f"the limit is for fewer than {sizes.stop} files, and there are {files}")
    own = threshold(item, "max_scan_time_seconds", limit)
    limit = own if files in sizes else max(own, limit)
    message = f"{files} files took {seconds:g} s, against a limit of {limit} s"
    if files not in sizes:
        message += f"; this says nothing about {sizes.start} files or more"
    return result(0 <= seconds < limit, message, f"under {limit} s", seconds)


@tiergate.check
@fails_if_malformed
def small_scan_time(item: Item) -> CheckResult:
    return in_time(item, 1, range(100))


@tiergate.check
@fails_if_malformed
def medium_scan_time(item: Item) -> CheckResult:
    return in_time(item, 5, range(100, 10_000))


@tiergate.check
@fails_if_malformed
def large_scan_time(item: Item) -> CheckResult:
    return in_time(item, 30, range(10_000, 100_000))


@tiergate.check
@fails_if_malformed
def peak_memory(item: Item) -> CheckResult:
    peak = item.output["performance"]["peak_memory_mb"]
    return result(0 <= peak < 500, f"the peak was {peak:g} MB, against a limit of 500 MB", "under 500 MB", peak)
