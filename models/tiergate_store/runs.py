"""Runs: batches of jobs under one suite version, kept in the order given."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import uuid4

from tiergate_models.item import Item, fields_of
from tiergate_models.jobs import Job, Page, Run, Status, Summary
from tiergate_models.scoring.jobs import CANCELLED
from tiergate_models.steps import BATCH, Step
from tiergate_store.database import Database, Parameters, Statements
from tiergate_store.dispatching import CHUNK
from tiergate_store.endings import end_jobs
from tiergate_store.jobs import FIRST_STEP, Conflict, Submission, as_job, conditions, page_of_jobs, step_values

_FIRST_STEPS = f"""
INSERT INTO steps (job_id, key, kind, position, queue, work, priority, line, owner, run_id)
SELECT id, {FIRST_STEP}, {BATCH}, %(line)s, owner, run_id FROM job ORDER BY position
"""
_ADD_JOBS = f"""
WITH job AS (
    INSERT INTO jobs (id, owner, suite_version, item_id, item, label, run_id, position, cache)
    SELECT new.id, r.owner, r.suite_version, new.item_id, new.item::json, new.label, r.id, new.position, r.cache
    FROM runs r,
        unnest(%(ids)b::text[], %(item_ids)b::text[], %(items)b::text[], %(labels)s::int[], %(positions)s::int[])
        AS new (id, item_id, item, label, position)
    WHERE r.id = %(run)s ORDER BY new.position
    RETURNING id, position, owner, run_id
)
{_FIRST_STEPS}
"""


def _add_jobs(transaction: Statements, run_id: str, items: Sequence[Item], offset: int, first: Step) -> None:
    jobs = {
        "ids": [uuid4().hex for _ in items],
        "item_ids": [item.id for item in items],
        "items": [json.dumps(fields_of(item)) for item in items],
        "labels": [item.label for item in items],
        "positions": list(range(offset, offset + len(items))),
    }
    transaction.run(_ADD_JOBS, {**jobs, "run": run_id, **step_values(first)})


def accept_run(
    db: Database,
    submission: Submission,
    version: str,
    name: str | None,
    total: int,
    items: Sequence[Item],
    first: Step,
    *,
    cache: bool,
) -> str | None:
    """Commit the run with its first items, and return its id. None if its idempotency key is taken."""
    run_id = uuid4().hex
    with db.atomically() as transaction:
        if not transaction.values(
            "INSERT INTO runs (id, owner, name, suite_version, total, cache, idempotency_key, request_hash)"
            " VALUES (%(id)s, %(owner)s, %(name)s, %(version)s, %(total)s, %(cache)s,"
            " %(idempotency_key)s, %(request_hash)s)"
            " ON CONFLICT DO NOTHING RETURNING id",
            {**vars(submission), "id": run_id, "name": name, "version": version, "total": total, "cache": cache},
        ):
            return None
        _add_jobs(transaction, run_id, items, 0, first)
    return run_id


class _Declared(NamedTuple):
    total: int
    cancelled: bool


def _lock(transaction: Statements, run_id: str) -> _Declared:
    """Whatever gives a run new jobs holds this lock, so that pruning passes the run over."""
    sql = "SELECT total, cancelled FROM runs WHERE id = %(run)s FOR NO KEY UPDATE"
    if not (found := transaction.rows(_Declared, sql, {"run": run_id})):
        raise Conflict("the run has just been pruned")
    return found[0]


def extend_run(db: Database, run_id: str, items: Sequence[Item], offset: int, first: Step) -> None:
    """Add the items that start at `offset`. Sending the same ones again changes nothing."""
    run = {"run": run_id}
    with db.atomically() as transaction:
        total, cancelled = _lock(transaction, run_id)
        have = transaction.values("SELECT max(position) + 1 FROM jobs WHERE run_id = %(run)s", run)[0]
        if offset + len(items) > total:
            raise Conflict(f"the run was declared with {total} items, and these would make {offset + len(items)}")
        if offset == have and cancelled:
            raise Conflict("the run was cancelled, and takes no more items")
        if offset == have:
            _add_jobs(transaction, run_id, items, offset, first)
            return
        sql = (
            "SELECT item FROM jobs WHERE run_id = %(run)s AND NOT replaced"
            " AND position >= %(offset)s ORDER BY position LIMIT %(count)s"
        )
        stored = transaction.values(sql, {**run, "offset": offset, "count": len(items)})
        if stored != [fields_of(item) for item in items]:
            raise Conflict(f"the run holds {have} items, so the next ones start at offset {have}, not {offset}")


_SELECT = """
SELECT r.id, r.seq, r.name, r.suite_version, r.created_at, r.cancelled, to_json(s) AS summary,
    (SELECT name FROM suite_versions WHERE version = r.suite_version) AS suite
FROM ({runs}) r, LATERAL (
    SELECT r.total, count(*) AS submitted, count(v.job_id) AS done,
        count(*) FILTER (WHERE outcome = 'pass') AS passed,
        count(*) FILTER (WHERE outcome = 'fail') AS failed,
        count(*) FILTER (WHERE outcome = 'inconclusive') AS inconclusive,
        count(*) FILTER (WHERE needs_review) AS needs_review,
        count(*) FILTER (WHERE escalated) AS escalated,
        coalesce(sum(fallbacks), 0) AS fallbacks,
        count(label) FILTER (WHERE outcome <> 'inconclusive') AS labelled,
        count(*) FILTER (WHERE outcome = (ARRAY['fail', 'pass'])[label + 1]) AS agreed,
        count(label) FILTER (WHERE outcome <> 'inconclusive' AND NOT needs_review) AS labelled_without_review,
        count(*) FILTER (WHERE outcome = (ARRAY['fail', 'pass'])[label + 1] AND NOT needs_review)
            AS agreed_without_review,
        count(score) AS scored, round(avg(score)::numeric, 9) AS mean_score,
        round(coalesce(sum(total_cost), 0)::numeric, 9) AS total_cost,
        round(coalesce(sum(cost_avoided), 0)::numeric, 9) AS cost_avoided
    FROM jobs j LEFT JOIN verdicts v ON v.job_id = j.id WHERE j.run_id = {run} AND NOT j.replaced
) s ORDER BY r.seq DESC
"""
_VISIBLE = "owner = coalesce(%(scope)s, owner)"


class _Listed(NamedTuple):
    id: str
    seq: int
    name: str | None
    suite: str
    suite_version: str
    created_at: datetime
    cancelled: bool
    summary: dict[str, float | None]


def _as_run(row: _Listed) -> Run:
    summary = Summary.model_validate(row.summary)
    due = summary.submitted if row.cancelled else summary.total
    status: Status = "done" if summary.done == due else "running" if summary.done else "queued"
    return Run.model_validate({**row._asdict(), "status": status, "summary": summary})


def find_run(db: Database, run_id: str, scope: str | None) -> Run | None:
    # Given the id itself, the planner can tell a small run from a large one.
    sql = _SELECT.format(runs=f"SELECT * FROM runs WHERE id = %(id)s AND {_VISIBLE}", run="%(id)s")
    found = db.rows(_Listed, sql, {"id": run_id, "scope": scope})
    return _as_run(found[0]) if found else None


def run_version(db: Database, run_id: str, scope: str | None) -> str | None:
    """The run's suite version: a cheap way to learn that the caller may see the run."""
    found = db.values(
        f"SELECT suite_version FROM runs WHERE id = %(id)s AND {_VISIBLE}", {"id": run_id, "scope": scope}
    )
    return found[0] if found else None


def run_owner(db: Database, run_id: str) -> str:
    return str(next(iter(db.values("SELECT owner FROM runs WHERE id = %(id)s", {"id": run_id})), ""))


def cancel_run(db: Database, run_id: str) -> None:
    db.run("UPDATE runs SET cancelled = true WHERE id = %(run)s", {"run": run_id})
    while found := open_jobs(db, run_id, CHUNK):
        end_jobs(db, found, CANCELLED)


def open_jobs(db: Database, run_id: str, limit: int) -> list[str]:
    sql = "SELECT job_id FROM steps WHERE owner = (SELECT owner FROM runs WHERE id = %(run)s) AND run_id = %(run)s"
    return db.values(f"{sql} ORDER BY seq LIMIT %(limit)s", {"run": run_id, "limit": limit})


def list_runs(
    db: Database, scope: str | None, name: str | None, suite: str | None, cursor: int | None, limit: int
) -> Page[Run]:
    """Newest first."""
    chosen = f"""
        SELECT * FROM runs WHERE {_VISIBLE} AND (%(name)s::text IS NULL OR name = %(name)s)
        AND suite_version IN (SELECT version FROM suite_versions WHERE name = coalesce(%(suite)s, name))
        AND seq < coalesce(%(cursor)s, seq + 1) ORDER BY seq DESC LIMIT {limit + 1}
    """
    found = db.rows(
        _Listed,
        _SELECT.format(runs=chosen, run="r.id"),
        {"scope": scope, "name": name, "suite": suite, "cursor": cursor},
    )
    return Page(
        items=[_as_run(row) for row in found[:limit]], next=str(found[limit - 1].seq) if found[limit:] else None
    )


class RunName(NamedTuple):
    id: str
    name: str | None
    created_at: datetime


def run_names(db: Database, scope: str | None, suite: str, limit: int) -> list[RunName]:
    """A suite's latest runs, without the cost of their summaries."""
    of_suite = "suite_version IN (SELECT version FROM suite_versions WHERE name = %(suite)s)"
    sql = f"SELECT id, name, created_at FROM runs WHERE {_VISIBLE} AND {of_suite} ORDER BY seq DESC LIMIT {limit}"
    return db.rows(RunName, sql, {"scope": scope, "suite": suite})


def job_ids(db: Database, run_id: str, item_ids: list[str]) -> dict[str, str]:
    sql = "SELECT item_id, id FROM jobs WHERE run_id = %(run)s AND NOT replaced AND item_id = ANY(%(items)s)"
    return dict(db.run(sql, {"run": run_id, "items": item_ids}))


def jobs_of_run(db: Database, run_id: str, cursor: int | None, limit: int, filters: Parameters) -> Page[Job]:
    where = f"j.run_id = %(run)s AND NOT j.replaced AND j.position >= %(start)s AND {conditions(filters)}"
    page, following = page_of_jobs(db, where, "j.position", {**filters, "run": run_id, "start": cursor or 0}, limit)
    return Page(items=list(map(as_job, page)), next=str(following.position) if following else None)


_RETRY = f"""
WITH old AS (
    UPDATE jobs j SET replaced = true FROM verdicts v
    WHERE j.run_id = %(run)s AND NOT j.replaced AND v.job_id = j.id AND v.outcome = 'inconclusive' RETURNING j.*
), job AS (
    INSERT INTO jobs (id, owner, suite_version, item_id, item, label, run_id, position, cache, previous_job_id)
    SELECT replace(gen_random_uuid()::text, '-', ''), owner, suite_version, item_id, item, label,
        run_id, position, cache, id
    FROM old ORDER BY position RETURNING id, position, owner, run_id
) {_FIRST_STEPS}
"""


def retry_run(db: Database, run_id: str, first: Step) -> None:
    """Give each inconclusive item a new job in its place. The old job keeps its verdict."""
    with db.atomically() as transaction:
        _lock(transaction, run_id)
        transaction.run(_RETRY, {"run": run_id, **step_values(first)})
