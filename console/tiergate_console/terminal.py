"""Results go to standard output; progress and errors to standard error."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.console import Console

from tiergate_models.printing import plain

if TYPE_CHECKING:
    from rich.table import Table

STYLES = {
    "pass": "green",
    "passed": "green",
    "fail": "red",
    "failed": "red",
    "inconclusive": "yellow",
    "error": "yellow",
    "skipped": "dim",
}


def _console(*, stderr: bool) -> Console:
    # No markup: items and judges write whatever they like.
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 160
    return console


out = _console(stderr=False)
err = _console(stderr=True)


def say(message: str, style: str | None = None) -> None:
    err.print(plain(message), style=style, soft_wrap=True)


def write(texts: Iterable[str]) -> None:
    """Write output for other programs to read: unchanged, and in UTF-8 whatever the locale."""
    sys.stdout.buffer.writelines(text.encode(errors="replace") for text in texts)
    sys.stdout.buffer.flush()


def table(*headings: str) -> "Table":
    from rich import box
    from rich.table import Column, Table

    return Table(
        *(Column(name, overflow="fold") for name in headings), box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False
    )
