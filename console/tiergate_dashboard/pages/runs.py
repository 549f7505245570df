"""The pages of runs: the list, one run, and its exports."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal

from fastapi import HTTPException, Response

from tiergate_api.dependencies import Cursor, Filter, Id
from tiergate_dashboard.access import Signed, Viewer, download
from tiergate_dashboard.frame import page_router
from tiergate_dashboard.listings import MOST_COUNTED, ROWS, Search, Within, excerpts, paging
from tiergate_dashboard.pages.jobs import OUTCOMES
from tiergate_dashboard.rendering import Bar
from tiergate_models.api.jobs import Run, unfinished
from tiergate_models.api.limits import MAX_PAGE
from tiergate_models.item.item import fields_of
from tiergate_models.scoring.comparison import Scores, named_scores
from tiergate_models.scoring.panel import Trigger
from tiergate_models.verdict import Verdict
from tiergate_reports import exports
from tiergate_reports.figures import summary_lines
from tiergate_reports.item_exports import run_item_lines
from tiergate_reports.judged import Judged
from tiergate_store.db.paging import listing_of_jobs
from tiergate_store.jobs import runs
from tiergate_store.jobs.filters import JobFilter, RunFilter
from tiergate_store.stats import dashboard
from tiergate_store.suites import suite_at

router = page_router()

RUNS = 25
BINS = 10
MOST_OFFERED = 200


def visible_run(viewer: Viewer, run_id: str) -> Run:
    if (run := runs.find_run(viewer.db, run_id, viewer.caller.scope)) is None:
        raise HTTPException(404, "There is no such run.")
    return run


def verdicts_of(viewer: Viewer, run: Run) -> Iterator[Verdict]:
    cursor: str | None = "0"
    while cursor:
        page = runs.jobs_of_run(viewer.db, JobFilter(scope=viewer.caller.scope, run_id=run.id), int(cursor), MAX_PAGE)
        yield from (job.verdict for job in page.items if job.verdict)
        cursor = page.next


def _distributions(verdicts: Sequence[Scores]) -> dict[str, list[Bar]]:
    counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for verdict in verdicts:
        for name, score in named_scores(verdict).items():
            counts[name][min(int(round(score * BINS, 9)), BINS - 1)] += 1
    return {
        name: [Bar(f"{n / BINS:g} to {(n + 1) / BINS:g}", bins[n]) for n in range(BINS)]
        for name, bins in counts.items()
    }


@router.get("/runs")
def list_page(viewer: Signed, search: Search, suite: Filter = None, cursor: Cursor = None) -> Response:
    viewer.refuse_unknown_suite(suite)
    filters = RunFilter(scope=viewer.caller.scope, search=search, suite=suite or None)
    page = runs.run_headlines(viewer.db, replace(filters, cursor=cursor), RUNS)
    # A page that shows every run needs no query for their suites.
    shows_all = not (search or suite or cursor is not None or page.next)
    suites = [run.suite for run in page.items] if shows_all else runs.suites_with_runs(viewer.db, filters.scope)
    return viewer.page(
        "runs.html",
        runs=page.items,
        paging=paging(viewer, runs.listing_of_runs(filters), page, cursor, RUNS, MOST_COUNTED),
        choices={"suite": sorted({*suites, *filter(None, [suite])})},
    )


@router.get("/runs/{run_id}")
def run_page(
    viewer: Signed,
    run_id: Id,
    search: Search,
    within: Within,
    outcome: Filter = None,
    tier: Filter = None,
    trigger: Filter = None,
    cursor: Cursor = None,
) -> Response:
    run, db = visible_run(viewer, run_id), viewer.db
    suite, sample = suite_at(db, run.suite_version), dashboard.sample_of_run(db, run.id)
    filters = JobFilter(scope=viewer.caller.scope, run_id=run.id, search=search, within=within)
    filters = replace(filters, outcome=outcome or None, tier=tier or None, trigger=trigger or None)
    jobs = runs.jobs_of_run(db, filters, cursor, ROWS)
    others = [other for other in runs.run_names(db, viewer.caller.scope, run.suite, MOST_OFFERED) if other.id != run.id]
    return viewer.page(
        "run.html",
        run=run,
        about=run.suite,
        summary=[] if suite.only_collects else summary_lines(run, rates=not run.partial),
        distributions=_distributions(sample),
        sampled=len(sample),
        choices={
            "within": ["output"],
            "outcome": OUTCOMES,
            "tier": [each.name for each in suite.tiers],
            "trigger": list(Trigger),
        },
        jobs=jobs.items,
        excerpts=excerpts(viewer, [job.id for job in jobs.items]),
        paging=paging(viewer, listing_of_jobs(filters), jobs, cursor, ROWS, run.summary.total),
        others=others,
        likeliest=next((other for other in others if other.created_at < run.created_at and not other.partial), None),
    )


@router.get("/runs/{run_id}/export.{form}")
def export(viewer: Signed, run_id: Id, form: Literal["csv", "jsonl"]) -> Response:
    run = visible_run(viewer, run_id)
    lines = exports.lines_of(form, suite_at(viewer.db, run.suite_version), [Judged(run, verdicts_of(viewer, run))])
    return download(lines, f"run-{run.id}{'-unfinished' if unfinished(run) else ''}.{form}")


def _entries(viewer: Viewer, run: Run) -> Iterator[dict[str, Any]]:
    cursor: str | None = "0"
    while cursor:
        page = runs.items_of_run(viewer.db, run.id, int(cursor), MAX_PAGE)
        yield from (dict(each) | {"item": fields_of(each.item)} for each in page.items)
        cursor = page.next


@router.get("/runs/{run_id}/items.jsonl")
def export_items(viewer: Signed, run_id: Id) -> Response:
    run = visible_run(viewer, run_id)
    return download(run_item_lines(_entries(viewer, run), run.summary.repeats), f"items-{run.id}.jsonl")
