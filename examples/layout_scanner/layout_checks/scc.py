"""Does the scan agree with the item's `scc`, the output of `scc --by-file --format json`?"""

from collections.abc import Iterable
from pathlib import PurePosixPath

import tiergate
from tiergate import CheckResult, Item

from .findings import (
    Entry,
    fails_if_malformed,
    given,
    result,
    section,
    tally,
)

OUR_NAMES = {"bash": "shell", "c header": "c", "plain text": "text"}
NOT_CODE = {"dockerfile", "gitignore", "ini", "json", "license", "makefile", "markdown", "text", "toml", "yaml"}
VENDOR_FOLDERS = {"node_modules", "vendor", "third_party"}


def theirs(item: Item) -> dict[str, Entry]:
    return {
        file["Location"].replace("\\", "/").removeprefix("./"): {
            "language": OUR_NAMES.get(language["Name"].lower(), language["Name"].lower()),
            "size_bytes": file["Bytes"],
        }
        for language in given(item, "scc")
        for file in language["Files"]
    }


def ours(item: Item) -> dict[str, Entry]:
    """scc leaves out links, and files in no language that it knows."""
    files = section(item, "files")
    return {path: file for path, file in files.items() if file["language"] != "unknown" and not file["is_symlink"]}


def close(what: str, expected: int, actual: int, tolerance: float) -> CheckResult:
    message = f"{actual} {what} against scc's {expected}, with {tolerance:.0%} allowed"
    return result(abs(actual - expected) <= tolerance * expected, message, expected, actual)


def top_directories(paths: Iterable[str]) -> set[str]:
    return {path.split("/")[0] for path in paths if "/" in path}


@tiergate.check
@fails_if_malformed
def scc_file_count(item: Item) -> CheckResult:
    return close("files", len(theirs(item)), len(ours(item)), 0.05)


@tiergate.check
@fails_if_malformed
def scc_languages(item: Item) -> CheckResult:
    found = {file["language"] for file in ours(item).values()}
    holds = {file["language"]: file["language"] in found for file in theirs(item).values()}
    return tally(holds, "languages found by scc", "are in the scan")


@tiergate.check
@fails_if_malformed
def scc_directories(item: Item) -> CheckResult:
    expected, actual = top_directories(theirs(item)), top_directories(ours(item))
    holds = {name: name in expected & actual for name in sorted(expected | actual)}
    return tally(holds, "top directories", "are known to both tools")


@tiergate.check
@fails_if_malformed
def scc_total_size(item: Item) -> CheckResult:
    expected, actual = (sum(file["size_bytes"] for file in side.values()) for side in (theirs(item), ours(item)))
    return close("bytes", expected, actual, 0.1)


@tiergate.check
@fails_if_malformed
def scc_source_files(item: Item) -> CheckResult:
    code = {path for path, file in theirs(item).items() if file["language"] not in NOT_CODE}
    holds = {path: path in code for path, file in ours(item).items() if file["classification"] == "source"}
    files = section(item, "files")
    holds |= {path: False for path in sorted(code) if files.get(path, {}).get("classification", "other") == "other"}
    return tally(holds, "source files", "are code to both tools")


@tiergate.check
@fails_if_malformed
def scc_paths(item: Item) -> CheckResult:
    paths = {file["path"] for file in section(item, "files").values()}
    return tally({path: path in paths for path in theirs(item)}, "paths from scc", "are spelled the same in the scan")


@tiergate.check
@fails_if_malformed
def scc_vendor_files(item: Item) -> CheckResult:
    """scc has no notion of vendored code, so this goes by the folders in which it found each file."""
    counted = theirs(item).keys()
    expected = {path for path in counted if VENDOR_FOLDERS & set(PurePosixPath(path).parts[:-1])}
    actual = {path for path, file in ours(item).items() if file["classification"] == "vendor"} & counted
    holds = {path: path in expected & actual for path in sorted(expected | actual)}
    return tally(holds, "vendored files", "are vendored by both accounts")
