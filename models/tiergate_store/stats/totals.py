"""Sums for the metrics. They come from the record, so that every replica reports the same.

Prometheus takes any fall of a counter for a reset. So the sums are exact, and keep retried and pruned jobs.
"""

from decimal import Decimal
from typing import Literal, NamedTuple

from tiergate_store.db.database import Database, Parameters, Statements
from tiergate_store.stats.figures import VISIBLE, suites_for

BOUNDS_MS = [10, 50, 250, 1000, 2500, 10_000, 30_000, 120_000, 600_000, 1_800_000]
SCORE_BOUNDS = [n / 10 for n in range(11)]
Kind = Literal["verdicts", "tiers", "votes"]


class Total(NamedTuple):
    """For verdicts, these are of an outcome and its source; the amount is their score, and the cost what was avoided.

    For tiers, they are of a tier and its trigger, in milliseconds. For votes, they are of a model and whether it
    failed, in tokens, and the bucket is 1 for fallbacks.
    """

    suite: str
    name: str
    detail: str
    bucket: int
    """The index of the first bound that is not exceeded. -1 for a verdict without a score."""
    number: int
    amount: Decimal
    cost: Decimal


# For each kind: its table; the name, detail and bucket that it is grouped by; and its amount and cost.
_KINDS: dict[Kind, tuple[str, str, str, str]] = {
    "verdicts": (
        "verdicts",
        "outcome, CASE WHEN j.run_id IS NULL THEN 'single' ELSE 'run' END,"
        f" coalesce(width_bucket(score - 1e-10, ARRAY{SCORE_BOUNDS}::float8[]), -1)",
        "coalesce(score, 0)::numeric",
        "cost_avoided::numeric",
    ),
    "tiers": (
        "tier_results",
        f"name, coalesce(trigger, ''), width_bucket(duration_ms - 1, ARRAY{BOUNDS_MS}::bigint[])",
        "duration_ms",
        "cost::numeric",
    ),
    "votes": (
        "votes",
        "coalesce(model, ''), CASE WHEN failed THEN 'failed' ELSE '' END, fallback::int",
        "tokens",
        "cost::numeric",
    ),
}
_COLUMNS = "owner, version, name, detail, bucket, count, amount, cost"


def _summed(kind: Kind, which: str) -> str:
    table, groups, amount, cost = _KINDS[kind]
    return f"""
        SELECT j.owner, j.suite_version, {groups}, count(*), sum({amount}), sum({cost})
        FROM {table} JOIN jobs j ON j.id = job_id WHERE {which} GROUP BY 1, 2, 3, 4, 5
    """


def totals(db: Database, kind: Kind, scope: str | None) -> list[Total]:
    """Partial versions are left out, as from every figure."""
    sql = f"""
        SELECT s.name AS suite, t.name, detail, bucket, count AS number, amount, cost FROM (
            SELECT {_COLUMNS} FROM pruned_totals j WHERE kind = %(kind)s AND {VISIBLE}
            UNION ALL {_summed(kind, VISIBLE)}
        ) t JOIN {suites_for(scope)} s USING (version) WHERE NOT s.partial
    """
    return db.rows(Total, sql, {"kind": kind, "scope": scope})


def spend_totals(db: Database, scope: str | None) -> list[tuple[str, str, Decimal]]:
    """What each owner's votes have cost, by model. Partial versions count, since they were paid for."""
    sql = f"""
        SELECT owner, name, sum(cost) FROM (
            SELECT owner, name, cost FROM pruned_totals j WHERE kind = 'votes' AND cost > 0 AND {VISIBLE}
            UNION ALL SELECT j.owner, coalesce(model, ''), cost::numeric FROM votes JOIN jobs j ON j.id = job_id
            WHERE cost > 0 AND {VISIBLE}
        ) t GROUP BY 1, 2 ORDER BY 1, 2
    """
    return list(db.run(sql, {"scope": scope}))


def keep_totals(transaction: Statements, which: str, parameters: Parameters) -> None:
    """Call this in the transaction that deletes the jobs `j` for which the condition holds."""
    for kind in _KINDS:
        transaction.run(
            f"""
            INSERT INTO pruned_totals AS kept (kind, {_COLUMNS})
            SELECT '{kind}', * FROM ({_summed(kind, which)}) going ORDER BY 2, 3, 4, 5, 6
            ON CONFLICT ON CONSTRAINT pruned_totals_pkey DO UPDATE SET count = kept.count + excluded.count,
                amount = kept.amount + excluded.amount, cost = kept.cost + excluded.cost
            """,
            parameters,
        )
