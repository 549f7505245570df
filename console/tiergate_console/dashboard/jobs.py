"""The pages of jobs: the latest ones, and one in full."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response

from tiergate_api.context import Cursor, Filter, Id
from tiergate_api.narrowing import Narrowing
from tiergate_console.dashboard.access import Signed, Viewer, download, page_router
from tiergate_console.reports.item_exports import item_lines
from tiergate_models.jobs import Job
from tiergate_models.limits import MAX_PAGE
from tiergate_store import views
from tiergate_store.finding import correlated_jobs, find_job, list_jobs
from tiergate_store.suites import suite_at

router = page_router()


def visible_job(viewer: Viewer, job_id: str) -> Job:
    if (job := find_job(viewer.db, job_id, viewer.caller.scope)) is None:
        raise HTTPException(404, "There is no such job.")
    return job


def asked(request: Request) -> list[tuple[str, str]]:
    """The page's own filters, to be kept in its form and its links. There may be several tags."""
    return [(name, value) for name, value in request.query_params.multi_items() if value and name != "cursor"]


def _filters(
    viewer: Signed, narrowing: Narrowing, outcome: Filter = None, suite: Filter = None, source: Filter = None
) -> dict[str, object]:
    own = {"outcome": outcome or None, "suite": suite or None, "source": source or None}
    return {**narrowing, **own, "scope": viewer.caller.scope}


Filters = Annotated[dict[str, object], Depends(_filters)]


def choices(viewer: Viewer) -> dict[str, list[str]]:
    return {"suite": views.suites_in_use(viewer.db, viewer.caller.scope), "source": ["single", "run"]}


@router.get("/jobs")
def list_page(viewer: Signed, request: Request, filters: Filters, cursor: Cursor = None) -> Response:
    jobs, outcomes = list_jobs(viewer.db, {**filters, "cursor": cursor}, 50), ["pass", "fail", "inconclusive"]
    return viewer.page("jobs.html", jobs=jobs, filters=asked(request), choices={"outcome": outcomes, **choices(viewer)})


def _with_items(viewer: Viewer, filters: dict[str, object]) -> Iterator[Job]:
    cursor = None
    while True:
        page = list_jobs(viewer.db, {**filters, "cursor": cursor}, MAX_PAGE // 4, items=True)
        yield from page.items
        if page.next is None:
            return
        cursor = int(page.next)


@router.get("/jobs/items.jsonl")
def export(viewer: Signed, filters: Filters) -> Response:
    return download(item_lines(_with_items(viewer, filters)), "items.jsonl")


@router.get("/jobs/{job_id}")
def job_page(viewer: Signed, job_id: Id) -> Response:
    job = visible_job(viewer, job_id)
    details = views.details(viewer.db, job.id)
    tiers = job.verdict.tiers if job.verdict else details.results
    related = correlated_jobs(viewer.db, job.correlation_id or job.previous_job_id or job.id, details.owner)
    return viewer.page(
        "job.html",
        job=job,
        details=details,
        findings=[each for tier in tiers for vote in tier.votes for each in vote.findings],
        suite=suite_at(viewer.db, job.suite_version),
        related=[other for other in related if other.id != job.id][-50:],
    )
