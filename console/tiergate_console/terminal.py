"""Results go to standard output; progress and errors to standard error."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from rich.console import Console

from tiergate_models.errors import Error
from tiergate_models.text.printing import plain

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


@contextmanager
def _writing_results() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # The reader has all that it wants, which needs no message.
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python tries the same write at exit.
        raise Error(f"standard output: {error.strerror}; the results were not all written") from error


class _Results(Console):
    def print(self, *objects: Any, **options: Any) -> None:
        with _writing_results():
            super().print(*objects, **options)


def _console(*, stderr: bool) -> Console:
    # No markup: items and judges write whatever they like.
    console = (Console if stderr else _Results)(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 160
    return console


out = _console(stderr=False)
err = _console(stderr=True)


def say(message: str, style: str | None = None) -> None:
    err.print(plain(message), style=style, soft_wrap=True)


def write(texts: Iterable[str]) -> None:
    """Write output for other programs to read: unchanged, and in UTF-8 whatever the locale."""
    for text in texts:
        with _writing_results():
            sys.stdout.buffer.write(text.encode(errors="replace"))
    with _writing_results():
        sys.stdout.buffer.flush()


def table(*headings: str) -> "Table":
    from rich import box
    from rich.table import Column, Table

    return Table(
        *(Column(name, overflow="fold") for name in headings), box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False
    )
