"""The lines that a unified diff adds."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_HUNK = re.compile(r"@@ -[\d,]+ \+(\d{1,9})")
_START = re.compile(r"\s*(?:diff |--- \S|Index: |From [0-9a-f]{40} )")


class Added(NamedTuple):
    path: str
    number: int
    text: str


def is_diff(text: str) -> bool:
    return bool(_START.match(text)) and "\n@@ -" in text


def added_lines(diff: str) -> Iterator[Added]:
    """A line that begins with + counts even outside a hunk, since models miscount hunks and git can mend that."""
    path, number, before = "the diff", 0, ""
    for line in diff.split("\n"):
        if hunk := _HUNK.match(line):
            number = int(hunk[1])
        elif line.startswith("+++ ") and before.startswith("--- "):
            path = line[4:].partition("\t")[0].strip().strip('"').removeprefix("b/")
            yield Added(path, 0, line[1:])  # It may be an added line that only looks like a header.
        elif line.startswith("+"):
            yield Added(path, number, line[1:])
            number += 1
        elif not line.startswith(("-", "\\")):
            number += 1
        before = line
