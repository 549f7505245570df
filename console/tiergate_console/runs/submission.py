"""Submitting a run, and following it to its end."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Literal
from uuid import uuid4

from tiergate import Refused, Unreachable
from tiergate._runs import portions
from tiergate_console.runs import suite_source
from tiergate_console.runs.connection import Connection
from tiergate_console.runs.progress import meter
from tiergate_console.runs.suite_source import SuiteFile
from tiergate_console.stack.programs import program
from tiergate_console.terminal import say
from tiergate_models.api.fleet import Fleet
from tiergate_models.api.jobs import Job, Run
from tiergate_models.item.item import Item, fields_of
from tiergate_models.suite import Suite
from tiergate_models.verdict import Verdict

MOST_NAMESAKES = 50


def provide_for(connection: Connection, suite: Suite) -> None:
    """Have the local stack start what this suite needs. A deployment has its own workers."""
    if connection.stack is None or not suite.enabled:
        return
    if suite.command_tiers:
        if suite.sandbox:
            program("bwrap")
        connection.stack.need("commands")
    if any(suite.model_judges()):
        from tiergate_console.stack.models import provide_models

        provide_models(connection.stack, connection.settings, suite)


def _stops_with_us(connection: Connection) -> bool:
    return connection.stack is not None and not connection.stack.lasting


def begin(
    connection: Connection, suite: Suite, file: SuiteFile | None, first: list[Any], terms: Mapping[str, Any]
) -> Run:
    """Store the suite unless the service has it, and submit the run with its first items."""
    reference = f"{suite.name}@{suite.version}"
    try:
        suite_source.fetch(connection, reference)
    except Refused:
        suite_source.store(connection, suite, file)
    provide_for(connection, suite)
    body = {"suite": reference, "items": first, **terms}
    run = Run.model_validate(connection.call("POST", "runs", body=body, idempotency_key=uuid4().hex))
    count, repeats = run.summary.total // run.summary.repeats, run.summary.repeats
    how = f"{f', {repeats} times each,' * (repeats > 1)}{f' from {run.app}' * bool(run.app)}"
    say(f"Run {run.id}: {count} item{'s' * (count != 1)}{how} through {reference}")
    return run


@contextmanager
def whole_or_cancelled(connection: Connection, run: Run) -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, Refused, Unreachable):
        say("Not all of the items were submitted, so the run is being cancelled. Start it again.")
        with suppress(Unreachable):
            connection.call("POST", "runs", run.id, "cancel")
        raise


def start(
    connection: Connection,
    suite: Suite,
    items: Iterable[Item],
    total: int,
    name: str | None,
    *,
    file: SuiteFile | None,
    cache: bool,
    repeats: int = 1,
    tags: Mapping[str, str] | None = None,
    max_cost: float | None = None,
) -> Run:
    """Submit the items in portions."""
    parts = portions(fields_of(item) for item in items for _ in range(repeats))
    terms = {"total": total * repeats, "name": name, "cache": cache, "repeats": repeats, "tags": tags or {}}
    run = begin(connection, suite, file, first := next(parts), terms | {"max_cost": max_cost})
    offset = len(first)
    with whole_or_cancelled(connection, run):
        for portion in parts:
            connection.call("POST", "runs", run.id, "jobs", body={"items": portion, "offset": offset})
            offset += len(portion)
    return run


def again(connection: Connection, run: Run, how: Literal["retry", "resume"], max_cost: float | None) -> Run:
    found = Run.model_validate(connection.call("POST", "runs", run.id, how, body={"max_cost": max_cost}))
    if run.max_cost is not None and found.max_cost is None:
        say(f"The run's max cost of {run.max_cost:g} no longer holds; --max-cost sets a new one.", "yellow")
    return found


def place(connection: Connection, run: Run, entries: list[Any]) -> None:
    connection.call("POST", "runs", run.id, "items", body={"items": entries})


def leave(connection: Connection, run: Run) -> None:
    print(run.id)
    if _stops_with_us(connection):
        say("The local stack stops with this command, so the run waits. `tiergate up` keeps one running.", "yellow")
    say(f"To follow it: tiergate runs show {run.id} --wait")


def _latest(connection: Connection, listing: str, key: str, reference: str, *, to_change: bool = False) -> Any:
    """The entry whose id is `reference`, or else the latest whose `key` equals it. The caller's own come first."""
    if re.fullmatch("[0-9a-f]{32}", reference):
        with suppress(Refused):
            return connection.call("GET", listing, reference)
    if own := connection.call("GET", listing, params={key: reference, "own": True, "limit": 1})["items"]:
        return own[0]
    others = connection.call("GET", listing, params={key: reference, "limit": MOST_NAMESAKES})["items"]
    latest, named = {entry["owner"]: entry for entry in reversed(others)}, f'{key.replace("_", " ")} "{reference}"'
    if not latest:
        raise Refused(f"no {listing[:-1]} has the id or {named}", 404)
    if len(latest) > 1 or to_change:
        choices = ", ".join(f"{entry['id']} by {owner}" for owner, entry in latest.items())
        raise Refused(f"you have no {listing[:-1]} with the {named}; for another team's, give its id: {choices}", 409)
    say(f"You have no {listing[:-1]} with the {named}. This is {others[0]['id']}, by {others[0]['owner']}.", "yellow")
    return others[0]


def find(connection: Connection, reference: str, *, to_change: bool = False) -> Run:
    return Run.model_validate(_latest(connection, "runs", "name", reference, to_change=to_change))


def find_job(connection: Connection, reference: str) -> Job:
    return Job.model_validate(_latest(connection, "jobs", "item_id", reference))


def set_aside(connection: Connection, run: Run) -> bool:
    """Cancel an interrupted run if the stack stops with us, or it would delay the next command. True if cancelled."""
    if stops := _stops_with_us(connection):
        connection.call("POST", "runs", run.id, "cancel")
    return stops


def follow(connection: Connection, run: Run) -> Run:
    """Show progress until every submitted item has its verdict."""
    try:
        run = until_done(connection, run)
    except KeyboardInterrupt:
        if set_aside(connection, run):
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


def until_done(connection: Connection, run: Run) -> Run:
    # Each look counts all of the run's jobs, so a larger run is looked at less often.
    wait = min(0.5 + run.summary.total / 10_000, 10)
    with meter("Evaluating", run.summary.total) as shown:
        while True:
            before = run.summary.done
            run = Run.model_validate(connection.call("GET", "runs", run.id, params={"wait": wait}))
            if run.summary.done == run.summary.submitted:
                return run
            stages = [f"{each.doing or 'tier'} {'for ' * bool(each.doing)}{each.tier}" for each in run.under_way]
            shown.update(
                run.summary.done, "" if stages or run.summary.done > before else "waiting for a worker", stages
            )


def verdicts(connection: Connection, run: Run) -> Iterator[Verdict]:
    """In the order of the run's items."""
    for entry in connection.entries("runs", run.id, "jobs"):
        if verdict := Job.model_validate(entry).verdict:
            yield verdict
