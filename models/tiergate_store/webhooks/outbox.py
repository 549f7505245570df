"""The outbox of webhooks: filled in the commit of each verdict, and emptied by the API's replicas."""

from datetime import datetime
from typing import Any, NamedTuple

from tiergate_models.api.hooks import FALL
from tiergate_models.verdict import Verdict
from tiergate_store.db.database import Database, Statements
from tiergate_store.db.writes import Write
from tiergate_store.stats.figures import suites_for

TRIED_FOR = "interval '3 days'"
CHUNK = 1000


def announce(write: Write, verdict: Verdict) -> None:
    """One delivery for each hook that the verdict matches.

    A run's last two verdicts may not see each other's commit, so `run_done` is added as `early` and released later.
    """
    outcome, doubted = f"{write.bind(verdict.outcome)}::varchar", write.bind(verdict.needs_review)
    write.add(
        f"""
        INSERT INTO deliveries (hook_id, type, job_id, run_id, state)
        SELECT h.id, event.* FROM fence, job, hooks h, LATERAL (VALUES
            (CASE WHEN {outcome} = ANY(events) THEN {outcome} WHEN {doubted} THEN 'needs_review' END,
                job.id, NULL, 'waiting'),
            (CASE WHEN job.run_id IS NOT NULL THEN 'run_done' END, NULL, job.run_id, 'early')
        ) event (type)
        WHERE h.owner IN (job.owner, '') AND event.type = ANY(events) AND NOT disabled
            AND (format <> 'otlp' OR job.span_id IS NOT NULL)
            AND (h.suite IS NULL OR (h.owner <> '' AND h.suite = {write.bind(verdict.suite)}) OR h.suite = (
                SELECT name FROM {suites_for(None)} s WHERE version = {write.bind(verdict.suite_version)}
            ))
        ORDER BY h.id ON CONFLICT (hook_id, run_id) WHERE state = 'early' DO NOTHING
        """
    )


def announce_fall(transaction: Statements, owner: str, version: str, at: datetime, data: str) -> None:
    """A fall that is found in the jobs from before a hook was added is not news to it."""
    transaction.run(
        f"""
        INSERT INTO deliveries (hook_id, type, state, data)
        SELECT h.id, '{FALL}', 'waiting', %(data)s::json
        FROM hooks h, suite_versions own JOIN {suites_for(None)} s USING (version)
        WHERE version = %(version)s AND h.owner IN (%(owner)s, '') AND '{FALL}' = ANY(events) AND NOT disabled
            AND h.created_at <= %(at)s AND (h.suite IS NULL OR h.suite = s.name OR h.owner <> '' AND h.suite = own.name)
        """,
        {"owner": owner, "version": version, "at": at, "data": data},
    )


def runs_that_may_be_done(db: Database) -> list[str]:
    sql = """
        SELECT id FROM runs r WHERE id IN (SELECT run_id FROM deliveries WHERE state = 'early')
        AND NOT EXISTS (SELECT FROM steps WHERE owner = r.owner AND run_id = r.id OFFSET 0)
        AND (cancelled OR EXISTS (SELECT FROM jobs WHERE run_id = r.id AND position = r.total - 1 OFFSET 0)
            OR EXISTS (SELECT FROM erased_positions WHERE run_id = r.id AND position = r.total - 1))
    """
    return db.values(sql)


def release_run(db: Database, run_id: str, run_json: str) -> None:
    db.run(
        "UPDATE deliveries SET state = 'waiting', data = %(data)s, created_at = now(), next_at = now()"
        " WHERE state = 'early' AND run_id = %(run)s",
        {"run": run_id, "data": run_json},
    )


class Receiver(NamedTuple):
    id: str
    url: str
    secret: str
    format: str = "webhook"
    headers: dict[str, str] | None = None


_DUE = "state = 'waiting' AND next_at <= now()"


def receivers_with_mail(db: Database) -> list[Receiver]:
    due = f"SELECT FROM deliveries WHERE hook_id = h.id AND {_DUE} OFFSET 0"
    return db.rows(Receiver, f"SELECT id, url, secret, format, headers FROM hooks h WHERE EXISTS ({due})")


class Delivery(NamedTuple):
    id: str
    type: str
    job_id: str | None
    data: dict[str, Any] | None
    attempts: int
    created_at: datetime


def take(db: Database, hook_id: str, lease: float) -> Delivery | None:
    """Take the hook's next due delivery. If the caller dies, the delivery is due again after the lease."""
    sql = f"""
        UPDATE deliveries SET attempts = attempts + 1, next_at = now() + %(lease)s * interval '1 second' WHERE id = (
            SELECT id FROM deliveries WHERE hook_id = %(hook)s AND {_DUE}
            ORDER BY next_at LIMIT 1 FOR UPDATE SKIP LOCKED
        ) RETURNING id, type, job_id, data, attempts, created_at
    """
    return next(iter(db.rows(Delivery, sql, {"hook": hook_id, "lease": lease})), None)


def delivered(db: Database, delivery: Delivery) -> None:
    db.run("UPDATE deliveries SET state = 'delivered', error = NULL WHERE id = %(id)s", {"id": delivery.id})


def failed(db: Database, hook_id: str, delivery: Delivery, error: str, pause: float) -> None:
    """Record a failed try. The hook's deliveries that are long overdue are given up, to bound its backlog."""
    values = {"id": delivery.id, "hook": hook_id, "error": error, "pause": pause}
    db.run(
        f"""
        UPDATE deliveries SET error = %(error)s, next_at = now() + %(pause)s * interval '1 second',
            state = CASE WHEN created_at < now() - {TRIED_FOR} THEN 'given up' ELSE state END
        WHERE id = %(id)s AND state = 'waiting'
        """,
        values,
    )
    db.run(
        f"""
        UPDATE deliveries SET state = 'given up', error = coalesce(error, %(error)s) WHERE id IN (
            SELECT id FROM deliveries WHERE hook_id = %(hook)s AND state = 'waiting' AND next_at < now() - {TRIED_FOR}
            LIMIT {CHUNK} FOR UPDATE SKIP LOCKED
        )
        """,
        values,
    )


def disable(db: Database, hook_id: str, error: str) -> None:
    sql = """
        WITH off AS (UPDATE hooks SET disabled = true WHERE id = %(hook)s)
        UPDATE deliveries SET state = 'given up', error = %(error)s
        WHERE hook_id = %(hook)s AND state IN ('waiting', 'early')
    """
    db.run(sql, {"hook": hook_id, "error": error})


def waiting_by_hook(db: Database) -> dict[str, int]:
    sql = "SELECT id, (SELECT count(*) FROM deliveries WHERE hook_id = h.id AND state = 'waiting') FROM hooks h"
    return dict(db.run(sql))
