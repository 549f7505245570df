"""Markdown that is safe to post as a comment. Text from outside stands only in code spans, where nothing is obeyed."""

import re
from collections.abc import Iterable, Iterator, Sequence

from tiergate_models.text.printing import plain

# GitHub refuses a comment of more than 65,536 characters.
LONGEST_COMMENT = 60_000
LONGEST_SPAN = 300
MOST_LISTED = 50
_TURNS_THE_LINE = re.compile("[\u202a-\u202e\u2066-\u2069]")


def code(text: object) -> str:
    """On one line, and in a fence longer than any inside it."""
    line = _TURNS_THE_LINE.sub("\ufffd", plain(" ".join(str(text).split())))
    line = line if len(line) <= LONGEST_SPAN else f"{line[:LONGEST_SPAN]}…"
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    return f"{fence} {line} {fence}" if "`" in line or not line else f"`{line}`"


def cell(text: object) -> str:
    """A bar ends a table's cell even inside a code span."""
    return code(str(text).replace("|", "¦"))


def listing(title: str, entries: Sequence[str], count: int) -> Iterator[str]:
    """`entries` are the first of `count`."""
    if count:
        yield from (f"**{title} ({count})**", "", *(f"- {entry}" for entry in entries[:MOST_LISTED]))
        yield from [f"- and {count - MOST_LISTED} more", ""] if count > MOST_LISTED else [""]


def comment(lines: Iterable[str]) -> str:
    """Cut between lines, so that no code span is left open."""
    kept, size = [], 0
    for line in lines:
        if (size := size + len(line.encode()) + 1) > LONGEST_COMMENT:
            kept += ["", "The rest is left out, to fit into a comment."]
            break
        kept.append(line)
    return "\n".join(kept).strip() + "\n"
