"""Sums for the metrics. They come from the record, so that every replica reports the same."""

from collections.abc import Sequence
from typing import NamedTuple

from tiergate_store.database import Database
from tiergate_store.figures import PARTIAL_VERSIONS, VISIBLE


class OutcomeTotal(NamedTuple):
    suite: str
    version: str
    outcome: str
    source: str
    bucket: int | None
    """The index of the first bound that the score does not exceed. None where there is no score."""
    jobs: int
    score: float
    cost_avoided: float


class TierTotal(NamedTuple):
    suite: str
    version: str
    tier: str
    trigger: str | None
    bucket: int
    """The index of the first bound that the duration does not exceed."""
    results: int
    duration_ms: float
    cost: float


class ModelTotal(NamedTuple):
    model: str
    votes: int
    errors: int
    fallbacks: int
    tokens: int


def _of_whole_suites(totals: str) -> str:
    """Add the suite's name, and drop partial versions as `figures.COUNTED` does. Both are cheaper after summing."""
    named = f"SELECT s.name AS suite, totals.* FROM ({totals}) totals JOIN suite_versions s USING (version)"
    return f"{named} WHERE NOT s.partial"


def by_outcome(db: Database, scope: str | None, bounds: Sequence[float]) -> list[OutcomeTotal]:
    totals = f"""
        SELECT suite_version AS version, outcome, CASE WHEN j.run_id IS NULL THEN 'single' ELSE 'run' END AS source,
            width_bucket(score - 1e-10, %(bounds)s::float8[]) AS bucket, count(*) AS jobs,
            coalesce(sum(score), 0) AS score, sum(cost_avoided) AS cost_avoided
        FROM verdicts JOIN jobs j ON j.id = job_id WHERE {VISIBLE} AND NOT j.replaced GROUP BY 1, 2, 3, 4
    """
    return db.rows(OutcomeTotal, _of_whole_suites(totals), {"scope": scope, "bounds": list(bounds)})


def by_tier(db: Database, scope: str | None, bounds_ms: Sequence[int]) -> list[TierTotal]:
    totals = f"""
        SELECT suite_version AS version, name AS tier, trigger,
            width_bucket(duration_ms - 1, %(bounds)s::bigint[]) AS bucket,
            count(*) AS results, sum(duration_ms::float8) AS duration_ms, sum(cost) AS cost
        FROM tier_results JOIN jobs j ON j.id = job_id WHERE {VISIBLE} AND NOT j.replaced GROUP BY 1, 2, 3, 4
    """
    return db.rows(TierTotal, _of_whole_suites(totals), {"scope": scope, "bounds": list(bounds_ms)})


def by_model(db: Database, scope: str | None) -> list[ModelTotal]:
    """A vote counts even if its job was replaced: a retry does not undo a model's errors, or its tokens."""
    partial = db.values(PARTIAL_VERSIONS)
    whole = (
        "NOT EXISTS (SELECT FROM jobs WHERE id = job_id AND suite_version = ANY(%(partial)s))" if partial else "true"
    )
    return db.rows(
        ModelTotal,
        f"""
        SELECT coalesce(model, '') AS model, count(*) AS votes, count(*) FILTER (WHERE failed) AS errors,
            count(*) FILTER (WHERE fallback) AS fallbacks, sum(tokens) AS tokens FROM votes
        WHERE {whole} AND (%(scope)s::text IS NULL OR job_id IN (SELECT id FROM jobs WHERE owner = %(scope)s))
        GROUP BY 1
        """,
        {"scope": scope, "partial": partial},
    )
