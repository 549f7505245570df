"""`tiergate compare` and `tiergate rank`."""

from dataclasses import replace
from typing import Annotated

import typer

from tiergate_console.commands import options
from tiergate_console.commands.jobs import Format
from tiergate_models.api.limits import MAX_RANKED

Compared = Annotated[
    str, typer.Argument(help="A run's id or name; or a file of its verdicts, or with --judge, of its items.")
]
Form = Annotated[Format, typer.Option("--format")]


def compare(
    before: Compared,
    after: Compared,
    min_drop: Annotated[float, typer.Option(min=0, max=1, help="A smaller drop is no regression, however sure.")] = 0.0,
    max_new_failures: Annotated[
        int | None, typer.Option(min=0, help="Exit 1 if more items than this passed before and now fail.")
    ] = None,
    form: Form = Format.table,
    judge: Annotated[
        str | None, typer.Option(metavar="SUITE", help="Have this pairwise suite, such as `better`, judge the outputs.")
    ] = None,
    must_win: Annotated[bool, typer.Option("--must-win", help="With --judge: exit 1 unless AFTER is better.")] = False,
    by: options.By = None,
    model: options.Model = None,
    no_cache: options.NoCache = False,
    max_cost: options.MaxCost = None,
) -> None:
    """Compare two runs item by item: by their verdicts, or with --judge, by their outputs side by side.

    Exits 1 on a significant regression or too many new failures, and 3 if too few items pair or a run is unfinished.
    """
    for_a_judge = {"--must-win": must_win, "--by": by, "--model": model, "--no-cache": no_cache}
    for option in [*(name for name, given in for_a_judge.items() if given), *["--max-cost"] * (max_cost is not None)]:
        if not judge:
            raise typer.BadParameter("it needs --judge", param_hint=option)
    if not judge:
        from tiergate_console.reports.comparison import compare_runs

        raise typer.Exit(compare_runs(before, after, min_drop, max_new_failures, form))
    if max_new_failures is not None:
        raise typer.BadParameter("it counts verdicts, so it does not go with --judge", param_hint="--max-new-failures")
    from tiergate_console.pairs import comparing
    from tiergate_console.pairs.answers import answers_in
    from tiergate_console.pairs.judging import Judging
    from tiergate_console.runs.inputs import chosen
    from tiergate_reports.pairs.conclusions import Gate

    with chosen(judge, model) as choice:
        judging = Judging(replace(choice, max_cost=max_cost), cache=not no_cache)
        sides = answers_in(choice, before), answers_in(choice, after)
        outcome = comparing.judged(judging, *sides, by, Gate(min_drop, must_win))
        raise typer.Exit(comparing.report(outcome, judging, by, form))


def rank(
    runs: Annotated[list[str], typer.Argument(help="Two or more runs' ids or names, or files of items.")],
    judge: Annotated[str, typer.Option(metavar="SUITE", help="The pairwise suite.")] = "better",
    comparisons: options.Comparisons = None,
    form: Form = Format.table,
    model: options.Model = None,
    no_cache: options.NoCache = False,
    max_cost: options.MaxCost = None,
) -> None:
    """Rank runs by their outputs, which a judge compares in pairs.

    Exits 3 if too little is known to tell, as when a run is unfinished.
    """
    from tiergate_console.pairs import ranking
    from tiergate_console.pairs.answers import answers_in
    from tiergate_console.pairs.judging import Judging
    from tiergate_console.runs.inputs import chosen

    if not 2 <= len(set(runs)) == len(runs) <= MAX_RANKED:
        raise typer.BadParameter(f"name 2 to {MAX_RANKED} runs, each once", param_hint="RUNS")
    with chosen(judge, model) as choice:
        judging = Judging(replace(choice, max_cost=max_cost), cache=not no_cache)
        found = ranking.ranked(judging, [answers_in(choice, each) for each in runs], comparisons)
        raise typer.Exit(ranking.report(found, form))
