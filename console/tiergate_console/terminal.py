"""Results go to standard output; progress and errors to standard error."""

import re
from typing import TYPE_CHECKING

from rich.console import Console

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
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _console(*, stderr: bool) -> Console:
    # No markup: items and judges write whatever they like.
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 160
    return console


out = _console(stderr=False)
err = _console(stderr=True)


def plain(text: object) -> str:
    """Text from outside, without the characters that a terminal would obey."""
    return _CONTROL.sub("\ufffd", str(text))


def say(message: str, style: str | None = None) -> None:
    err.print(plain(message), style=style, soft_wrap=True)


def table(*headings: str) -> "Table":
    from rich import box
    from rich.table import Column, Table

    return Table(
        *(Column(name, overflow="fold") for name in headings), box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False
    )
