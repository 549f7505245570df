"""A stored run's items, to be exported or judged again."""

from collections.abc import Iterator
from typing import Any

from tiergate._runs import portions
from tiergate_config.suites.fields import fields_nobody_has
from tiergate_console.runs import submission
from tiergate_console.runs.connection import Connection
from tiergate_console.runs.inputs import Chosen
from tiergate_console.terminal import say
from tiergate_evaluators.plugins.validation import how_fields_are_read
from tiergate_models.api.jobs import Run
from tiergate_models.errors import Error
from tiergate_models.item.item import Item
from tiergate_models.scoring.figures_only import GONE
from tiergate_reports.item_exports import run_items

PREFIX = "run:"


def entries_of(connection: Connection, run: Run) -> Iterator[dict[str, Any]]:
    emptied = 0
    for entry in connection.entries("runs", run.id, "items"):
        emptied += entry.get("app_error") == GONE
        yield entry
    if emptied:
        said = f"run {run.id}: a retention rule has dropped the text of {emptied} of its {run.summary.submitted} items"
        if emptied == run.summary.submitted:
            raise Error(said)
        say(f"warning: {said}", "yellow")


def is_emptied(connection: Connection, run: Run) -> bool:
    """Retention takes the oldest jobs first."""
    first = connection.call("GET", "runs", run.id, "items", params={"limit": 1})["items"]
    return any(entry.get("app_error") == GONE for entry in first)


def judge_again(chosen: Chosen, reference: str, name: str | None, *, cache: bool) -> Run:
    """Start a run on a stored run's outputs. An item whose call failed stays inconclusive."""
    connection, suite = chosen.connect(), chosen.suite
    source = submission.find(connection, reference)
    if (summary := source.summary).submitted < summary.total:
        raise Error(f"run {source.id} holds only {summary.submitted} of its {summary.total} items; finish it first")
    items = map(Item.model_validate, run_items(entries_of(connection, source), source.summary.repeats))
    if summary.app_errors < summary.total and (
        lacking := fields_nobody_has(suite, how_fields_are_read(suite).checked, items)
    ):
        raise Error("\n".join(f"run {source.id}: {message}" for message in lacking))
    terms = {
        "name": name,
        "total": summary.total,
        "repeats": summary.repeats,
        "app": source.app,
        "tags": source.tags | chosen.tags,
        "max_cost": chosen.max_cost,
    }
    run = submission.begin(
        connection, suite, chosen.file, [], terms | {"cache": cache and (summary.repeats == 1 or bool(source.app))}
    )
    with submission.whole_or_cancelled(connection, run):
        # Numbered afresh, since erased items leave gaps.
        for entries in portions(each | {"position": at} for at, each in enumerate(entries_of(connection, source))):
            submission.place(connection, run, entries)
    return run
