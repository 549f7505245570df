"""`tiergate jobs`, `tiergate show` and `tiergate summary`."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tiergate_console.commands import options

if TYPE_CHECKING:
    from tiergate_console.runs.connection import Connection

app = typer.Typer(help="List jobs, or export their items.", no_args_is_help=True)

Outcome = StrEnum("Outcome", ["pass", "fail", "inconclusive"])
WithOutcome = Annotated[Outcome | None, typer.Option(help="Only those with this outcome.")]
NeedsReview = Annotated[bool, typer.Option("--needs-review", help="Only those that need review.")]


class Format(StrEnum):
    table = "table"
    json = "json"
    markdown = "markdown"


@contextmanager
def narrowed(run: str | None, **filters: Any) -> Iterator[tuple["Connection", dict[str, Any]]]:
    from tiergate_config.settings import read_settings
    from tiergate_console.runs import submission
    from tiergate_console.runs.connection import connect

    with connect(read_settings()) as connection:
        given = {name: value for name, value in filters.items() if value}
        yield connection, given | {"run_id": submission.find(connection, run).id if run else None}


@app.command("list")
def list_jobs(
    suite: options.OfSuite = None,
    outcome: WithOutcome = None,
    needs_review: NeedsReview = False,
    tag: options.Tagged = None,
    since: options.Since = None,
    until: options.Until = None,
    run: options.OfRun = None,
    source: options.OfSource = None,
    limit: Annotated[int, typer.Option(min=1)] = 20,
) -> None:
    """List the latest jobs."""
    from tiergate_console.terminal import out, table
    from tiergate_models.api.jobs import Job
    from tiergate_models.text.printing import plain

    rows = table("id", "item", "suite", "submitted", "outcome", "tags")
    rows.columns[0].no_wrap = True
    narrowing = {"tag": tag, "since": since, "until": until, "source": source, "limit": min(limit, 250)}
    with narrowed(run, suite=suite, outcome=outcome, needs_review=needs_review, **narrowing) as (connection, filters):
        for job in map(Job.model_validate, islice(connection.entries("jobs", **filters), limit)):
            tags = plain(", ".join(map(":".join, job.tags.items())))
            state, when = (
                job.verdict.outcome if job.verdict else job.status,
                f"{job.created_at.astimezone():%Y-%m-%d %H:%M}",
            )
            rows.add_row(job.id, plain(job.item_id or ""), job.suite, when, state, tags)
    out.print(rows)


@app.command()
def export(
    suite: options.OfSuite = None,
    outcome: WithOutcome = None,
    needs_review: NeedsReview = False,
    tag: options.Tagged = None,
    since: options.Since = None,
    until: options.Until = None,
    run: options.OfRun = None,
    source: options.OfSource = None,
    limit: Annotated[int | None, typer.Option(min=1, help="At most this many, the latest first.")] = None,
) -> None:
    """Print the jobs' items as JSON Lines, which `tiergate run` reads back."""
    from tiergate_console.terminal import say, write
    from tiergate_models.api.jobs import Job
    from tiergate_reports.item_exports import has_output, item_lines

    counts: Counter[bool] = Counter()

    def counted(entry: object) -> Job:
        counts[has_output(job := Job.model_validate(entry))] += 1
        return job

    narrowing = {"tag": tag, "since": since, "until": until, "source": source, "item": True}
    with narrowed(run, suite=suite, outcome=outcome, needs_review=needs_review, **narrowing) as (connection, filters):
        write(item_lines(map(counted, islice(connection.entries("jobs", **filters), limit)), filters))
    say(
        f"Items exported: {counts[True]}"
        + f"; left out, since the app gave no output or their text is gone: {counts[False]}" * bool(counts[False])
    )


def summary(
    by: options.By = None,
    suite: options.OfSuite = None,
    tag: options.Tagged = None,
    since: options.Since = None,
    until: options.Until = None,
    run: options.OfRun = None,
    source: options.OfSource = None,
    form: Annotated[Format, typer.Option("--format")] = Format.table,
) -> None:
    """Give the jobs' pass rate for each value of a tag, and what they have cost."""
    from pydantic_core import to_json

    from tiergate_console.reports import slices, spend
    from tiergate_console.terminal import write
    from tiergate_models.api.spend import Spend
    from tiergate_reports import markdown
    from tiergate_reports.figures import MAX_ROWS

    with narrowed(run, suite=suite, tag=tag, since=since, until=until, source=source) as (connection, filters):
        rows = list(islice(slices.fetch(connection, by, **filters), None if form == Format.json else MAX_ROWS + 1))
        spent = Spend.model_validate(connection.call("GET", "spend", params=filters | {"by": by}))
    if form == Format.json:
        write([to_json({"items": rows, "next": None, "spend": spent}).decode(), "\n"])
    elif form == Format.markdown:
        write([markdown.comment([*slices.as_markdown(by, rows), *spend.as_markdown(by, spent)])])
    else:
        slices.print_slices(by, rows)
        spend.print_spend(by, spent)


def show(
    job: Annotated[str, typer.Argument(help="A job's id, or an item's id for its latest job.")],
) -> None:
    """Print a job's scorecard, with the evidence for each failure."""
    from tiergate_config.settings import read_settings
    from tiergate_console.reports import scorecard
    from tiergate_console.runs import submission
    from tiergate_console.runs.connection import connect

    with connect(read_settings()) as connection:
        scorecard.print_scorecard(submission.find_job(connection, job))
