"""`tiergate runs`."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tiergate_console.commands import options
from tiergate_console.commands.options import Format

if TYPE_CHECKING:
    from tiergate_console.runs.connection import Connection
    from tiergate_models.api.jobs import Run
    from tiergate_models.suite import Suite

app = typer.Typer(help="List, show, export, retry and cancel runs.", no_args_is_help=True)


@contextmanager
def _opened(
    reference: str, summary: Path | None = None, *, to_change: bool = False
) -> Iterator[tuple["Connection", "Suite", "Run"]]:
    from tiergate_config.settings import read_settings
    from tiergate_console.outputs import refuse_overwriting
    from tiergate_console.runs import submission, suite_source
    from tiergate_console.runs.connection import connect

    refuse_overwriting({"--summary": summary}, [])
    with connect(read_settings()) as connection:
        run = submission.find(connection, reference, to_change=to_change)
        yield connection, suite_source.fetch(connection, f"{run.suite}@{run.suite_version}"), run


@app.command("list")
def list_runs(
    suite: Annotated[str | None, typer.Option(help="Only runs of this suite.")] = None,
    limit: Annotated[int, typer.Option(min=1)] = 20,
    tag: options.Tagged = None,
    since: options.Since = None,
    until: options.Until = None,
) -> None:
    """List the latest runs."""
    from tiergate_config.settings import read_settings
    from tiergate_console.runs.connection import connect
    from tiergate_console.terminal import out, table
    from tiergate_models.api.jobs import Run
    from tiergate_models.text.printing import plain

    rows = table("id", "name", "suite", "started", "by", "done", "pass", "fail", "inconclusive")
    rows.columns[0].no_wrap = True
    with connect(read_settings()) as connection:
        for run in map(
            Run.model_validate,
            islice(
                connection.entries("runs", suite=suite, tag=tag, since=since, until=until, limit=min(limit, 100)), limit
            ),
        ):
            total = run.summary
            counts = [f"{total.done}/{total.total}", *map(str, (total.passed, total.failed, total.inconclusive))]
            rows.add_row(
                run.id,
                plain(run.name or run.app or ""),
                run.suite + " (partial)" * run.partial,
                f"{run.created_at.astimezone():%Y-%m-%d %H:%M}",
                plain(run.owner or ""),
                *counts,
            )
    out.print(rows)


@app.command()
def show(
    run: options.RunArgument,
    wait: Annotated[bool, typer.Option("--wait", help="Follow it to its end first.")] = False,
    form: options.Form = Format.table,
    summary: options.SummaryFile = None,
    min_pass_rate: options.MinPassRate = 1.0,
    max_inconclusive: options.MaxInconclusive = 0.0,
    max_review: options.MaxReview = None,
    by: options.By = None,
) -> None:
    """Show a run's verdicts so far. With --wait, the exit status is that of `tiergate run`."""
    from tiergate_console.reports import run_report
    from tiergate_console.runs import submission

    with _opened(run, summary) as (connection, suite, found):
        if wait and found.summary.done < found.summary.submitted:
            submission.provide_for(connection, suite)
            found = submission.follow(connection, found)
        status = run_report.report(
            connection,
            suite,
            [found],
            run_report.Reporting(form, summary, min_pass_rate, max_inconclusive, max_review, by),
        )
    raise typer.Exit(status if wait else 0)


@app.command()
def export(
    run: options.RunArgument,
    form: options.Form = Format.jsonl,
    items: Annotated[bool, typer.Option("--items", help="Print its items with their outputs, as JSON Lines.")] = False,
) -> None:
    """Print a run's verdicts, in the order of its items."""
    from tiergate_console.reports import run_report
    from tiergate_console.runs.stored import entries_of
    from tiergate_console.terminal import say, write
    from tiergate_reports.item_exports import run_item_lines

    if items and form != Format.jsonl:
        raise typer.BadParameter("items are exported only as jsonl", param_hint="--format")
    with _opened(run) as (connection, suite, found):
        if not items:
            run_report.report(connection, suite, [found], run_report.Reporting(form))
            return
        write(run_item_lines(entries_of(connection, found), found.summary.repeats))
        if found.summary.app_errors:
            say(f"Items left out, since the app gave no output for them: {found.summary.app_errors}", "yellow")


@app.command()
def retry(
    run: options.RunArgument,
    form: options.Form = Format.table,
    summary: options.SummaryFile = None,
    min_pass_rate: options.MinPassRate = 1.0,
    max_inconclusive: options.MaxInconclusive = 0.0,
    max_review: options.MaxReview = None,
    max_cost: options.MaxCost = None,
) -> None:
    """Evaluate a run's inconclusive items again, and report on the whole run."""
    from tiergate_console.reports import run_report
    from tiergate_console.runs import stored, submission
    from tiergate_console.terminal import say

    with _opened(run, summary, to_change=True) as (connection, suite, found):
        if stored.is_emptied(connection, found):
            say("Items whose text a retention rule has dropped cannot be retried.", "yellow")
        say(f"Retrying {found.summary.inconclusive - found.summary.app_errors} inconclusive items")
        if found.app and (lacking := found.summary.total - found.summary.submitted + found.summary.app_errors):
            say(
                f"{lacking} items have no output. To call the app for them, repeat its `tiergate run` with --resume.",
                "yellow",
            )
        submission.provide_for(connection, suite)
        found = submission.follow(connection, submission.again(connection, found, "retry", max_cost))
        how = run_report.Reporting(form, summary, min_pass_rate, max_inconclusive, max_review)
        raise typer.Exit(run_report.report(connection, suite, [found], how))


@app.command()
def cancel(run: options.RunArgument) -> None:
    """End a run's unfinished items as inconclusive."""
    with _opened(run, to_change=True) as (connection, _, found):
        summary = connection.call("POST", "runs", found.id, "cancel")["summary"]
    print(f"Cancelled {summary['done'] - found.summary.done} items.")
