"""As much of a job as a list shows, which is quicker to read than all of it. Fields are named as in `Job`."""

from types import SimpleNamespace
from typing import Any

from pydantic import BaseModel

from tiergate_models.api.jobs import Page
from tiergate_models.verdict import Outcome
from tiergate_store.db.database import Database
from tiergate_store.db.documents import read_back
from tiergate_store.jobs.filters import JobFilter
from tiergate_store.jobs.lookup import ListedJob, latest_jobs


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


def _of_job(job: ListedJob) -> SimpleNamespace:
    if verdict := read_back(_Verdict, job.verdict) if job.verdict else None:
        verdict.row = job.row
    return SimpleNamespace(**job._asdict() | {"verdict": verdict})


def job_headlines(db: Database, filters: JobFilter, limit: int) -> Page[Any]:
    """Newest first."""
    page = latest_jobs(db, filters, limit)
    return Page(items=list(map(_of_job, page.items)), next=page.next)
