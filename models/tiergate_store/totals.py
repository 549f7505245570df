"""Sums over the record, or over one owner's jobs, for metrics. From here, every replica reports the same."""

from collections.abc import Sequence
from typing import NamedTuple

from tiergate_store.database import Database

_OF_SUITE = (
    "JOIN jobs j ON j.id = job_id JOIN suite_versions s ON s.version = j.suite_version"
    " WHERE (%(scope)s::text IS NULL OR j.owner = %(scope)s)"
)


class OutcomeTotal(NamedTuple):
    suite: str
    outcome: str
    source: str
    bucket: int | None
    """The index of the first bound that the score does not exceed. None where there is no score."""
    jobs: int
    score: float
    cost_avoided: float


class TierTotal(NamedTuple):
    suite: str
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


def by_outcome(db: Database, scope: str | None, bounds: Sequence[float]) -> list[OutcomeTotal]:
    return db.rows(
        OutcomeTotal,
        "SELECT s.name AS suite, outcome, CASE WHEN j.run_id IS NULL THEN 'single' ELSE 'run' END AS source,"
        " width_bucket(score - 1e-10, %(bounds)s::float8[]) AS bucket, count(*) AS jobs,"
        " coalesce(sum(score), 0) AS score, sum(cost_avoided) AS cost_avoided"
        f" FROM verdicts {_OF_SUITE} GROUP BY 1, 2, 3, 4",
        {"scope": scope, "bounds": list(bounds)},
    )


def by_tier(db: Database, scope: str | None, bounds_ms: Sequence[int]) -> list[TierTotal]:
    return db.rows(
        TierTotal,
        "SELECT s.name AS suite, t.name AS tier, trigger,"
        " width_bucket(duration_ms - 1, %(bounds)s::bigint[]) AS bucket,"
        " count(*) AS results, sum(duration_ms)::float8 AS duration_ms, sum(cost) AS cost"
        f" FROM tier_results t {_OF_SUITE} GROUP BY 1, 2, 3, 4",
        {"scope": scope, "bounds": list(bounds_ms)},
    )


def by_model(db: Database, scope: str | None) -> list[ModelTotal]:
    return db.rows(
        ModelTotal,
        "SELECT coalesce(model, '') AS model, count(*) AS votes, count(*) FILTER (WHERE failed) AS errors,"
        " count(*) FILTER (WHERE fallback) AS fallbacks, sum(tokens) AS tokens FROM votes"
        " WHERE %(scope)s::text IS NULL OR job_id IN (SELECT id FROM jobs WHERE owner = %(scope)s) GROUP BY 1",
        {"scope": scope},
    )
