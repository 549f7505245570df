"""`tiergate labels`."""

from enum import StrEnum
from itertools import islice
from typing import Annotated

import typer

from tiergate_console.commands import options
from tiergate_console.commands.jobs import WithOutcome, narrowed

app = typer.Typer(help="Label jobs, and list their labels.", no_args_is_help=True)

Label = StrEnum("Label", ["fail", "pass"])
_WORDS = {0: "fail", 1: "pass", None: "disputed"}


@app.command()
def add(
    job: Annotated[str, typer.Argument(help="A job's id, or an item's id for its latest job.")],
    label: Label,
    note: Annotated[str | None, typer.Option(help="Why.")] = None,
) -> None:
    """Label a job under your key's name, in place of any label that this name gave it before."""
    from tiergate_console.runs import submission

    with narrowed(None) as (connection, _):
        job_id, body = submission.find_job(connection, job).id, {"label": int(label == "pass"), "note": note}
        stands = connection.call("POST", "jobs", job_id, "labels", body=body)["label"]
    print(f"The label of job {job_id} is: {_WORDS[stands]}.")


@app.command("list")
def list_labels(
    suite: options.OfSuite = None,
    outcome: WithOutcome = None,
    tag: options.Tagged = None,
    since: options.Since = None,
    until: options.Until = None,
    run: options.OfRun = None,
    limit: Annotated[int, typer.Option(min=1)] = 20,
) -> None:
    """List the labels of the latest jobs."""
    from tiergate_console.terminal import out, table
    from tiergate_models.api.labels import JobLabels
    from tiergate_models.text.printing import plain

    rows = table("job", "item", "label", "given by")
    rows.columns[0].no_wrap = True
    with narrowed(run, suite=suite, outcome=outcome, tag=tag, since=since, until=until) as (connection, filters):
        for found in map(JobLabels.model_validate, islice(connection.entries("labels", **filters), limit)):
            given = (
                f"{each.reviewer}: {_WORDS[each.label]}{f' ({each.note})' * bool(each.note)}" for each in found.given
            )
            rows.add_row(found.job_id, plain(found.item_id or ""), _WORDS[found.label], plain("; ".join(given)))
    out.print(rows)
