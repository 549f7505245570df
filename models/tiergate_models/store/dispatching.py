"""Which steps need a message: those never sent, those whose lease lapsed, and those whose message was lost."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import psycopg

from tiergate_models.steps import Dispatch, Step
from tiergate_models.store.database import CONNECT_OPTIONS, Database, Parameters, StoreUnavailable

CHUNK = 200
RECONCILER_LOCK = 0x7467_0002

_PENDING = "lease_until IS NULL AND waiting = 0"


class Lane(NamedTuple):
    """One Redis list: first in, first out."""

    queue: str
    priority: int


def _mark_sent(db: Database, which: str, parameters: Parameters | None = None) -> list[Dispatch]:
    """Marked first and published after: if publishing fails, the steps are found again as lost."""
    found = db.run(
        f"""
        WITH chosen AS MATERIALIZED (
            SELECT job_id, key FROM steps s WHERE {which} ORDER BY seq LIMIT {CHUNK} FOR UPDATE SKIP LOCKED
        )
        UPDATE steps s SET sent_at = now(), claim = NULL, lease_until = NULL
        FROM chosen c WHERE s.job_id = c.job_id AND s.key = c.key
        RETURNING s.*, (SELECT suite_version FROM jobs WHERE id = s.job_id)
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
    return _mark_sent(db, "claim IS NULL AND lease_until <= now()")


def take_lapsed(db: Database) -> list[Dispatch]:
    return _mark_sent(db, "claim IS NOT NULL AND lease_until <= now()")


def take_lost(db: Database, lane: Lane, sent_before: float) -> list[Dispatch]:
    which = f"{_PENDING} AND queue = %(queue)s AND priority = %(priority)s AND sent_at < to_timestamp(%(before)s)"
    return _mark_sent(db, which, {**lane._asdict(), "before": sent_before})


class Backlog(NamedTuple):
    depth: int
    oldest_sent: float
    now: float
    """Both are seconds since 1970, on the database's clock."""


def backlogs(db: Database) -> dict[Lane, Backlog]:
    """The steps that have been published and await a worker."""
    found = db.run(
        "SELECT queue, priority, count(*), date_part('epoch', min(sent_at)), date_part('epoch', now())"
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
