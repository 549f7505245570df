"""As much of a job or a run as a list shows, which is much quicker to read than all of it.

The fields have the names that they have in `Job` and `Run`, so that one template can show either.
"""

from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel

from tiergate_models.api.jobs import Page, Status
from tiergate_models.verdict import Outcome
from tiergate_store.db.database import Database
from tiergate_store.db.documents import read_back
from tiergate_store.jobs.filters import JobFilter, RunFilter
from tiergate_store.jobs.lookup import ListedJob, latest_jobs
from tiergate_store.jobs.runs import cursor_after, listing_of_runs
from tiergate_store.stats.figures import OUTCOMES


class _Escalation(BaseModel):
    trigger: str


class _Tier(BaseModel):
    escalation: _Escalation | None = None


class _Verdict(BaseModel):
    outcome: Outcome
    score: float | None = None
    reason: str | None = None
    row: int | None = None
    needs_review: bool = False
    partial: bool = False
    flags: list[str] = []
    tiers: list[_Tier] = []


class JobHeadline(NamedTuple):
    id: str
    status: Status
    suite: str
    suite_version: str
    item_id: str | None
    created_at: datetime
    tags: dict[str, str]
    replaced: bool
    verdict: _Verdict | None


def _of_job(job: ListedJob) -> JobHeadline:
    if verdict := read_back(_Verdict, job.verdict) if job.verdict else None:
        verdict.row = job.row
    return JobHeadline(
        job.id, job.status, job.suite, job.suite_version, job.item_id, job.created_at, job.tags, job.replaced, verdict
    )


def job_headlines(db: Database, filters: JobFilter, limit: int) -> Page[JobHeadline]:
    """Newest first."""
    page = latest_jobs(db, filters, limit)
    return Page(items=list(map(_of_job, page.items)), next=page.next)


class _Summary(BaseModel):
    total: int
    done: int
    passed: int
    failed: int
    inconclusive: int
    total_cost: float


class RunHeadline(BaseModel):
    id: str
    seq: int
    name: str | None
    app: str | None
    suite: str
    suite_version: str
    created_at: datetime
    cancelled: bool
    partial: bool
    summary: _Summary


def run_headlines(db: Database, filters: RunFilter, limit: int) -> Page[RunHeadline]:
    """Newest first."""
    listing = listing_of_runs(filters)
    sql = f"""
        SELECT r.id, r.seq, r.name, r.app, suite.name AS suite, r.suite_version, r.created_at, r.cancelled,
            suite.partial, to_json(s) AS summary
        FROM (SELECT * {listing.source} ORDER BY seq DESC LIMIT {limit}) r
        JOIN suite_versions suite ON suite.version = r.suite_version, LATERAL (
            SELECT r.total, count(*) AS done, {OUTCOMES}, coalesce(sum(total_cost), 0) AS total_cost
            FROM jobs j JOIN verdicts v ON v.job_id = j.id WHERE j.run_id = r.id AND NOT j.replaced
        ) s ORDER BY r.seq DESC
    """
    found = db.rows(RunHeadline, sql, listing.parameters)
    return Page(items=found, next=cursor_after(db, listing, found[-1].seq) if len(found) == limit else None)
