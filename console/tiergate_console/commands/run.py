"""`tiergate run`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from tiergate_console.commands import options
from tiergate_console.commands.options import Format, as_mapping
from tiergate_models.api.limits import MAX_REPEATS


def run(
    suite: options.SuiteArgument,
    items: Annotated[Path, typer.Argument(help=f"{options.ITEMS} Or run:RUN, to judge a run's outputs again.")],
    form: options.Form = Format.table,
    model: options.Model = None,
    only: Annotated[
        list[str] | None, typer.Option(help="Run only these tiers, dimensions or judges, separated by commas.")
    ] = None,
    no_assertions: Annotated[bool, typer.Option("--no-assertions", help="Leave out the panels' assertions.")] = False,
    no_cache: options.NoCache = False,
    max_cost: options.MaxCost = None,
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
    item_id: Annotated[str | None, typer.Option("--id", help="The id of the one item, such as a patch.")] = None,
    repeat: Annotated[int, typer.Option(min=1, max=MAX_REPEATS, help="Evaluate each item this many times.")] = 1,
    app: Annotated[
        list[str] | None,
        typer.Option(help="Get the outputs from module:function, a URL or model:NAME. Give several to compare them."),
    ] = None,
    prompt: Annotated[
        list[Path] | None, typer.Option(help="A template for model:NAME. Give several to compare them.")
    ] = None,
    app_concurrency: Annotated[
        int | None, typer.Option(min=1, max=256, help="Calls at once. [default: 4, or a model server's slots]")
    ] = None,
    app_timeout: Annotated[float, typer.Option(min=0.001, max=86400, help="Seconds for each call.")] = 120,
    app_retries: Annotated[int, typer.Option(min=0, max=10, help="Further tries after a fault that may pass.")] = 2,
    resume: Annotated[
        bool, typer.Option("--resume", help="Call the app only for what the last such run lacks.")
    ] = False,
    mixed: Annotated[bool, typer.Option("--mixed", help="With --resume: go on though the app has changed.")] = False,
    show: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="Give the app a field that would be kept from it.")
    ] = None,
    tag: options.NewTags = None,
    by: options.By = None,
    judge: Annotated[
        str | None, typer.Option(metavar="SUITE", help="Also rank several apps or prompts, by this pairwise suite.")
    ] = None,
    comparisons: options.Comparisons = None,
) -> None:
    """Evaluate a file of items, or an application on them.

    Exits 0 if all passed, 1 if any failed, 2 on bad input, 3 if any is inconclusive or unconfirmed, and 4 if the
    service is unreachable.
    """
    if resume and not app:
        raise typer.BadParameter(
            "it is for a run with --app; for another, see `tiergate runs retry`", param_hint="--resume"
        )
    from tiergate_console.apps.calls import Limits
    from tiergate_console.apps.run_start import RESUME, Terms, submitted
    from tiergate_console.items.files import ItemOptions
    from tiergate_console.reports import run_report
    from tiergate_console.runs import submission
    from tiergate_console.runs.inputs import chosen, sliced
    from tiergate_console.terminal import say

    file = ItemOptions(items, sheet, as_mapping(mapping), encoding, as_mapping(split), item_id)
    tags = dict(pair.split(":", 1) for pair in tag or ())
    terms = Terms(
        name,
        not no_cache,
        repeat,
        app or (),
        prompt or (),
        app_concurrency,
        Limits(app_timeout, app_retries),
        resume,
        by,
        mixed,
        options.split(show),
        summary,
    )
    with chosen(suite, model, options.split(only), assertions=not no_assertions) as choice:
        choice = replace(sliced(choice, by, tags), max_cost=max_cost)
        how = run_report.Reporting(form, summary, min_pass_rate, max_inconclusive, max_review, by)
        if judge or comparisons or (choice.suite.is_pairwise and max(len(terms.apps), len(terms.prompts)) > 1):
            from tiergate_console.pairs.run_ranking import run_and_rank

            if detach:
                raise typer.BadParameter("a ranking is steered by this command, so it must wait", param_hint="--detach")
            raise typer.Exit(run_and_rank(choice, file, terms, how, judge, model, comparisons))
        runs, connection = submitted(choice, file, terms), choice.connect()
        if detach:
            for started in runs:
                submission.leave(connection, started)
            return
        runs = [submission.follow(connection, started) for started in runs]
        status = run_report.report(connection, choice.suite, runs, how)
        if app and any(finished.summary.app_errors for finished in runs):
            say(f"Some calls failed. {RESUME}")
        raise typer.Exit(status)
