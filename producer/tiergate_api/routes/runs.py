"""The run routes."""

import asyncio
import time
from functools import lru_cache
from typing import Annotated

from fastapi import HTTPException, Query, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from tiergate_api.dependencies import (
    CurrentCaller,
    CurrentServices,
    Cursor,
    Id,
    IdempotencyKey,
    Limit,
    Services,
    Wait,
    submission,
)
from tiergate_api.filters import RunJobsQuery, RunsQuery
from tiergate_api.long_polling import woken
from tiergate_api.routes.suites import suite_called
from tiergate_api.routing import keyed_router
from tiergate_config.suites.fields import fields_nobody_has
from tiergate_evaluators.plugins.validation import how_fields_are_read
from tiergate_models.api.jobs import Body, Job, Page, PlacedItem, Run
from tiergate_models.api.limits import MAX_ITEMS_PER_REQUEST, MAX_ITEMS_PER_RUN, MAX_REPEATS
from tiergate_models.item.item import Identifier, Item, fields_of
from tiergate_models.item.tags import Tags
from tiergate_models.problems import Invalid, Problem
from tiergate_models.suite import Suite
from tiergate_models.suite.sections import Amount
from tiergate_privacy.items import to_be_stored
from tiergate_privacy.masking import Masker
from tiergate_store.auth.permissions import Caller, Permission
from tiergate_store.db.database import Database
from tiergate_store.jobs import run_items, runs
from tiergate_store.jobs.filters import JobFilter, RunFilter
from tiergate_store.jobs.submission import Submission, earlier_submission
from tiergate_store.suites import suite_at
from tiergate_worker.steps.plan import first_step

router = keyed_router("/v1/runs", "runs", Permission.EVALUATE, GET=Permission.READ)

Items = Annotated[list[Item], Field(min_length=1, max_length=MAX_ITEMS_PER_REQUEST)]
# A busy run announces many verdicts a second, and each look at it is a query.
LEAST_PAUSE = 0.05


class Retry(Body):
    max_cost: Amount | None = Field(None, description="What the run may spend from here on.")


class NewRun(Body):
    suite: Identifier
    items: list[Item] = Field(max_length=MAX_ITEMS_PER_REQUEST, description="It may be empty if `total` is given.")
    name: Identifier | None = None
    cache: bool = True
    total: int | None = Field(None, ge=1, le=MAX_ITEMS_PER_RUN, description="Of all items, if more will follow.")
    repeats: int = Field(1, ge=1, le=MAX_REPEATS, description="How many positions in a row are repeats of one item.")
    app: Identifier | None = Field(None, description="A name for what gives the outputs.")
    app_version: Identifier | None = Field(None, description="Any text that changes when the application does.")
    fingerprint: Identifier | None = Field(None, description="Any text by which the run can be found to be resumed.")
    tags: Tags = Field({}, description="Each of its jobs gets them too.")
    max_cost: Amount | None = Field(None, description="Items that would take its cost past this are inconclusive.")


class MoreItems(Body):
    items: Items
    offset: int = Field(ge=0, le=MAX_ITEMS_PER_RUN, description="How many items of the run come before these.")


class PlacedItems(Body):
    items: list[PlacedItem] = Field(min_length=1, max_length=MAX_ITEMS_PER_REQUEST)


@lru_cache(maxsize=64)
def _checked(db: Database, version: str) -> dict[str, str]:
    """The fields that the suite's checks read. Cached, since finding them takes a call to a child process."""
    return how_fields_are_read(suite_at(db, version), apart=True).checked


def _missing(run_id: str) -> HTTPException:
    return HTTPException(404, f'there is no run "{run_id}"')


def _visible(services: Services, run_id: str, caller: Caller) -> Run:
    if (run := runs.find_run(services.db, run_id, caller.scope)) is None:
        raise _missing(run_id)
    if run.summary.done < run.summary.submitted:
        run.under_way = runs.under_way(services.db, run)
    return run


def _suite_of(services: Services, run_id: str, caller: Caller) -> Suite:
    if (version := runs.run_version(services.db, run_id, caller.scope)) is None:
        raise _missing(run_id)
    return suite_at(services.db, version)


@router.post("", status_code=202)
def submit_run(
    new: NewRun, services: CurrentServices, caller: CurrentCaller, idempotency_key: IdempotencyKey = None
) -> Run:
    """Accept a batch of items. A larger one gives its `total`, and adds the rest in further requests."""
    suite, total = suite_called(services.db, caller, new.suite), new.total or len(new.items)
    if not total:
        raise Invalid([Problem(("items",), "is empty; give at least one item, or a `total` if they will follow")])
    if total % new.repeats:
        raise Invalid([Problem(("repeats",), f"does not divide the run's {total} items")])
    if total < len(new.items):
        raise Invalid([Problem(("total",), f"is less than the {len(new.items)} items given")])
    if total == len(new.items) and (
        lacking := fields_nobody_has(suite, _checked(services.db, suite.version), new.items)
    ):
        raise Invalid([Problem(("items",), message) for message in lacking])
    request = submission(caller, idempotency_key, new)
    run_id = None
    if services.quota.admits(request, total, "runs"):
        terms = run_items.RunTerms(
            new.name, total, new.cache, new.repeats, new.app, new.fingerprint, new.tags, new.app_version, new.max_cost
        )
        items = [to_be_stored(suite, item) for item in new.items]
        run_id = run_items.accept_run(services.db, request, suite, terms, items, first_step(suite))
    services.reconciler.feed_now()
    return _visible(services, run_id or earlier_submission(services.db, "runs", request) or "", caller)


@router.post("/{run_id}/jobs", status_code=204, response_class=Response)
def add_items(run_id: Id, more: MoreItems, services: CurrentServices, caller: CurrentCaller) -> None:
    """Add the next items of a run. Repeating a request adds nothing."""
    suite = _suite_of(services, run_id, caller)
    services.quota.admits(Submission(runs.run_owner(services.db, run_id)), len(more.items), "runs")
    items = [to_be_stored(suite, item) for item in more.items]
    run_items.extend_run(services.db, run_id, suite, items, more.offset, first_step(suite))
    services.reconciler.feed_now()


@router.post("/{run_id}/items", status_code=204, response_class=Response)
def place_items(run_id: Id, placed: PlacedItems, services: CurrentServices, caller: CurrentCaller) -> None:
    """Put items at their positions, in any order. An output takes the place of an `app_error`, and of nothing else."""
    suite = _suite_of(services, run_id, caller)
    if len({entry.position for entry in placed.items}) < len(placed.items):
        raise Invalid([Problem(("items",), "two of them have the same position")])
    services.quota.admits(Submission(runs.run_owner(services.db, run_id)), len(placed.items), "runs")
    for entry in placed.items:
        entry.app_error = entry.app_error and Masker(fields_of(entry.item)).text(entry.app_error)
        entry.item = to_be_stored(suite, entry.item)
    run_items.place_items(services.db, run_id, suite, placed.items, first_step(suite))
    services.reconciler.feed_now()


@router.get("/{run_id}/items", response_model_exclude_unset=True)
def list_items(
    run_id: Id, services: CurrentServices, caller: CurrentCaller, cursor: Cursor = None, limit: Limit = 100
) -> Page[PlacedItem]:
    """The run's items as they were judged, in order."""
    _suite_of(services, run_id, caller)
    return runs.items_of_run(services.db, run_id, cursor, limit)


@router.get("/{run_id}/gaps")
def list_gaps(
    run_id: Id, services: CurrentServices, caller: CurrentCaller, cursor: Cursor = None, limit: Limit = 100
) -> Page[int]:
    """The positions that still need an output."""
    _suite_of(services, run_id, caller)
    return runs.gaps(services.db, run_id, cursor, limit)


@router.get("/{run_id}")
async def get_run(run_id: Id, services: CurrentServices, caller: CurrentCaller, wait: Wait = 0) -> Run:
    """The run and its summary. A wait ends when every item submitted so far has its verdict."""
    until = time.monotonic() + wait
    if wait:
        await run_in_threadpool(_suite_of, services, run_id, caller)
    with services.waiters.watching(run_id) as verdicts:
        while time.monotonic() < until and not services.waiters.closing:
            if not await run_in_threadpool(runs.open_jobs, services.db, run_id, 1):
                break
            await asyncio.sleep(LEAST_PAUSE)
            await woken(verdicts, until - time.monotonic())
    return await run_in_threadpool(_visible, services, run_id, caller)


@router.get("/{run_id}/jobs")
def list_jobs_of_run(
    run_id: Id, services: CurrentServices, caller: CurrentCaller, query: Annotated[RunJobsQuery, Query()]
) -> Page[Job]:
    """The run's jobs, in the order of its items."""
    _suite_of(services, run_id, caller)
    filters = JobFilter(scope=caller.scope, run_id=run_id, **query.values())
    return runs.jobs_of_run(services.db, filters, query.cursor, query.limit, items=query.item)


@router.get("")
def list_runs(services: CurrentServices, caller: CurrentCaller, query: Annotated[RunsQuery, Query()]) -> Page[Run]:
    """Newest first."""
    owner = caller.team if query.own else None
    filters = RunFilter(scope=caller.scope, owner=owner, cursor=query.cursor, **query.values())
    return runs.list_runs(services.db, filters, query.limit)


def _retry(services: Services, run_id: str, caller: Caller, terms: Retry | None, *, reopen: bool) -> Run:
    first, summary = first_step(_suite_of(services, run_id, caller)), _visible(services, run_id, caller).summary
    if due := summary.inconclusive - summary.app_errors:
        services.quota.admits(Submission(runs.run_owner(services.db, run_id)), due, "runs")
    run_items.retry_run(services.db, run_id, first, terms.max_cost if terms else None, reopen=reopen)
    services.reconciler.feed_now()
    return _visible(services, run_id, caller)


@router.post("/{run_id}/retry", status_code=202)
def retry_run(run_id: Id, services: CurrentServices, caller: CurrentCaller, terms: Retry | None = None) -> Run:
    """Evaluate the run's inconclusive items again, as new jobs that take their places. An `app_error` stays."""
    return _retry(services, run_id, caller, terms, reopen=False)


@router.post("/{run_id}/resume", status_code=202)
def resume_run(run_id: Id, services: CurrentServices, caller: CurrentCaller, terms: Retry | None = None) -> Run:
    """Retry the run, and let it take items again if it was cancelled."""
    return _retry(services, run_id, caller, terms, reopen=True)


@router.post("/{run_id}/cancel")
def cancel_run(run_id: Id, services: CurrentServices, caller: CurrentCaller) -> Run:
    """End each of its jobs that has no verdict yet as inconclusive."""
    _suite_of(services, run_id, caller)
    runs.cancel_run(services.db, run_id)
    return _visible(services, run_id, caller)
