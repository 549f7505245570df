"""The pages of jobs: the latest ones, and one in full."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal, get_args

from fastapi import Depends, Query, Response

from tiergate_api.dependencies import Cursor, Filter, Id
from tiergate_api.filters import SharedQuery
from tiergate_dashboard.access import Signed, Viewer, download
from tiergate_dashboard.frame import page_router
from tiergate_dashboard.listings import MOST_COUNTED, ROWS, Search, Source, Within, excerpts, paging
from tiergate_dashboard.pairs import sides_in
from tiergate_models.api.jobs import Job
from tiergate_models.api.limits import MAX_PAGE
from tiergate_models.model_names import QUEUE_PREFIX
from tiergate_models.verdict import Outcome
from tiergate_reports.explanation import explain
from tiergate_reports.item_exports import item_lines
from tiergate_store.db.paging import listing_of_jobs
from tiergate_store.jobs.filters import JobFilter
from tiergate_store.jobs.listings import job_headlines
from tiergate_store.jobs.lookup import correlated_jobs, list_jobs
from tiergate_store.live.traces import span_of
from tiergate_store.review.labelling import holder_of
from tiergate_store.review.labels import labels_of
from tiergate_store.stats import dashboard
from tiergate_store.suites import suite_at

router = page_router()

OUTCOMES = get_args(Outcome)


class _JobsForm(SharedQuery):
    outcome: Filter = None
    suite: Filter = None
    source: Source = ""
    counted: Literal["", "yes", "no"] = ""


async def _filters(viewer: Signed, query: Annotated[_JobsForm, Query()], search: Search, within: Within) -> JobFilter:
    """A form sends its blank fields too."""
    given = {name: value for name, value in query.values().items() if value}
    given |= {"counted": query.counted == "yes"} if query.counted else {}
    return JobFilter(scope=viewer.caller.scope, search=search, within=within, **given)


Filters = Annotated[JobFilter, Depends(_filters)]


def choices(viewer: Viewer) -> dict[str, list[str]]:
    viewer.refuse_unknown_suite(asked := viewer.request.query_params.get("suite"))
    suites = {*dashboard.suites_in_use(viewer.db, viewer.caller.scope), *filter(None, [asked])}
    return {"suite": sorted(suites), "source": ["single", "run"]}


@router.get("/jobs")
def list_page(viewer: Signed, filters: Filters, cursor: Cursor = None) -> Response:
    jobs = job_headlines(viewer.db, replace(filters, cursor=cursor), ROWS)
    return viewer.page(
        "jobs.html",
        jobs=jobs.items,
        excerpts=excerpts(viewer, [job.id for job in jobs.items]),
        paging=paging(viewer, listing_of_jobs(filters), jobs, cursor, ROWS, MOST_COUNTED),
        choices={"within": ["output"], "outcome": OUTCOMES, **choices(viewer), "counted": ["yes", "no"]},
    )


def _with_items(viewer: Viewer, filters: JobFilter) -> Iterator[Job]:
    while True:
        page = list_jobs(viewer.db, filters, MAX_PAGE // 4, items=True)
        yield from page.items
        if page.next is None:
            return
        filters = replace(filters, cursor=int(page.next))


@router.get("/jobs/items.jsonl")
def export(viewer: Signed, filters: Filters) -> Response:
    viewer.refuse_unknown_suite(filters.suite)
    return download(item_lines(_with_items(viewer, filters), vars(filters)), "items.jsonl")


@router.get("/jobs/{job_id}")
def job_page(viewer: Signed, job_id: Id) -> Response:
    job, db = viewer.job(job_id), viewer.db
    details, suite = dashboard.details(db, job.id), suite_at(db, job.suite_version)
    so_far = dashboard.SoFar(job.verdict.tiers, [], []) if job.verdict else dashboard.so_far(db, job.id)
    others = correlated_jobs(db, job.correlation_id or job.previous_job_id or job.id, details.owner, but=job.id)[-ROWS:]
    return viewer.page(
        "job.html",
        job=job,
        suite=suite,
        item=details.item,
        sides=sides_in(suite, details.item, job.verdict),
        trace=job.correlation_id if job.correlation_id and span_of(db, job.id) else None,
        so_far=so_far,
        account=explain(suite, so_far.results, job.verdict),
        unserved=[queue.removeprefix(QUEUE_PREFIX) for queue in viewer.pauses.unserved if queue in so_far.queues],
        labels=labels_of(db, holder_of(db, job.id)) if details.labelled or job.replaced else None,
        emptied=details.emptied,
        about=job.suite,
        replacement=dashboard.replacement(db, job.id) if job.replaced else None,
        others=others,
        excerpts=excerpts(viewer, [other.id for other in others]),
    )
