"""Do awkward files survive the scan?"""

import re

import tiergate
from tiergate import CheckResult, Item

from .findings import (
    agree,
    entries,
    fails_if_malformed,
    section,
    tally,
    true_files,
)


@tiergate.check
@fails_if_malformed
def unicode_paths(item: Item) -> CheckResult:
    return agree(
        item,
        true_files(item, lambda path, _: not path.isascii()),
        "non-ASCII paths",
        "size_bytes",
        listed_is_enough=True,
    )


@tiergate.check
@fails_if_malformed
def symlinks_not_followed(item: Item) -> CheckResult:
    files, paths = section(item, "files"), [path for path, _ in entries(item)]
    holds = {
        link: files.get(link, {}).get("is_symlink") is True and not any(path.startswith(f"{link}/") for path in paths)
        for link in true_files(item, lambda _, file: file.get("is_symlink"))
    }
    return tally(holds, "symbolic links", "are marked and not followed")


@tiergate.check
@fails_if_malformed
def deep_nesting(item: Item) -> CheckResult:
    deep = {path: {"depth": path.count("/")} for path in true_files(item) if path.count("/") >= 10}
    return agree(item, deep, "files ten or more levels down", "depth")


@tiergate.check
@fails_if_malformed
def empty_files(item: Item) -> CheckResult:
    return agree(item, true_files(item, lambda _, file: file.get("size_bytes") == 0), "empty files", "size_bytes")


@tiergate.check
@fails_if_malformed
def hidden_files(item: Item) -> CheckResult:
    return agree(
        item, true_files(item, lambda path, _: "/." in f"/{path}"), "hidden files", "size_bytes", listed_is_enough=True
    )


@tiergate.check
@fails_if_malformed
def special_characters(item: Item) -> CheckResult:
    truth = true_files(item, lambda path, _: re.search(r"[^\w./-]", path))
    return agree(item, truth, "paths with spaces or punctuation", "size_bytes", listed_is_enough=True)
