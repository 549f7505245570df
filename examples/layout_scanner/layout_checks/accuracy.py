"""Are the counts, paths, sizes and links right?"""

from collections import Counter, defaultdict
from pathlib import PurePosixPath

import tiergate
from tiergate import CheckResult, Item

from .findings import (
    agree,
    entries,
    expected,
    fails_if_malformed,
    result,
    section,
    tally,
    threshold,
    true_files,
)


def count(item: Item, name: str) -> CheckResult:
    true, actual = expected(item, f"total_{name}"), len(section(item, name))
    passed = abs(actual - true) <= threshold(item, "count_tolerance", 0)
    return result(passed, f"found {actual} {name}, and there are {true}", true, actual)


def parent_of(path: str) -> str:
    return str(PurePosixPath(path).parent)


@tiergate.check
@fails_if_malformed
def file_count(item: Item) -> CheckResult:
    named = item.get("reference.expected.specific_files")
    if isinstance(named, dict) and named.keys() - section(item, "files").keys():
        return tally({path: path in item.output["files"] for path in named}, "named files", "are in the scan")
    return count(item, "files")


@tiergate.check
@fails_if_malformed
def directory_count(item: Item) -> CheckResult:
    return count(item, "directories")


@tiergate.check
@fails_if_malformed
def paths_normalized(item: Item) -> CheckResult:
    def normal(path: str) -> bool:
        return path == "." or ("\\" not in path and not {"", ".", ".."} & set(path.split("/")))

    holds = {path: entry["path"] == path and normal(path) for path, entry in entries(item)}
    return tally(holds, "paths", "are relative, with single forward slashes and none at the end")


@tiergate.check
@fails_if_malformed
def sizes_accurate(item: Item) -> CheckResult:
    return agree(item, true_files(item), "files", "size_bytes")


@tiergate.check
@fails_if_malformed
def depths_correct(item: Item) -> CheckResult:
    holds = {path: entry["depth"] == path.count("/") for path, entry in entries(item)}
    return tally(holds, "entries", "are as deep as their path has slashes")


@tiergate.check
@fails_if_malformed
def parent_links(item: Item) -> CheckResult:
    ids = {path: directory["id"] for path, directory in section(item, "directories").items()}
    holds = {
        path: entry["parent_directory_id"] == (None if path == "." else ids[parent_of(path)])
        for path, entry in entries(item)
    }
    return tally(holds, "entries", "link to the directory that holds them")


@tiergate.check
@fails_if_malformed
def child_lists(item: Item) -> CheckResult:
    children = defaultdict(list)
    for path, entry in entries(item):
        if path != ".":
            children[parent_of(path)].append(entry["id"])
    listed = item.output["hierarchy"]["children"]
    holds = {
        path: sorted(listed.get(directory["id"], [])) == sorted(children[path])
        for path, directory in section(item, "directories").items()
    }
    return tally(holds, "directories", "list exactly their children")


@tiergate.check
@fails_if_malformed
def recursive_counts(item: Item) -> CheckResult:
    files = section(item, "files")
    direct = Counter(map(parent_of, files))
    below = Counter(str(parent) for path in files for parent in PurePosixPath(path).parents)
    holds = {
        path: (directory["direct_file_count"], directory["recursive_file_count"]) == (direct[path], below[path])
        for path, directory in section(item, "directories").items()
    }
    return tally(holds, "directories", "count the files in and below them")
