"""Which steps need a message again: those handed back, those whose lease lapsed, and those whose message was lost."""

from typing import Any, NamedTuple

from tiergate_models.steps import CONTROL, SINGLE, Dispatch, Step
from tiergate_store.db.database import Database, Parameters

CHUNK = 200
SUSPECT_AFTER = 3

UNCLAIMED = "sent_at IS NOT NULL AND claim IS NULL AND waiting = 0"
"""Steps that were sent or handed back, and await a worker. The feed keeps them few, however many are open."""
_PUBLISHED = f"{UNCLAIMED} AND lease_until IS NULL"
# Interrupted steps have queued once already, so they go first, unless so many would hold up single jobs.
_TO_THE_FRONT = f", priority = CASE WHEN (SELECT count(*) FROM chosen) <= 32 THEN {SINGLE} ELSE priority END"


class Lane(NamedTuple):
    """One Redis list: first in, first out."""

    queue: str
    priority: int


class _Sent(NamedTuple):
    seq: int
    job_id: str
    suite_version: str
    priority: int
    key: str
    kind: str
    position: int
    queue: str
    work: dict[str, Any]


def mark_sent(db: Database, which: str, parameters: Parameters | None = None, also: str = "") -> list[Dispatch]:
    """Mark the matching steps as sent, for the caller to publish. If that fails, they are found again as lost.

    The update finds its rows by `ctid`, so that the planner cannot scan the other open steps.
    """
    found = db.rows(
        _Sent,
        f"""
        WITH chosen AS MATERIALIZED (SELECT ctid FROM steps s WHERE {which} LIMIT {CHUNK} FOR UPDATE SKIP LOCKED)
        UPDATE steps s SET sent_at = now(), claim = NULL, lease_until = NULL {also}
        WHERE ctid = ANY(ARRAY(SELECT ctid FROM chosen)) RETURNING s.seq, s.job_id, s.priority, s.key, s.kind,
            s.position, s.queue, s.work, (SELECT suite_version FROM jobs WHERE id = s.job_id)
        """,
        parameters,
    )
    dispatches: dict[str, Dispatch] = {}
    for row in sorted(found, key=lambda row: row.seq):
        dispatch = dispatches.setdefault(row.job_id, Dispatch(row.job_id, row.suite_version, row.priority, []))
        dispatch.steps.append(Step(row.key, row.kind, row.position, row.queue, row.work))
    return list(dispatches.values())


def take_released(db: Database) -> list[Dispatch]:
    return mark_sent(db, "claim IS NULL AND lease_until <= now()", also=_TO_THE_FRONT)


def take_lapsed(db: Database) -> list[Dispatch]:
    """Take the steps whose lease lapsed. Often-tried ones go one at a time per queue, since they may kill workers."""
    suspect = f"attempts >= {SUSPECT_AFTER}"
    in_turn = f"""NOT EXISTS (
        SELECT FROM steps o WHERE o.queue = s.queue AND o.{suspect}
        AND (o.lease_until IS NULL OR o.lease_until > now() OR (o.attempts, o.seq) < (s.attempts, s.seq))
    )"""
    return mark_sent(
        db, f"claim IS NOT NULL AND lease_until <= now() AND (NOT {suspect} OR {in_turn})", also=_TO_THE_FRONT
    )


def take_lost(db: Database, lane: Lane, sent_before: float) -> list[Dispatch]:
    """Take the lost steps to resend. Those that take turns are held again, so that a wiped Redis refills fairly."""
    which = f"{_PUBLISHED} AND queue = %(queue)s AND priority = %(priority)s AND sent_at < to_timestamp(%(before)s)"
    values = {**lane._asdict(), "before": sent_before}
    in_turns = f"SELECT ctid FROM steps WHERE {which} AND line IS NOT NULL FOR UPDATE SKIP LOCKED"
    db.run(f"UPDATE steps SET sent_at = NULL WHERE ctid = ANY(ARRAY({in_turns}))", values)
    return mark_sent(db, which, values)


def take_stranded(db: Database, queue: str, served: list[str], ready_before: float | None) -> list[Dispatch]:
    """Move steps off a model queue that nobody serves, to where a control worker will record that.

    A step moves if its fallback's queue is in `served`, or it has been ready since before `ready_before`.
    """
    which = f"{_PUBLISHED} AND queue = %(queue)s"
    which += " AND (fallback_queue = ANY(%(served)s) OR ready_at < to_timestamp(%(before)s))"
    return mark_sent(db, which, {"queue": queue, "served": served, "before": ready_before}, f", queue = '{CONTROL}'")


def hopeless_jobs(db: Database, attempts: int) -> list[str]:
    """The jobs with a step whose lease has lapsed after at least `attempts` claims."""
    sql = f"SELECT job_id FROM steps WHERE claim IS NOT NULL AND lease_until <= now() AND attempts >= {attempts}"
    return db.values(f"{sql} LIMIT {CHUNK}")


class Backlog(NamedTuple):
    oldest_sent: float
    now: float
    """Both are seconds since 1970, on the database's clock."""


_FIRST_OF_LANE = f"SELECT queue, priority, sent_at FROM steps WHERE {_PUBLISHED} {{}} ORDER BY 1, 2, 3 LIMIT 1"
# Jump through the index from one lane to the next, since GROUP BY would read every row.
_BACKLOGS = f"""
WITH RECURSIVE lane AS (
    ({_FIRST_OF_LANE.format("")}) UNION ALL SELECT following.* FROM lane,
    LATERAL ({_FIRST_OF_LANE.format("AND (queue, priority) > (lane.queue, lane.priority)")}) following
)
SELECT queue, priority, date_part('epoch', sent_at) AS oldest, date_part('epoch', now()) AS now FROM lane
"""


def backlogs(db: Database) -> dict[Lane, Backlog]:
    """The lanes with steps that have been published and await a worker."""
    return {Lane._make(row[:2]): Backlog._make(row[2:]) for row in db.run(_BACKLOGS)}
