"""What `tiergate run` does with several applications and a pairwise suite: it gets their outputs, and ranks them."""

from dataclasses import replace

from tiergate_config.suites.load import resolve_suite
from tiergate_console.apps.run_start import RESUME, Terms, submitted
from tiergate_console.items.files import ItemOptions
from tiergate_console.pairs import ranking
from tiergate_console.pairs.answers import of_run
from tiergate_console.pairs.judging import Judging
from tiergate_console.reports import run_report
from tiergate_console.runs import submission
from tiergate_console.runs.inputs import Chosen, chosen
from tiergate_console.terminal import err, out, say
from tiergate_models.api.jobs import Run
from tiergate_models.api.limits import MAX_RANKED
from tiergate_models.errors import Error

# Outputs are stored as a run's items, and a run needs a suite.
_ONLY_STORES = {"name": "answers", "tiers": [{"name": "sanity", "kind": "checks", "checks": [{"use": "not_empty"}]}]}


def _ranked(
    choice: Chosen, judge: Chosen, file: ItemOptions, terms: Terms, comparisons: int | None
) -> tuple[list[Run], ranking.Ranked]:
    judging, connection = Judging(judge, cache=terms.cache), choice.connect()
    # A judge that cannot be had should show before the apps are called.
    submission.provide_for(connection, judge.suite)
    runs = [submission.follow(connection, started) for started in submitted(choice, file, terms)]
    if any(run.summary.app_errors for run in runs):
        say(f"Some calls failed. {RESUME}")
    sides = [of_run(connection, run, run.app or run.id) for run in runs]
    return runs, ranking.ranked(judging, sides, comparisons, terms.name)


def run_and_rank(
    choice: Chosen,
    file: ItemOptions,
    terms: Terms,
    how: run_report.Reporting,
    judge: str | None,
    model: str | None,
    comparisons: int | None,
) -> int:
    """Returns the exit status. Without `judge`, the run's own suite is the pairwise one."""
    if not 2 <= max(len(terms.apps), len(terms.prompts)) <= MAX_RANKED:
        raise Error(f"a ranking needs 2 to {MAX_RANKED} of --app or --prompt")
    if judge is None:
        if how.form in ("csv", "junit") or how.summary or how.by:
            raise Error("a ranking is printed as a table, markdown or jsonl, and takes no --summary or --by")
        storing = replace(choice, suite=resolve_suite(_ONLY_STORES), file=None)
        return ranking.report(_ranked(storing, choice, file, terms, comparisons)[1], how.form)
    with chosen(judge, model) as pairwise:
        pairwise = replace(pairwise, connect=choice.connect, max_cost=choice.max_cost)
        runs, found = _ranked(choice, pairwise, file, terms, comparisons)
    status = run_report.report(choice.connect(), choice.suite, runs, how, opening=ranking.as_markdown(found))
    if how.form != "markdown":
        ranking.print_ranking(found, out if how.form == "table" else err)
    return status or found.conclusion()[0]
