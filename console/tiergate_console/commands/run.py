"""`tiergate run`."""

from typing import Annotated

import typer

from tiergate_console.commands import options
from tiergate_console.commands.options import Format, as_mapping


def run(
    suite: options.SuiteArgument,
    items: options.ItemsArgument,
    form: options.Form = Format.table,
    model: options.Model = None,
    only: Annotated[
        list[str] | None, typer.Option(help="Run only these tiers, dimensions or judges, separated by commas.")
    ] = None,
    no_assertions: Annotated[bool, typer.Option("--no-assertions", help="Leave out the panels' assertions.")] = False,
    no_cache: options.NoCache = False,
    sheet: options.Sheet = None,
    mapping: options.Map = None,
    split: options.Split = None,
    encoding: options.Encoding = None,
    name: Annotated[str | None, typer.Option(help="A name to find the run by.")] = None,
    detach: Annotated[bool, typer.Option("--detach", help="Submit, print the run's id and exit.")] = False,
    summary: options.SummaryFile = None,
    min_pass_rate: options.MinPassRate = 1.0,
    max_inconclusive: options.MaxInconclusive = 0.0,
    max_review: options.MaxReview = None,
) -> None:
    """Evaluate a file of items.

    Exits 0 if all passed, 1 if any failed, 2 on bad input, 3 if any is inconclusive, 4 if the service is unreachable.
    """
    from tiergate_console.items.files import ItemOptions
    from tiergate_console.reports import reporting
    from tiergate_console.runs import running
    from tiergate_console.runs.preparing import prepared

    file = ItemOptions(items, sheet, as_mapping(mapping), encoding, as_mapping(split))
    with prepared(suite, file, model, options.split(only), assertions=not no_assertions) as work:
        started = running.start(
            work.connection, work.suite, work.items, work.items.count, name, file=work.file, cache=not no_cache
        )
        if detach:
            running.leave(work.connection, started)
            return
        finished = running.follow(work.connection, started)
        how = reporting.Reporting(form, summary, min_pass_rate, max_inconclusive, max_review)
        raise typer.Exit(reporting.report(work.connection, work.suite, finished, how))
