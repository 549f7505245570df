"""The job routes."""

import time

from fastapi import HTTPException, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict

from tiergate_api.context import Id, IdempotencyKey, Parts, Served, Wait, Who, keyed_router, submission
from tiergate_api.suites import suite_called
from tiergate_api.waiting import woken
from tiergate_models.item import Identifier, Item
from tiergate_models.jobs import Job
from tiergate_models.scoring.jobs import CANCELLED
from tiergate_models.steps import SINGLE, Dispatch
from tiergate_models.store.endings import end_jobs, end_overdue
from tiergate_models.store.jobs import Submission, accept_job, earlier_submission, find_job
from tiergate_models.store.keys import Caller
from tiergate_models.suite import Seconds
from tiergate_worker.canvas import publish
from tiergate_worker.planning import tier_step

router = keyed_router("/v1/jobs", "jobs")


class NewJob(BaseModel):
    model_config = ConfigDict(extra="forbid")

    suite: Identifier
    item: Item
    deadline: Seconds | None = None


def _visible(parts: Parts, job_id: str, scope: str | None) -> Job:
    if (job := find_job(parts.db, job_id, scope)) is None:
        raise HTTPException(404, f'there is no job "{job_id}"')
    return job


def _accept(parts: Parts, request: Submission, new: NewJob) -> Job:
    suite = suite_called(parts.db, new.suite)
    first = tier_step(suite, 0)
    job = accept_job(parts.db, request, suite, new.item, first, new.deadline or suite.deadline)
    if job is None:
        return _visible(parts, earlier_submission(parts.db, "jobs", request) or "", request.owner)
    publish(parts.celery, suite, Dispatch(job.id, suite.version, SINGLE, [first]))
    return job


async def _once_done(parts: Parts, job_id: str, caller: Caller, wait: float) -> Job:
    until = time.time() + wait
    with parts.waiters.watching(job_id) as verdict:
        while True:
            job = await run_in_threadpool(_visible, parts, job_id, caller.scope)
            if job.verdict or time.time() >= until or parts.waiters.closing:
                return job
            due = job.deadline_at.timestamp() if job.deadline_at else until + 1
            if not await woken(verdict, max(min(until, due) - time.time(), 0.01)) and due <= until:
                # Sooner than the reconciler's next sweep.
                await run_in_threadpool(end_overdue, parts.db, 1, job_id)


@router.post("", status_code=202, responses={200: {"model": Job, "description": "The job, with its verdict"}})
async def submit_job(
    new: NewJob, parts: Served, caller: Who, response: Response, wait: Wait = 0, idempotency_key: IdempotencyKey = None
) -> Job:
    """Accept a job. It will get exactly one verdict."""
    job = await run_in_threadpool(_accept, parts, submission(caller, idempotency_key, new), new)
    if wait and not job.verdict:
        job = await _once_done(parts, job.id, caller, wait)
    response.status_code = 200 if job.verdict else 202
    response.headers["Location"] = f"/v1/jobs/{job.id}"
    return job


@router.get("/{job_id}")
async def get_job(job_id: Id, parts: Served, caller: Who, wait: Wait = 0) -> Job:
    return await _once_done(parts, job_id, caller, wait)


@router.post("/{job_id}/cancel")
def cancel_job(job_id: Id, parts: Served, caller: Who) -> Job:
    """End the job as inconclusive, unless it has a verdict already."""
    end_jobs(parts.db, [_visible(parts, job_id, caller.scope).id], CANCELLED)
    return _visible(parts, job_id, caller.scope)
