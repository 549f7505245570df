"""The page of one `rank`, or one `compare --judge`: its ratings, and its pairs."""

from collections.abc import Iterator
from contextlib import suppress

from fastapi import HTTPException, Response
from pydantic import ValidationError

from tiergate_api.dependencies import Cursor, Filter, Id
from tiergate_dashboard.access import Signed, Viewer
from tiergate_dashboard.frame import page_router
from tiergate_dashboard.listings import paging_by_number
from tiergate_models.api.jobs import Run
from tiergate_models.api.limits import MAX_PAGE, MAX_RANKED
from tiergate_models.errors import Error
from tiergate_reports.pairs.matches import PAIR, RANKING, Match, match_of
from tiergate_store.jobs import runs
from tiergate_store.jobs.filters import JobFilter, RunFilter
from tiergate_store.jobs.lookup import find_job
from tiergate_store.suites import suite_at

router = page_router()

PAIRS = 10
MOST_ROUNDS = 20
RESULTS = {"won": 1, "lost": 0, "tied": 0.5, "undecided": None}


def _is_of_a_pair(names: object) -> bool:
    """Anybody may give a run this tag."""
    if not isinstance(names, dict):
        return False
    return all(
        isinstance(each, str) for each in (*map(names.get, ("item", "output", "baseline")), names.get("same_as", ""))
    )


def _matches(viewer: Viewer, run: Run) -> Iterator[Match]:
    suite, filters = suite_at(viewer.db, run.suite_version), JobFilter(scope=viewer.caller.scope, run_id=run.id)
    cursor: str | None = "0"
    while cursor:
        page = runs.jobs_of_run(viewer.db, filters, int(cursor), MAX_PAGE, items=True)
        for job in page.items:
            with suppress(Error):  # Its suite has no pairwise judge.
                if job.verdict and job.item and _is_of_a_pair(job.item.get(PAIR)):
                    yield match_of(suite, job.item, job.verdict)
        cursor = page.next


@router.get("/rankings/{ranking_id}")
def ranking_page(viewer: Signed, ranking_id: Id, result: Filter = None, cursor: Cursor = None) -> Response:
    from tiergate_reports.pairs import (
        conclusions,
        preference,
        ratings,
        words,
    )  # SciPy is large; only this page needs it.

    filters = RunFilter(scope=viewer.caller.scope, tags=[(RANKING, ranking_id)])
    rounds = runs.list_runs(viewer.db, filters, MOST_ROUNDS).items[::-1]
    matches = [match for run in rounds if run.owner == rounds[0].owner for match in _matches(viewer, run)]
    names = list(dict.fromkeys(name for match in matches for name in (match.baseline, match.output)))
    if not rounds or len(names) > MAX_RANKED:
        raise HTTPException(404, "There is no such ranking.")
    ranking = ratings.rate(names, matches).ranking() if names[1:] else []
    first = matches and find_job(viewer.db, matches[0].job_id or "", filters.scope, item=True)
    gaps, found, conclusion = conclusions.Gaps(), None, "No pair has been judged yet."
    if any(run.summary.done for run in rounds):
        conclusion = "Its pairs are no longer kept."
    with suppress(ValidationError, KeyError):
        gaps = conclusions.Gaps.model_validate(first.item[PAIR] if first and first.item else {})
    gaps.unfinished |= any(run.status != "done" for run in rounds)
    if len(names) == 2 and not gaps.ranked:
        found, said = preference.preference_in(matches), conclusions.of_comparison(matches, gaps, conclusions.Gate())[1]
        conclusion = f"Against {names[0]}, {names[1]} {said} {words.record(found)}"
    elif ranking:
        conclusion = conclusions.of_ranking(matches, ranking, gaps)[1]
    chosen, start = [each for each in matches if each.result == RESULTS.get(result or "", each.result)], cursor or 0
    shown = [
        (each, find_job(viewer.db, each.job_id or "", filters.scope, item=True)) for each in chosen[start:][:PAIRS]
    ]
    return viewer.page(
        "ranking.html",
        rounds=rounds,
        ranking=ranking,
        conclusion=conclusion,
        cautions=list(words.cautions(matches, found)),
        choices={"result": list(RESULTS)},
        shown=[(match, job) for match, job in shown if job],
        paging=paging_by_number(viewer, len(chosen), start, PAIRS),
    )
