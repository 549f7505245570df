"""The pages of jobs: the latest ones, and one in full."""

from fastapi import HTTPException, Response

from tiergate_api.context import Cursor, Filter, Id
from tiergate_console.dashboard.access import Signed, Viewer, page_router
from tiergate_models.jobs import Job
from tiergate_store import views
from tiergate_store.jobs import correlated_jobs, find_job, list_jobs
from tiergate_store.suites import suite_at

router = page_router()


def visible_job(viewer: Viewer, job_id: str) -> Job:
    if (job := find_job(viewer.db, job_id, viewer.caller.scope)) is None:
        raise HTTPException(404, "There is no such job.")
    return job


@router.get("/jobs")
def list_page(viewer: Signed, outcome: Filter = None, cursor: Cursor = None) -> Response:
    filters = {"outcome": outcome} if outcome else {}
    jobs = list_jobs(viewer.db, {**filters, "scope": viewer.caller.scope, "cursor": cursor}, 50)
    return viewer.page("jobs.html", jobs=jobs, filters=filters, choices={"outcome": ["pass", "fail", "inconclusive"]})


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
