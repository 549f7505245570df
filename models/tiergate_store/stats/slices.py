"""Summing up jobs by the value of a tag."""

from typing import Any

from tiergate_models.api.jobs import Page, Slice
from tiergate_models.scoring.intervals import share
from tiergate_store.db.database import Database
from tiergate_store.jobs.filters import JobFilter, choose, with_verdicts
from tiergate_store.stats.figures import COUNTED, OUTCOMES

# A run's repeats of one item count together as one draw.
_SLICES = """
SELECT j.tags ->> %(by)s::text AS value, count(*) AS total, {outcomes},
    count(*) FILTER (WHERE needs_review) AS needs_review, round(avg(score)::numeric, 9)::float8 AS mean_score,
    sum(draw) FILTER (WHERE outcome <> 'inconclusive') AS decided_draws,
    sum(draw) FILTER (WHERE outcome IS NOT NULL) AS draws
FROM {source}, LATERAL (
    SELECT CASE WHEN j.run_id IS NULL THEN 1 ELSE (SELECT 1::float8 / repeats FROM runs WHERE id = j.run_id) END AS draw
) weight
WHERE {where} GROUP BY 1 ORDER BY {order}, total DESC, value OFFSET %(start)s LIMIT %(limit)s
"""
ORDERS = {
    "jobs": "total DESC",
    "value": "value",
    "failed": "failed DESC",
    "inconclusive": "inconclusive DESC",
    "pass_rate": "avg((outcome = 'pass')::int) FILTER (WHERE outcome <> 'inconclusive')",
    "score": "mean_score",
}


def _rate(hits: int, count: int, draws: float | None) -> dict[str, float] | None:
    estimate = share(hits, count, count / draws) if draws else None
    return estimate._asdict() if estimate else None


def _as_slice(row: Any) -> Slice:
    decided = row.passed + row.failed
    rates = {
        "pass_rate": _rate(row.passed, decided, row.decided_draws),
        "inconclusive_rate": _rate(row.inconclusive, decided + row.inconclusive, row.draws),
    }
    return Slice.model_validate(row._asdict() | rates)


def slices(db: Database, filters: JobFilter, start: int, limit: int, order: str = "jobs") -> Page[Slice]:
    """By the tag `filters.by`. A partial run is summed up only when it is asked for."""
    choice = choose(filters)
    where = choice.where if filters.run_id is not None else f"{choice.where} AND {COUNTED}"
    sql = _SLICES.format(outcomes=OUTCOMES, source=with_verdicts(choice), where=where, order=ORDERS[order])
    found = db.run(sql, choice.parameters | {"start": start, "limit": limit + 1})
    return Page(items=list(map(_as_slice, found[:limit])), next=str(start + limit) if found[limit:] else None)
