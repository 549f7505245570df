"""The job routes."""

import time
from typing import Annotated

from fastapi import HTTPException, Query, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from tiergate_api.dependencies import (
    CurrentCaller,
    CurrentServices,
    Filter,
    Id,
    IdempotencyKey,
    Services,
    Wait,
    submission,
)
from tiergate_api.filters import JobsQuery, SpendQuery, SummaryQuery, WithItem
from tiergate_api.long_polling import woken
from tiergate_api.routes.suites import suite_called
from tiergate_api.routing import keyed_router
from tiergate_models.api.jobs import Body, Correlation, Job, Page, Slice
from tiergate_models.api.limits import MAX_JOBS_PER_BATCH
from tiergate_models.api.spend import Spend
from tiergate_models.item.item import Identifier, Item
from tiergate_models.item.tags import CutTags, Tags
from tiergate_models.problems import Invalid, Problem
from tiergate_models.scoring.attempts import correlate
from tiergate_models.scoring.jobs import CANCELLED, DISABLED
from tiergate_models.steps import SINGLE, Dispatch
from tiergate_models.suite import Seconds, Suite
from tiergate_privacy.items import to_be_stored
from tiergate_store.auth.permissions import Caller, Permission
from tiergate_store.jobs.cancellation import end_jobs, end_overdue
from tiergate_store.jobs.filters import JobFilter
from tiergate_store.jobs.lookup import correlated_jobs, find_job, list_jobs
from tiergate_store.jobs.submission import (
    Observation,
    Submission,
    Terms,
    accept_job,
    accept_observed,
    earlier_submission,
)
from tiergate_store.stats.slices import slices
from tiergate_store.stats.spend import spend
from tiergate_worker.broker.canvas import publish
from tiergate_worker.steps.plan import first_step

router = keyed_router("/v1", "jobs", Permission.EVALUATE, GET=Permission.READ)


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


def _visible(services: Services, job_id: str, scope: str | None, item: bool = False) -> Job:
    if (job := find_job(services.db, job_id, scope, item=item)) is None:
        raise HTTPException(404, f'there is no job "{job_id}"')
    return job


def _terms(services: Services, owner: str, new: NewJob, suite: Suite) -> Terms:
    correlation_id = new.correlation_id
    if new.previous_job_id:
        if (previous := find_job(services.db, new.previous_job_id, owner)) is None:
            raise Invalid([Problem(("previous_job_id",), "this team has submitted no such job")])
        correlation_id = correlation_id or previous.correlation_id or previous.id
    return Terms(new.cache, new.deadline or suite.deadline, correlation_id, new.previous_job_id, new.tags)


def _accept(services: Services, caller: Caller, request: Submission, new: NewJob) -> Job:
    suite = suite_called(services.db, caller, new.suite)
    first, accepted = first_step(suite), None
    if services.quota.admits(request, 1, "jobs"):
        item, terms = to_be_stored(suite, new.item), _terms(services, request.owner, new, suite)
        accepted = accept_job(services.db, request, suite, item, first, terms)
    if accepted is None:
        return _visible(services, earlier_submission(services.db, "jobs", request) or "", request.owner)
    job, held = accepted
    if not suite.enabled:  # End the job here: the suite may be disabled because its workers are down.
        end_jobs(services.db, [job.id], DISABLED)
        return _visible(services, job.id, request.owner)
    if not held:
        publish(services.celery, suite, Dispatch(job.id, suite.version, SINGLE, [first]))
    return job


async def _once_done(services: Services, job_id: str, caller: Caller, wait: float) -> Job:
    until = time.time() + wait
    with services.waiters.watching(job_id) as verdict:
        while True:
            job = await run_in_threadpool(_visible, services, job_id, caller.scope)
            if job.verdict or time.time() >= until or services.waiters.closing:
                return job
            due = job.deadline_at.timestamp() if job.deadline_at else until + 1
            if not await woken(verdict, max(min(until, due) - time.time(), 0.01)) and due <= until:
                # The deadline has passed, so end the job without waiting for the reconciler's next sweep.
                await run_in_threadpool(end_overdue, services.db, 1, job_id)


@router.post("/jobs", status_code=202, responses={200: {"model": Job, "description": "The job, with its verdict"}})
async def submit_job(
    new: NewJob,
    services: CurrentServices,
    caller: CurrentCaller,
    response: Response,
    wait: Wait = 0,
    idempotency_key: IdempotencyKey = None,
) -> Job:
    """Accept a job. It will get exactly one verdict."""
    job = await run_in_threadpool(_accept, services, caller, submission(caller, idempotency_key, new), new)
    if wait and not job.verdict:
        job = await _once_done(services, job.id, caller, wait)
    response.status_code = 200 if job.verdict else 202
    response.headers["Location"] = f"/v1/jobs/{job.id}"
    return job


@router.post("/jobs/batch", status_code=202)
def submit_batch(
    new: NewBatch, services: CurrentServices, caller: CurrentCaller, idempotency_key: IdempotencyKey = None
) -> Batch:
    """Accept jobs that nobody waits for, all or none. They take turns as a run's do, and have no deadline."""
    suite, request = suite_called(services.db, caller, new.suite), submission(caller, idempotency_key, new)
    services.quota.admits(Submission(caller.team), len(new.jobs), "runs")
    observed = [Observation(to_be_stored(suite, each.item), each.tags, each.correlation_id) for each in new.jobs]
    ids = accept_observed(services.db, request, suite, observed, first_step(suite))
    services.reconciler.feed_now()
    return Batch(ids=ids)


@router.get("/jobs/{job_id}")
async def get_job(
    job_id: Id, services: CurrentServices, caller: CurrentCaller, wait: Wait = 0, item: WithItem = False
) -> Job:
    job = await _once_done(services, job_id, caller, wait)
    return await run_in_threadpool(_visible, services, job_id, caller.scope, item) if item else job


@router.post("/jobs/{job_id}/cancel")
def cancel_job(job_id: Id, services: CurrentServices, caller: CurrentCaller) -> Job:
    """End the job as inconclusive, unless it has a verdict already."""
    end_jobs(services.db, [_visible(services, job_id, caller.scope).id], CANCELLED)
    return _visible(services, job_id, caller.scope)


@router.get("/jobs")
def get_jobs(services: CurrentServices, caller: CurrentCaller, query: Annotated[JobsQuery, Query()]) -> Page[Job]:
    """Newest first."""
    owner = caller.team if query.own else None
    filters = JobFilter(scope=caller.scope, owner=owner, cursor=query.cursor, **query.values())
    return list_jobs(services.db, filters, query.limit, items=query.item)


@router.get("/summary")
def get_summary(
    services: CurrentServices, caller: CurrentCaller, query: Annotated[SummaryQuery, Query()]
) -> Page[Slice]:
    """The jobs' counts and rates for each value of the tag `by`, the largest first; or without it, for all together."""
    return slices(services.db, JobFilter(scope=caller.scope, **query.values()), query.cursor or 0, query.limit)


@router.get("/spend")
def get_spend(services: CurrentServices, caller: CurrentCaller, query: Annotated[SpendQuery, Query()]) -> Spend:
    """What the jobs have cost: by model, by team, and for each value of the tag `by`."""
    return spend(services.db, JobFilter(scope=caller.scope, **query.values()))


@router.get("/correlations/{correlation_id:path}")
def get_correlation(
    correlation_id: Id, services: CurrentServices, caller: CurrentCaller, owner: Filter = None
) -> Correlation:
    """The stages and attempts of one query. An admin key names the `owner` to see another team's."""
    if not (jobs := correlated_jobs(services.db, correlation_id, caller.scope or owner or caller.team)):
        raise HTTPException(404, f'no job has the correlation id "{correlation_id}"')
    return correlate(correlation_id, jobs)
