"""The job routes."""

import time

from fastapi import HTTPException, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from tiergate_api.context import (
    Cursor,
    Filter,
    Id,
    IdempotencyKey,
    Limit,
    Parts,
    Served,
    Wait,
    Who,
    keyed_router,
    submission,
)
from tiergate_api.narrowing import Narrowing, Own, Source, WithItem, checked
from tiergate_api.suites import suite_called
from tiergate_api.waiting import woken
from tiergate_models.item import Identifier, Item
from tiergate_models.jobs import Body, Correlation, Job, Page, Slice, Status
from tiergate_models.limits import MAX_JOBS_PER_BATCH
from tiergate_models.problems import Invalid, Problem
from tiergate_models.scoring.attempts import correlate
from tiergate_models.scoring.jobs import CANCELLED, DISABLED
from tiergate_models.steps import SINGLE, Dispatch
from tiergate_models.suite import Seconds, Suite
from tiergate_models.tags import CutTags, Tags, valid_name
from tiergate_models.verdict import Outcome
from tiergate_store.endings import end_jobs, end_overdue
from tiergate_store.finding import correlated_jobs, find_job, list_jobs
from tiergate_store.jobs import Observation, Submission, Terms, accept_job, accept_observed, earlier_submission
from tiergate_store.keys import Caller
from tiergate_store.slices import slices
from tiergate_worker.broker.canvas import publish
from tiergate_worker.steps.plan import first_step

router = keyed_router("/v1", "jobs")


class NewJob(Body):
    suite: Identifier
    item: Item
    deadline: Seconds | None = None
    cache: bool = True
    correlation_id: Identifier | None = None
    previous_job_id: Identifier | None = None
    tags: Tags = Field({})


class Observed(Body):
    item: Item
    tags: CutTags = Field({})
    correlation_id: Identifier | None = None


class NewBatch(Body):
    suite: Identifier
    jobs: list[Observed] = Field(min_length=1, max_length=MAX_JOBS_PER_BATCH)


class Batch(BaseModel):
    ids: list[str]


def _visible(parts: Parts, job_id: str, scope: str | None, item: bool = False) -> Job:
    if (job := find_job(parts.db, job_id, scope, item=item)) is None:
        raise HTTPException(404, f'there is no job "{job_id}"')
    return job


def _terms(parts: Parts, owner: str, new: NewJob, suite: Suite) -> Terms:
    correlation_id = new.correlation_id
    if new.previous_job_id:
        if (previous := find_job(parts.db, new.previous_job_id, owner)) is None:
            raise Invalid([Problem(("previous_job_id",), "this key's name has submitted no such job")])
        correlation_id = correlation_id or previous.correlation_id or previous.id
    return Terms(new.cache, new.deadline or suite.deadline, correlation_id, new.previous_job_id, new.tags)


def _accept(parts: Parts, request: Submission, new: NewJob) -> Job:
    suite = suite_called(parts.db, new.suite)
    first, accepted = first_step(suite), None
    if parts.quota.admits(request, 1, "jobs"):
        accepted = accept_job(parts.db, request, suite, new.item, first, _terms(parts, request.owner, new, suite))
    if accepted is None:
        return _visible(parts, earlier_submission(parts.db, "jobs", request) or "", request.owner)
    job, held = accepted
    if not suite.enabled:  # End the job here: the suite may be disabled because its workers are down.
        end_jobs(parts.db, [job.id], DISABLED)
        return _visible(parts, job.id, request.owner)
    if not held:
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
                # The deadline has passed, so end the job without waiting for the reconciler's next sweep.
                await run_in_threadpool(end_overdue, parts.db, 1, job_id)


@router.post("/jobs", status_code=202, responses={200: {"model": Job, "description": "The job, with its verdict"}})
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


@router.post("/jobs/batch", status_code=202)
def submit_batch(new: NewBatch, parts: Served, caller: Who, idempotency_key: IdempotencyKey = None) -> Batch:
    """Accept jobs that nobody waits for, all or none. They take turns as a run's do, and have no deadline."""
    suite, request = suite_called(parts.db, new.suite), submission(caller, idempotency_key, new)
    parts.quota.admits(Submission(caller.name), len(new.jobs), "runs")
    observed = [Observation(each.item, each.tags, each.correlation_id) for each in new.jobs]
    ids = accept_observed(parts.db, request, suite, observed, first_step(suite))
    parts.reconciler.feed_now()
    return Batch(ids=ids)


@router.get("/jobs/{job_id}")
async def get_job(job_id: Id, parts: Served, caller: Who, wait: Wait = 0, item: WithItem = False) -> Job:
    job = await _once_done(parts, job_id, caller, wait)
    return await run_in_threadpool(_visible, parts, job_id, caller.scope, item) if item else job


@router.post("/jobs/{job_id}/cancel")
def cancel_job(job_id: Id, parts: Served, caller: Who) -> Job:
    """End the job as inconclusive, unless it has a verdict already."""
    end_jobs(parts.db, [_visible(parts, job_id, caller.scope).id], CANCELLED)
    return _visible(parts, job_id, caller.scope)


@router.get("/jobs")
def get_jobs(
    parts: Served,
    caller: Who,
    narrowing: Narrowing,
    suite: Filter = None,
    status: Status | None = None,
    outcome: Outcome | None = None,
    needs_review: bool | None = None,
    correlation_id: Filter = None,
    item_id: Filter = None,
    run_id: Filter = None,
    source: Source = None,
    own: Own = False,
    item: WithItem = False,
    cursor: Cursor = None,
    limit: Limit = 100,
) -> Page[Job]:
    """Newest first."""
    filters = {"suite": suite, "status": status, "outcome": outcome, "needs_review": needs_review, "item_id": item_id}
    origin = {"correlation_id": correlation_id, "run_id": run_id, "source": source, "scope": caller.scope}
    origin["owner"] = caller.name if own else None
    return list_jobs(parts.db, {**filters, **narrowing, **origin, "cursor": cursor}, limit, items=item)


@router.get("/summary")
def get_summary(
    parts: Served,
    caller: Who,
    narrowing: Narrowing,
    by: Filter = None,
    suite: Filter = None,
    run_id: Filter = None,
    source: Source = None,
    cursor: Cursor = None,
    limit: Limit = 100,
) -> Page[Slice]:
    """The jobs' counts and rates for each value of the tag `by`, the largest first; or without it, for all together."""
    filters = {**narrowing, "suite": suite, "run_id": run_id, "source": source, "scope": caller.scope}
    return slices(parts.db, by and checked("by", valid_name, by), filters, cursor or 0, limit)


@router.get("/correlations/{correlation_id:path}")
def get_correlation(correlation_id: Id, parts: Served, caller: Who, owner: Filter = None) -> Correlation:
    """The stages and attempts of one query. An admin key names the `owner` to see another key's."""
    if not (jobs := correlated_jobs(parts.db, correlation_id, caller.scope or owner or caller.name)):
        raise HTTPException(404, f'no job has the correlation id "{correlation_id}"')
    return correlate(correlation_id, jobs)
