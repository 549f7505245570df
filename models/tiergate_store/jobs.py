"""Accepting jobs, and reading them back."""

import json
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple
from uuid import uuid4

from tiergate_models.errors import Error
from tiergate_models.item import Item, fields_of
from tiergate_models.jobs import Job, Page, Status
from tiergate_models.limits import MAX_PAGE
from tiergate_models.steps import BATCH, SINGLE, Step, line_of
from tiergate_models.suite import Suite
from tiergate_models.verdict import Verdict
from tiergate_store.database import Database, Parameters
from tiergate_store.documents import BODY_IF_ROOM, read_back

MOST_AHEAD = 100
"""How many waiting steps of one name's single jobs may go ahead of runs, and of other names' later jobs."""


class Conflict(Error):
    """The request contradicts an earlier one."""


@dataclass(frozen=True)
class Submission:
    """Who asks, and how a repeat of the request is recognised."""

    owner: str
    idempotency_key: str | None = None
    request_hash: str | None = None


class Terms(NamedTuple):
    """What a single job's submitter may set."""

    cache: bool
    deadline: float | None
    correlation_id: str | None
    previous_job_id: str | None


def count_open(db: Database, owner: str, *, in_run: bool) -> int:
    sql = f"SELECT count(DISTINCT job_id) FROM steps WHERE owner = %(owner)s AND run_id {'>' if in_run else '='} ''"
    return int(db.values(sql, {"owner": owner})[0])


class _Earlier(NamedTuple):
    id: str
    request_hash: str | None


def earlier_submission(db: Database, table: str, submission: Submission) -> str | None:
    """The id of the job or run that this request has already made."""
    sql = f"SELECT id, request_hash FROM {table} WHERE owner = %(owner)s AND idempotency_key = %(idempotency_key)s"
    found = db.rows(_Earlier, sql, vars(submission))
    if found and found[0].request_hash != submission.request_hash:
        raise Conflict("this Idempotency-Key was used with another body; send the same body, or a new key")
    return found[0].id if found else None


FIRST_STEP = "%(key)s, %(kind)s, 0, %(queue)s, %(work)s"


def step_values(first: Step) -> dict[str, object]:
    """The parameters of FIRST_STEP, and its `line`."""
    values = {"key": first.key, "kind": first.kind, "queue": first.queue, "work": json.dumps(first.payload)}
    return {**values, "line": line_of([first])}


_ACCEPT = f"""
WITH job AS (
    INSERT INTO jobs (id, owner, suite_version, item_id, item, label, idempotency_key, request_hash,
        cache, correlation_id, previous_job_id, deadline_at)
    VALUES (%(id)s, %(owner)s, %(version)s, %(item_id)s, %(item)s, %(label)s,
        %(idempotency_key)s, %(request_hash)s,
        %(cache)s, %(correlation_id)s, %(previous_job_id)s, now() + %(deadline)s::float8 * interval '1 second')
    ON CONFLICT DO NOTHING
    RETURNING id, suite_version, item_id, correlation_id, previous_job_id, created_at, deadline_at
), crowded AS (
    SELECT FROM steps WHERE owner = %(owner)s AND run_id = '' AND (claim IS NULL AND waiting = 0) IS TRUE
    ORDER BY seq OFFSET {MOST_AHEAD - 1} LIMIT 1
), step AS (
    INSERT INTO steps (job_id, key, kind, position, queue, work, owner, run_id, deadline_at, priority, line, sent_at)
    SELECT id, {FIRST_STEP}, %(owner)s, '', deadline_at, CASE WHEN held THEN {BATCH} ELSE {SINGLE} END,
        CASE WHEN held THEN %(line)s END, CASE WHEN NOT held THEN now() END
    FROM job, (SELECT EXISTS (SELECT FROM crowded) AS held) turn
)
SELECT *, 'queued' AS status, %(suite)s::text AS suite, EXISTS (SELECT FROM crowded) AS held FROM job
"""


class Accepted(NamedTuple):
    job: Job
    held: bool
    """It takes turns like a run's job, so it is not to be published yet."""


def accept_job(
    db: Database, submission: Submission, suite: Suite, item: Item, first: Step, terms: Terms
) -> Accepted | None:
    """Commit the job with its first step. None if its idempotency key is taken."""
    job = {
        "id": uuid4().hex,
        "suite": suite.name,
        "version": suite.version,
        "item_id": item.id,
        "label": item.label,
        "item": json.dumps(fields_of(item)),
    }
    found = db.run(_ACCEPT, {**vars(submission), **job, **terms._asdict(), **step_values(first)})
    return Accepted(Job.model_validate(found[0]._asdict()), found[0].held) if found else None


_STATUS = """CASE
    WHEN v.job_id IS NOT NULL THEN 'done'
    WHEN EXISTS (SELECT FROM steps WHERE job_id = j.id AND position = 0 AND kind = 'tier' AND attempts = 0)
    THEN 'queued' ELSE 'running'
END"""
_SELECT = f"""
SELECT j.id, j.seq, j.position, j.item_id, j.run_id, j.suite_version, j.created_at, j.deadline_at,
    j.correlation_id, j.previous_job_id, {_STATUS} AS status,
    (SELECT j.position %% repeats + 1 FROM runs WHERE id = j.run_id AND repeats > 1) AS repeat,
    (SELECT name FROM suite_versions WHERE version = j.suite_version) AS suite, {{}} AS verdict
FROM jobs j LEFT JOIN verdicts v ON v.job_id = j.id
"""


class ListedJob(NamedTuple):
    """A job with its places in the record and in its run, which pages are cut by."""

    id: str
    seq: int
    position: int | None
    item_id: str | None
    run_id: str | None
    suite_version: str
    created_at: datetime
    deadline_at: datetime | None
    correlation_id: str | None
    previous_job_id: str | None
    status: Status
    repeat: int | None
    suite: str
    verdict: str | None


def select_jobs(db: Database, clauses: str, parameters: Parameters) -> list[ListedJob]:
    return db.rows(ListedJob, f"{_SELECT.format('v.body::text')} {clauses}", parameters)


def page_of_jobs(
    db: Database, where: str, order: str, parameters: Parameters, limit: int
) -> tuple[list[ListedJob], ListedJob | None]:
    """Up to `limit`, or fewer if their verdicts are large; and the one that follows them."""
    clauses = f"WHERE {where} WINDOW so_far AS (ORDER BY {order} ROWS UNBOUNDED PRECEDING) ORDER BY {order}"
    found = db.rows(ListedJob, f"{_SELECT.format(BODY_IF_ROOM)} {clauses} LIMIT {limit + 1}", parameters)
    page = list(takewhile(lambda row: row.verdict or row.status != "done", found[:limit]))
    return page, next(iter(found[len(page) :]), None)


def as_job(row: ListedJob) -> Job:
    verdict = read_back(Verdict, row.verdict) if row.verdict else None
    if verdict:
        verdict.repeat = row.repeat
    return Job.model_validate({**row._asdict(), "verdict": verdict})


def find_job(db: Database, job_id: str, scope: str | None) -> Job | None:
    where = "WHERE j.id = %(id)s AND j.owner = coalesce(%(scope)s, j.owner)"
    found = select_jobs(db, where, {"id": job_id, "scope": scope})
    return as_job(found[0]) if found else None


def correlated_jobs(db: Database, correlation_id: str, owner: str) -> list[Job]:
    """Attempts without a correlation id of their own go by the id of the first."""
    where = (
        f"WHERE (j.correlation_id = %(id)s OR j.id = %(id)s) AND j.owner = %(owner)s ORDER BY j.seq LIMIT {MAX_PAGE}"
    )
    return [as_job(row) for row in select_jobs(db, where, {"id": correlation_id, "owner": owner})]


_FILTERS = {
    "scope": "j.owner = %(scope)s",
    "cursor": "j.seq < %(cursor)s",
    "suite": "j.suite_version IN (SELECT version FROM suite_versions WHERE name = %(suite)s)",
    "correlation_id": "j.correlation_id = %(correlation_id)s",
    "item_id": "j.item_id = %(item_id)s",
    "status": f"{_STATUS} = %(status)s",
    "outcome": "v.outcome = %(outcome)s",
    "tier": "EXISTS (SELECT FROM tier_results WHERE job_id = j.id AND name = %(tier)s"
    " AND status IN ('failed', 'error'))",
    "trigger": "EXISTS (SELECT FROM tier_results WHERE job_id = j.id AND trigger = %(trigger)s)",
    "needs_review": "v.needs_review = %(needs_review)s",
}


def conditions(filters: Parameters) -> str:
    """SQL for those of the filters that are not None."""
    return " AND ".join(["true", *(sql for name, sql in _FILTERS.items() if filters.get(name) is not None)])


def list_jobs(db: Database, filters: Parameters, limit: int) -> Page[Job]:
    """Newest first."""
    page, following = page_of_jobs(db, conditions(filters), "j.seq DESC", filters, limit)
    return Page(items=list(map(as_job, page)), next=str(page[-1].seq) if following else None)
