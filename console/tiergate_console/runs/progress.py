"""Showing how far some work is: a bar on a terminal, and in a log a line when there is news."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from tiergate_console.terminal import err, say
from tiergate_models.text.printing import plain

LOG_EVERY = 15.0
# Some CI services stop a job that has been silent for ten minutes.
LONGEST_SILENCE = 300.0


class Meter:
    def __init__(
        self, title: str, total: int, bar: Progress | None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._title, self._total, self._bar, self._clock = title, total, bar, clock
        self._started = self._logged = clock()
        self._line = ""
        self._seen: set[str] = set()

    def update(self, done: int, note: str = "", stages: Sequence[str] = ()) -> None:
        """A stage is logged at once when it first appears."""
        note = note or ", ".join(stages)
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=done, note=plain(note))
            return
        line, now = f"{self._title}: {done} of {self._total} done{f'; {note}' * bool(note)}", self._clock()
        if set(stages) - self._seen or now - self._logged > (LONGEST_SILENCE if line == self._line else LOG_EVERY):
            say(f"{line} ({timedelta(seconds=round(now - self._started))})")
            self._line, self._logged = line, now
            self._seen.update(stages)


@contextmanager
def meter(title: str, total: int) -> Iterator[Meter]:
    note = TextColumn("{task.fields[note]}", markup=False)
    columns = (TextColumn(title), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), note)
    with Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as bar:
        bar.add_task("", total=total, note="")
        yield Meter(title, total, bar if err.is_terminal else None)
