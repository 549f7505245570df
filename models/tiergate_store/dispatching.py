"""Which steps need a message: those never sent, those whose lease lapsed, and those whose message was lost."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import psycopg

from tiergate_models.steps import CONTROL, SINGLE, Dispatch, Step
from tiergate_store.database import CONNECT_OPTIONS, Database, Parameters, StoreUnavailable

CHUNK = 200
SUSPECT_AFTER = 3
RECONCILER_LOCK = 0x7467_0002

_PENDING = "lease_until IS NULL AND waiting = 0"
# Interrupted work has queued once already. A whole wiped backlog, though, must not go ahead of single jobs.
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


def _mark_sent(db: Database, which: str, parameters: Parameters | None = None, also: str = "") -> list[Dispatch]:
    """Marked first and published after: if publishing fails, the steps are found again as lost."""
    found = db.rows(
        _Sent,
        f"""
        WITH chosen AS MATERIALIZED (
            SELECT job_id, key FROM steps s WHERE {which} ORDER BY seq LIMIT {CHUNK} FOR UPDATE SKIP LOCKED
        )
        UPDATE steps s SET sent_at = now(), claim = NULL, lease_until = NULL {also}
        FROM chosen c WHERE s.job_id = c.job_id AND s.key = c.key
        RETURNING s.seq, s.job_id, s.priority, s.key, s.kind, s.position, s.queue, s.work,
            (SELECT suite_version FROM jobs WHERE id = s.job_id)
        """,
        parameters,
    )
    dispatches: dict[str, Dispatch] = {}
    for row in sorted(found, key=lambda row: row.seq):
        dispatch = dispatches.setdefault(row.job_id, Dispatch(row.job_id, row.suite_version, row.priority, []))
        dispatch.steps.append(Step(row.key, row.kind, row.position, row.queue, row.work))
    return list(dispatches.values())


def take_unsent(db: Database) -> list[Dispatch]:
    return _mark_sent(db, "sent_at IS NULL")


def take_released(db: Database) -> list[Dispatch]:
    return _mark_sent(db, "claim IS NULL AND lease_until <= now()", also=_TO_THE_FRONT)


def take_lapsed(db: Database) -> list[Dispatch]:
    """A step that kills its worker takes its neighbours with it, so a queue's suspects are tried one at a time."""
    suspect = f"attempts >= {SUSPECT_AFTER}"
    in_turn = f"""NOT EXISTS (
        SELECT FROM steps o WHERE o.queue = s.queue AND o.{suspect}
        AND (o.lease_until IS NULL OR o.lease_until > now() OR (o.attempts, o.seq) < (s.attempts, s.seq))
    )"""
    return _mark_sent(
        db, f"claim IS NOT NULL AND lease_until <= now() AND (NOT {suspect} OR {in_turn})", also=_TO_THE_FRONT
    )


def take_lost(db: Database, lane: Lane, sent_before: float) -> list[Dispatch]:
    which = f"{_PENDING} AND queue = %(queue)s AND priority = %(priority)s AND sent_at < to_timestamp(%(before)s)"
    return _mark_sent(db, which, {**lane._asdict(), "before": sent_before}, _TO_THE_FRONT)


def take_stranded(db: Database, queue: str, served: list[str], sent_before: float | None) -> list[Dispatch]:
    """Move steps off a model queue that nobody serves, to where a control worker will record that.

    Those with a fallback among the `served` queues go, and so do those that have waited since `sent_before`.
    """
    which = (
        f"{_PENDING} AND queue = %(queue)s AND (fallback_queue = ANY(%(served)s) OR sent_at < to_timestamp(%(before)s))"
    )
    return _mark_sent(db, which, {"queue": queue, "served": served, "before": sent_before}, f", queue = '{CONTROL}'")


class Backlog(NamedTuple):
    depth: int
    oldest_sent: float
    now: float
    """Both are seconds since 1970, on the database's clock."""


def backlogs(db: Database) -> dict[Lane, Backlog]:
    """The steps that have been published and await a worker."""
    found = db.run(
        "SELECT queue, priority, count(*), date_part('epoch', min(sent_at)) AS oldest,"
        " date_part('epoch', now()) AS now"
        f" FROM steps WHERE {_PENDING} AND sent_at IS NOT NULL GROUP BY 1, 2"
    )
    return {Lane._make(row[:2]): Backlog._make(row[2:]) for row in found}


class Leadership:
    """A session that may hold the lock which picks one reconciler among the API's replicas."""

    def __init__(self, connection: psycopg.Connection) -> None:
        self._connection = connection
        self._held = False

    def held(self) -> bool:
        sql = "SELECT true" if self._held else f"SELECT pg_try_advisory_lock({RECONCILER_LOCK})"
        self._held = self._connection.execute(sql).fetchone() == (True,)
        return self._held


@contextmanager
def leadership(db: Database, idle_limit: float) -> Iterator[Leadership]:
    try:
        with psycopg.connect(db.conninfo, autocommit=True, **CONNECT_OPTIONS) as connection:
            # A frozen leader would otherwise keep the lock for good.
            connection.execute(f"SET idle_session_timeout = {round(idle_limit * 1000)}")
            yield Leadership(connection)
    except psycopg.OperationalError as error:
        raise StoreUnavailable(f"PostgreSQL is unavailable: {str(error).splitlines()[0]}") from error
