"""Accepting single jobs."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import uuid4

from tiergate_models.api.jobs import Job
from tiergate_models.errors import Error
from tiergate_models.item.item import Item, fields_of
from tiergate_models.item.tags import originals_of, tags_of
from tiergate_models.steps import BATCH, OBSERVED, SINGLE, Step, line_of
from tiergate_models.suite import Suite
from tiergate_store.db.database import Database, Statements

MOST_AHEAD = 100
"""How many waiting steps of one team's single jobs may go ahead of runs, and of other teams' later jobs."""

ERASED = "the job has just been pruned or erased"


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
    tags: Mapping[str, str] = {}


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


INDEX_TAGS = """
tagged AS (
    INSERT INTO job_tags (seq, name, value, owner, suite)
    SELECT seq, key, value, owner, (SELECT name FROM suite_versions WHERE version = suite_version)
    FROM job, json_each_text(tags)
)"""
"""A CTE that indexes the new jobs' tags. It follows a CTE named `job` that inserts them."""


def tags_text(suite: Suite, item: Item, sent: Mapping[str, str]) -> str | None:
    return json.dumps(tags) if (tags := tags_of(item, suite.slices, sent)) else None


def originals_text(item: Item, *others: str | None) -> str | None:
    return " ".join(filter(None, [*originals_of(item), *others])) or None


_ACCEPT = f"""
WITH job AS (
    INSERT INTO jobs (id, owner, suite_version, item_id, item, label, idempotency_key, request_hash,
        tags, cache, correlation_id, previous_job_id, deadline_at, copied_from)
    VALUES (%(id)s, %(owner)s, %(version)s, %(item_id)s, %(item)s, %(label)s,
        %(idempotency_key)s, %(request_hash)s, %(tags)s,
        %(cache)s, %(correlation_id)s, %(previous_job_id)s, now() + %(deadline)s::float8 * interval '1 second',
        string_to_array(%(originals)s, ' '))
    ON CONFLICT DO NOTHING
    RETURNING id, suite_version, item_id, correlation_id, previous_job_id, created_at, deadline_at, seq, owner, tags
), {INDEX_TAGS}, crowded AS (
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
    """The job takes turns like a run's, so the feed publishes it and the caller must not."""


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
        "tags": tags_text(suite, item, terms.tags),
        "originals": originals_text(item),
    }
    found = db.run(_ACCEPT, {**vars(submission), **terms._asdict(), **job, **step_values(first)})
    return (
        Accepted(Job.model_validate(found[0]._asdict() | {"tags": found[0].tags or {}}), found[0].held)
        if found
        else None
    )


class Observation(NamedTuple):
    item: Item
    tags: Mapping[str, str]
    correlation_id: str | None
    span_id: str | None = None


_OBSERVE = f"""
WITH job AS (
    INSERT INTO jobs (id, owner, suite_version, item_id, item, label, tags, correlation_id, span_id, copied_from)
    SELECT id, %(owner)s, %(version)s, item_id, item::json, label, tags::json, correlation_id, span_id,
        string_to_array(originals, ' ')
    FROM unnest(
        %(ids)b::text[], %(item_ids)b::text[], %(items)b::text[], %(labels)s::int[], %(tags)b::text[],
        %(correlation_ids)b::text[], %(span_ids)b::text[], %(originals)b::text[]
    ) WITH ORDINALITY AS new (id, item_id, item, label, tags, correlation_id, span_id, originals, number)
    ORDER BY number
    ON CONFLICT DO NOTHING RETURNING id, seq, owner, suite_version, tags
), {INDEX_TAGS}
INSERT INTO steps (job_id, key, kind, position, queue, work, priority, line, owner, run_id)
SELECT id, {FIRST_STEP}, {BATCH}, %(line)s, owner, '{OBSERVED}' FROM job ORDER BY seq RETURNING 1
"""


def accept_observed(
    db: Database, submission: Submission, suite: Suite, observed: Sequence[Observation], first: Step
) -> list[str]:
    """Commit all of the jobs or none. Their ids derive from the idempotency key, so a repeat adds nothing."""
    seed = json.dumps(vars(submission)) if submission.idempotency_key else uuid4().hex
    ids = [hashlib.sha256(f"{seed} {number}".encode()).hexdigest()[:32] for number in range(len(observed))]
    insert_observed(db, submission.owner, suite, ids, observed, first)
    return ids


def insert_observed(
    db: Statements, owner: str, suite: Suite, ids: list[str], observed: Sequence[Observation], first: Step
) -> int:
    """Returns how many of them are new."""
    jobs = {
        "ids": ids,
        "item_ids": [each.item.id for each in observed],
        "items": [json.dumps(fields_of(each.item)) for each in observed],
        "labels": [each.item.label for each in observed],
        "tags": [tags_text(suite, each.item, each.tags) for each in observed],
        "correlation_ids": [each.correlation_id for each in observed],
        "originals": [originals_text(each.item) for each in observed],
        "span_ids": [each.span_id for each in observed],
    }
    return len(db.run(_OBSERVE, {**jobs, "owner": owner, "version": suite.version, **step_values(first)}))
