"""Sums over the whole record, for metrics. They come from here so that every replica reports the same."""

from collections.abc import Sequence
from typing import Any

from tiergate_store.database import Database

_OF_SUITE = "JOIN jobs j ON j.id = job_id JOIN suite_versions s ON s.version = j.suite_version"


def by_outcome(db: Database) -> Sequence[Any]:
    return db.run(
        "SELECT s.name AS suite, outcome, count(*) AS jobs, sum(cost_avoided) AS cost_avoided"
        f" FROM verdicts {_OF_SUITE} GROUP BY 1, 2"
    )


def by_tier(db: Database, bounds_ms: Sequence[int]) -> Sequence[Any]:
    """`bucket` is the index of the first bound that a duration does not exceed."""
    return db.run(
        "SELECT s.name AS suite, t.name AS tier, trigger,"
        " width_bucket(duration_ms - 1, %(bounds)s::bigint[]) AS bucket,"
        " count(*) AS results, sum(duration_ms)::float8 AS duration_ms, sum(cost) AS cost"
        f" FROM tier_results t {_OF_SUITE} GROUP BY 1, 2, 3, 4",
        {"bounds": list(bounds_ms)},
    )


def by_model(db: Database) -> Sequence[Any]:
    return db.run(
        "SELECT coalesce(model, '') AS model, count(*) AS votes, count(*) FILTER (WHERE failed) AS errors,"
        " count(*) FILTER (WHERE fallback) AS fallbacks, sum(tokens) AS tokens FROM votes GROUP BY 1"
    )
