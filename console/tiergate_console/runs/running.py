"""Submitting a run, and following it to its end."""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any
from uuid import uuid4

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from tiergate import Refused, Unreachable
from tiergate_console.runs import suite_source
from tiergate_console.runs.connection import Connection
from tiergate_console.runs.suite_source import SuiteFile
from tiergate_console.stack.programs import program
from tiergate_console.terminal import err, say
from tiergate_models.fleet import Fleet
from tiergate_models.item import Item, fields_of
from tiergate_models.jobs import Job, Run
from tiergate_models.json_text import as_sent
from tiergate_models.suite import Suite
from tiergate_models.verdict import Verdict

ITEMS_PER_REQUEST = 1000
BYTES_PER_REQUEST = 2 << 20
LOG_EVERY = 15.0


def _portions(items: Iterable[Item]) -> Iterator[list[dict[str, Any]]]:
    portion: list[dict[str, Any]] = []
    size = 0
    for item in items:
        length = len(as_sent(fields_of(item)))
        if portion and (len(portion) == ITEMS_PER_REQUEST or size + length > BYTES_PER_REQUEST):
            yield portion
            portion, size = [], 0
        portion.append(fields_of(item))
        size += length
    yield portion


def provide_for(connection: Connection, suite: Suite) -> None:
    """Have the local stack start what this suite needs. A deployment has its own workers."""
    if connection.stack is None or not suite.enabled:
        return
    if suite.command_tiers:
        if suite.sandbox:
            program("bwrap")
        connection.stack.need("commands")
    if any(suite.model_judges()):
        from tiergate_console.stack.judging import provide_models

        provide_models(connection.stack, connection.settings, suite)


def _stops_with_us(connection: Connection) -> bool:
    return connection.stack is not None and not connection.stack.lasting


def start(
    connection: Connection,
    suite: Suite,
    items: Iterable[Item],
    total: int,
    name: str | None,
    *,
    file: SuiteFile | None,
    cache: bool,
) -> Run:
    """Store the suite unless the service has it, and submit the items in portions."""
    reference = f"{suite.name}@{suite.version}"
    try:
        suite_source.fetch(connection, reference)
    except Refused:
        suite_source.store(connection, suite, file)
    provide_for(connection, suite)
    portions = _portions(items)
    first = next(portions)
    body = {"suite": reference, "items": first, "total": total, "name": name, "cache": cache}
    run = Run.model_validate(connection.call("POST", "runs", body=body, idempotency_key=uuid4().hex))
    say(f"Run {run.id}: {total} item{'s' * (total != 1)} through {reference}")
    offset = len(first)
    try:
        for portion in portions:
            connection.call("POST", "runs", run.id, "jobs", body={"items": portion, "offset": offset})
            offset += len(portion)
    except (KeyboardInterrupt, Refused, Unreachable):
        say(f"Only {offset} of {total} items were submitted, so the run is being cancelled. Start it again.")
        with suppress(Unreachable):
            connection.call("POST", "runs", run.id, "cancel")
        raise
    return run


def leave(connection: Connection, run: Run) -> None:
    print(run.id)
    if _stops_with_us(connection):
        say("The local stack stops with this command, so the run waits. `tiergate up` keeps one running.", "yellow")
    say(f"To follow it: tiergate runs show {run.id} --wait")


def _latest(connection: Connection, listing: str, key: str, reference: str) -> Any:
    """The entry with this id, or else the latest whose `key` it is."""
    if re.fullmatch("[0-9a-f]{32}", reference):
        with suppress(Refused):
            return connection.call("GET", listing, reference)
    if found := connection.call("GET", listing, params={key: reference, "limit": 1})["items"]:
        return found[0]
    raise Refused(f'no {listing[:-1]} has the id or {key.replace("_", " ")} "{reference}"', 404)


def find(connection: Connection, reference: str) -> Run:
    return Run.model_validate(_latest(connection, "runs", "name", reference))


def find_job(connection: Connection, reference: str) -> Job:
    return Job.model_validate(_latest(connection, "jobs", "item_id", reference))


def follow(connection: Connection, run: Run) -> Run:
    """Show progress until every submitted item has its verdict."""
    try:
        run = _until_done(connection, run)
    except KeyboardInterrupt:
        if _stops_with_us(connection):
            # Left open, its jobs would go ahead of the next command's when the stack starts again.
            connection.call("POST", "runs", run.id, "cancel")
            say(f"Stopped. Finished items are kept. To pick it up again: tiergate runs retry {run.id}")
        else:
            say(f"The run goes on. To pick it up again: tiergate runs show {run.id} --wait")
            say(f"To stop it: tiergate runs cancel {run.id}")
        raise
    except Unreachable:
        say(f"The run is not lost. To pick it up again: tiergate runs show {run.id} --wait")
        raise
    with suppress(Refused):  # Only an admin key may see the fleet.
        for worker in Fleet.model_validate(connection.call("GET", "fleet")).workers:
            if worker.live and worker.problem:
                say(f"warning: {worker.name}: {worker.problem}", "yellow")
    return run


def _until_done(connection: Connection, run: Run) -> Run:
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
