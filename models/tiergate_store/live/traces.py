"""Holding a trace's spans until it falls quiet. Whoever adds to a trace or closes it locks its row first."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tiergate_models.suite import Suite
from tiergate_store.db.database import Database, Statements
from tiergate_store.stats.figures import VISIBLE
from tiergate_traces.items import Result

REMEMBERED = "interval '1 hour'"
MOST_CHARACTERS = 64 << 20
_SECONDS = "%(seconds)s * interval '1 second'"


def count(transaction: Statements, counts: Mapping[tuple[str, str, Result], int]) -> None:
    """By owner, suite and result. They are sorted, so that two writers cannot deadlock."""
    for (owner, suite, result), number in sorted(counts.items()):
        if number:
            transaction.run(
                "INSERT INTO trace_counts AS c VALUES (%(owner)s, %(suite)s, %(result)s, current_date, %(count)s)"
                " ON CONFLICT (owner, suite, result, day) DO UPDATE SET count = c.count + excluded.count",
                {"owner": owner, "suite": suite, "result": result.value, "count": number},
            )


class Held(NamedTuple):
    trace_id: str
    span_id: str
    body: str


_LOCK = f"""
INSERT INTO traces (id, trace_id, owner, suite_version, state, due_at)
SELECT id, trace_id, %(owner)s, %(version)s, 'open', now() + {_SECONDS}
FROM unnest(%(ids)b::text[], %(trace_ids)b::text[]) AS new (id, trace_id) ORDER BY id
ON CONFLICT (id) DO UPDATE SET state = traces.state
"""
_ADD = f"""
WITH added AS (
    INSERT INTO spans SELECT trace, new.id, CASE WHEN state <> 'done' THEN body END
    FROM unnest(%(traces)b::text[], %(spans)b::text[], %(bodies)b::text[]) AS new (trace, id, body)
    JOIN traces ON traces.id = trace ON CONFLICT DO NOTHING RETURNING trace, body IS NULL AS late
), woken AS (
    UPDATE traces SET state = 'open', heard_at = now(), due_at = now() + {_SECONDS}
    WHERE id = ANY(ARRAY(SELECT trace FROM added WHERE NOT late))
)
SELECT count(DISTINCT trace) FROM added WHERE late
"""


def hold(db: Database, owner: str, suite: Suite, spans: Sequence[Held], left_out: int, wait: float) -> None:
    """A trace's row and its job have one id, which follows from the trace's. So no repeat can make a second job."""
    trace_ids = list({span.trace_id for span in spans})
    ids = {each: hashlib.sha256(json.dumps([owner, suite.name, each]).encode()).hexdigest()[:32] for each in trace_ids}
    values = {"owner": owner, "version": suite.version, "seconds": wait, "ids": [*ids.values()], "trace_ids": trace_ids}
    values |= {"traces": [ids[span.trace_id] for span in spans], "spans": [span.span_id for span in spans]}
    with db.atomically() as transaction:
        late = 0
        if spans:
            transaction.run(_LOCK, values)
            (late,) = transaction.values(_ADD, values | {"bodies": [span.body for span in spans]})
        count(transaction, {(owner, suite.name, Result.LATE): late, (owner, suite.name, Result.NOT_SAMPLED): left_out})


class Due(NamedTuple):
    id: str
    trace_id: str
    owner: str
    suite_version: str
    quiet: float
    """Seconds since its last new span."""


def take_due(transaction: Statements, limit: int) -> list[Due]:
    """Lock the traces whose time has come. Those that were closed an hour ago are forgotten."""
    sql = f"""
        WITH due AS (SELECT * FROM traces WHERE due_at <= now() ORDER BY due_at LIMIT {limit} FOR UPDATE SKIP LOCKED),
        forgotten AS (DELETE FROM traces WHERE id = ANY(ARRAY(SELECT id FROM due WHERE state <> 'open')))
        SELECT id, trace_id, owner, suite_version, date_part('epoch', now() - heard_at) AS quiet
        FROM due WHERE state = 'open'
    """
    return transaction.rows(Due, sql)


def any_due(db: Database) -> bool:
    return bool(db.values("SELECT 1 FROM traces WHERE due_at <= now() LIMIT 1 FOR KEY SHARE SKIP LOCKED"))


def spans_of(transaction: Statements, trace: Due) -> list[str] | None:
    """None if they are too large to read."""
    sql = f"""
        SELECT CASE WHEN sum(octet_length(body)) OVER () <= {MOST_CHARACTERS} THEN body END
        FROM spans WHERE trace = %(id)s AND body IS NOT NULL
    """
    return None if None in (found := transaction.values(sql, {"id": trace.id})) else found


def postpone(transaction: Statements, trace: Due, seconds: float) -> None:
    """Until so long after its last span."""
    sql = f"UPDATE traces SET due_at = heard_at + {_SECONDS} WHERE id = %(id)s"
    transaction.run(sql, {"id": trace.id, "seconds": seconds})


def close(transaction: Statements, trace: Due, *, done: bool) -> None:
    """A trace that got no job keeps its spans, in case its model call is still to come."""
    sql = f"""
        WITH emptied AS (UPDATE spans SET body = NULL WHERE trace = %(id)s AND %(done)s)
        UPDATE traces SET state = CASE WHEN %(done)s THEN 'done' ELSE 'skipped' END, due_at = now() + {REMEMBERED}
        WHERE id = %(id)s
    """
    transaction.run(sql, {"id": trace.id, "done": done})


def trace_counts(db: Database, scope: str | None, days: int | None = None) -> Counter[tuple[str, str]]:
    """By suite and result."""
    sql = f"""
        SELECT suite, result, sum(count)::bigint AS total FROM trace_counts j
        WHERE {VISIBLE} AND (day > current_date - %(days)s::int) IS NOT FALSE GROUP BY 1, 2 ORDER BY 1, 2
    """
    return Counter({(row.suite, row.result): row.total for row in db.run(sql, {"scope": scope, "days": days})})


def count_waiting(db: Database, scope: str | None) -> int:
    return int(db.values(f"SELECT count(*) FROM traces j WHERE state = 'open' AND {VISIBLE}", {"scope": scope})[0])


def span_of(db: Database, job_id: str) -> str | None:
    return next(iter(db.values("SELECT span_id FROM jobs WHERE id = %(job)s", {"job": job_id})), None)
