"""Feeding each slice's watch with its jobs, in the order of their submission.

The order of the verdicts would not do: a job that a gate fails ends sooner, so a burst would open with its failures.
"""

import json
from dataclasses import asdict
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from tiergate_models.api.hooks import FALL
from tiergate_models.scoring.falls import Watch
from tiergate_store.db.database import Database, Statements
from tiergate_store.stats.figures import COUNTED
from tiergate_store.webhooks.outbox import announce_fall

WATCH_LOCK = 0x7467_0003
CHUNK = 2000
LEAST_SLICES, LEAST_JOBS = 10, 20
WHOLE = ("", "")
_OWN = "owner = %(owner)s AND suite_version = %(version)s"

# A job that is still open after an hour is passed over. One of the last two seconds may have an uncommitted elder.
_NEXT_JOBS = f"""
SELECT j.seq, j.tags, j.created_at, outcome,
    j.created_at < now() - CASE WHEN outcome IS NULL THEN interval '1 hour' ELSE interval '2 seconds' END AS ready
FROM jobs j LEFT JOIN verdicts ON job_id = j.id
WHERE {_OWN} AND j.seq > %(after)s AND run_id IS NULL AND j.created_at > now() - interval '30 days'
ORDER BY j.seq LIMIT {CHUNK}
"""
_SAVE = """
INSERT INTO watches (owner, suite_version, name, value, state, last_job)
SELECT %(owner)s, %(version)s, name, value, state::json, %(last)s
FROM unnest(%(names)s::text[], %(values)s::text[], %(states)s::text[]) AS new (name, value, state)
ON CONFLICT (owner, suite_version, name, value)
DO UPDATE SET state = excluded.state, last_job = excluded.last_job, changed_at = now()
"""


class Stream(NamedTuple):
    owner: str
    version: str
    suite: str


class _Job(NamedTuple):
    seq: int
    tags: dict[str, str] | None
    created_at: datetime
    outcome: str | None
    ready: bool


def busy_streams(db: Database) -> list[Stream]:
    """Those with a verdict in the last minutes, if any hook wants to be told."""
    sql = f"""
        SELECT DISTINCT j.owner, s.version, s.name AS suite
        FROM verdicts v JOIN jobs j ON j.id = v.job_id JOIN suite_versions s ON s.version = j.suite_version
        WHERE v.created_at > now() - interval '2 minutes' AND j.run_id IS NULL AND {COUNTED}
    """
    return db.rows(Stream, sql) if db.values(f"SELECT 1 FROM hooks WHERE '{FALL}' = ANY(events) LIMIT 1") else []


def _watches(transaction: Statements, stream: Stream, slices: set[tuple[str, str]]) -> dict[tuple[str, str], Watch]:
    sql = f"""
        SELECT name, value, state FROM watches
        JOIN unnest(%(names)s::text[], %(values)s::text[]) AS wanted (name, value) USING (name, value) WHERE {_OWN}
    """
    names, values = map(list, zip(*slices, strict=True))
    stored = transaction.run(sql, stream._asdict() | {"names": names, "values": values})
    return {each: Watch() for each in slices} | {(row.name, row.value): Watch(**row.state) for row in stored}


def advance(db: Database, stream: Stream) -> bool:
    """Watch the stream's next jobs, and queue an alert for each fall in the same commit. True if there may be more."""
    own = stream._asdict()
    with db.atomically() as transaction:
        if not transaction.values(f"SELECT pg_try_advisory_xact_lock({WATCH_LOCK})")[0]:
            return False
        after = transaction.values(f"SELECT last_job FROM watches WHERE {_OWN} AND name = ''", own) or [0]
        jobs = list(takewhile(lambda job: job.ready, transaction.rows(_Job, _NEXT_JOBS, own | {"after": after[0]})))
        if not jobs:
            return False
        transaction.run(
            f"DELETE FROM watches WHERE {_OWN} AND name <> '' AND changed_at < now() - interval '30 days'", own
        )
        watches = _watches(transaction, stream, {WHOLE}.union(*((job.tags or {}).items() for job in jobs)))
        # A tag with a value for each request makes many slices that could never alert.
        sizeable = f"SELECT count(*) FROM watches WHERE {_OWN} AND (state ->> 'jobs')::float8 >= {LEAST_JOBS}"
        slices = max(transaction.values(sizeable, own)[0], min(len(watches), len(jobs) // LEAST_JOBS), LEAST_SLICES)
        for job in (job for job in jobs if job.outcome in ("pass", "fail")):
            told = []  # A slice that holds all of the jobs falls with the whole, and is no news.
            for name, value in (WHOLE, *(job.tags or {}).items()):
                fall = watches[name, value].add(job.outcome == "fail", job.created_at.timestamp(), slices)
                if fall and fall not in told:
                    told += [fall] * ((name, value) == WHOLE)
                    about = {"team": stream.owner, "suite": stream.suite, "tag": name or None, "value": value or None}
                    announce_fall(transaction, *stream[:2], job.created_at, json.dumps(about | fall._asdict()))
        names, values = map(list, zip(*watches, strict=True))
        states = [json.dumps(asdict(watch)) for watch in watches.values()]
        transaction.run(_SAVE, own | {"names": names, "values": values, "states": states, "last": jobs[-1].seq})
    return len(jobs) == CHUNK
