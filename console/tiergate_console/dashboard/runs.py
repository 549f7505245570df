"""The pages of runs: the list, one run, its comparison with another, and its exports."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from fastapi import HTTPException, Response

from tiergate_api.context import Cursor, Filter, Id
from tiergate_console.dashboard.access import Signed, Viewer, download, page_router
from tiergate_console.reports import exports
from tiergate_console.reports.comparing import remarks
from tiergate_console.reports.judged import Judged
from tiergate_console.reports.pages import Bar
from tiergate_console.reports.summaries import summary_lines
from tiergate_models.jobs import Run
from tiergate_models.limits import MAX_PAGE
from tiergate_models.scoring.comparison import Side, compare, named_scores
from tiergate_models.scoring.panel import Trigger
from tiergate_models.verdict import Verdict
from tiergate_store import runs, views
from tiergate_store.suites import suite_at

router = page_router()

ROWS = 50
BINS = 10


def _visible(viewer: Viewer, run_id: str) -> Run:
    if (run := runs.find_run(viewer.db, run_id, viewer.caller.scope)) is None:
        raise HTTPException(404, "There is no such run.")
    return run


def _verdicts(viewer: Viewer, run: Run) -> Iterator[Verdict]:
    cursor: str | None = "0"
    while cursor:
        page = runs.jobs_of_run(viewer.db, run.id, int(cursor), MAX_PAGE, {})
        yield from (job.verdict for job in page.items if job.verdict)
        cursor = page.next


def _distributions(verdicts: Sequence[Verdict]) -> dict[str, list[Bar]]:
    counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for verdict in verdicts:
        for name, score in named_scores(verdict).items():
            counts[name][min(int(round(score * BINS, 9)), BINS - 1)] += 1
    return {
        name: [Bar(f"{n / BINS:g} to {(n + 1) / BINS:g}", bins[n]) for n in range(BINS)]
        for name, bins in counts.items()
    }


@router.get("/runs")
def list_page(viewer: Signed, cursor: Cursor = None) -> Response:
    return viewer.page("runs.html", runs=runs.list_runs(viewer.db, viewer.caller.scope, {"cursor": cursor}, ROWS // 2))


@router.get("/runs/{run_id}")
def run_page(
    viewer: Signed,
    run_id: Id,
    outcome: Filter = None,
    tier: Filter = None,
    trigger: Filter = None,
    cursor: Cursor = None,
) -> Response:
    run, sample = _visible(viewer, run_id), views.sample_of_run(viewer.db, run_id)
    filters = {name: value for name, value in {"outcome": outcome, "tier": tier, "trigger": trigger}.items() if value}
    choices = {
        "outcome": ["pass", "fail", "inconclusive"],
        "tier": [tier.name for tier in suite_at(viewer.db, run.suite_version).tiers],
        "trigger": [trigger.value for trigger in Trigger],
    }
    return viewer.page(
        "run.html",
        run=run,
        summary=summary_lines(run),
        distributions=_distributions(sample),
        sampled=len(sample),
        filters=list(filters.items()),
        choices=choices,
        jobs=runs.jobs_of_run(viewer.db, run.id, cursor, ROWS, filters),
        others=[
            other for other in runs.run_names(viewer.db, viewer.caller.scope, run.suite, ROWS) if other.id != run.id
        ],
    )


@router.get("/runs/{run_id}/compare")
def compare_page(viewer: Signed, run_id: Id, before: Filter = None) -> Response:
    pair = [_visible(viewer, each) for each in (before or "", run_id)]
    found = compare(Side(pair[0].id, _verdicts(viewer, pair[0])), Side(pair[1].id, _verdicts(viewer, pair[1])))
    flipped = {"Now fail": found.now_failing[: 2 * ROWS], "Now pass": found.now_passing[: 2 * ROWS]}
    jobs = runs.job_ids(viewer.db, run_id, [name for names in flipped.values() for name in names])
    return viewer.page(
        "compare.html", before=pair[0], run=pair[1], found=found, remarks=remarks(found), flipped=flipped, jobs=jobs
    )


@router.get("/runs/{run_id}/export.{form}")
def export(viewer: Signed, run_id: Id, form: Literal["csv", "jsonl"]) -> Response:
    run = _visible(viewer, run_id)
    lines = exports.lines_of(form, suite_at(viewer.db, run.suite_version), [Judged(run, _verdicts(viewer, run))])
    return download(lines, f"run-{run.id}.{form}")
