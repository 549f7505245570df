"""Submitting a run, and following it to its end."""

import json
import time
from collections.abc import Iterable, Iterator
from typing import Any
from uuid import uuid4

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from tiergate_console.connection import Connection
from tiergate_console.terminal import err, say
from tiergate_models.item import Item, fields_of
from tiergate_models.jobs import Job, Run
from tiergate_models.verdict import Verdict

ITEMS_PER_REQUEST = 1000
BYTES_PER_REQUEST = 2 << 20
LOG_EVERY = 15.0


def _portions(items: Iterable[Item]) -> Iterator[list[dict[str, Any]]]:
    portion: list[dict[str, Any]] = []
    size = 0
    for item in items:
        length = len(json.dumps(fields_of(item)))
        if portion and (len(portion) == ITEMS_PER_REQUEST or size + length > BYTES_PER_REQUEST):
            yield portion
            portion, size = [], 0
        portion.append(fields_of(item))
        size += length
    yield portion


def submit(connection: Connection, suite: str, items: Iterable[Item], total: int, name: str | None) -> Iterator[Run]:
    """Yields the run as soon as it exists, then sends the rest of its items."""
    portions = _portions(items)
    first = next(portions)
    body = {"suite": suite, "items": first, "total": total, "name": name}
    run = Run.model_validate(connection.call("POST", "runs", body=body, idempotency_key=uuid4().hex))
    yield run
    offset = len(first)
    for portion in portions:
        connection.call("POST", "runs", run.id, "jobs", body={"items": portion, "offset": offset})
        offset += len(portion)


def follow(connection: Connection, run: Run) -> Run:
    """Show progress until every submitted item has its verdict."""
    columns = (TextColumn("Evaluating"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    logged = time.monotonic()
    with Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as bar:
        task = bar.add_task("", total=run.summary.total)
        # Each look counts all of the run's jobs, so a larger run is looked at less often.
        wait = min(0.5 + run.summary.total / 10_000, 10)
        while True:
            run = Run.model_validate(connection.call("GET", "runs", run.id, params={"wait": wait}))
            if run.summary.done == run.summary.submitted:
                return run
            bar.update(task, completed=run.summary.done)
            if not err.is_terminal and time.monotonic() - logged > LOG_EVERY:
                logged = time.monotonic()
                say(f"{run.summary.done} of {run.summary.total} done")


def verdicts(connection: Connection, run: Run) -> Iterator[Verdict]:
    """In the order of the run's items."""
    for entry in connection.entries("runs", run.id, "jobs"):
        if verdict := Job.model_validate(entry).verdict:
            yield verdict
