"""Summing up what jobs have cost."""

from dataclasses import replace

from tiergate_models.api.spend import Spend
from tiergate_store.auth.teams import budgets
from tiergate_store.db.database import Database
from tiergate_store.jobs.filters import JobFilter, choose

MOST_VALUES = 1000

_SPEND = f"""
WITH paid AS MATERIALIZED (
    SELECT j.id, j.owner, j.tags ->> %(by)s::text AS value, total_cost
    FROM {{source}} JOIN verdicts v ON v.job_id = j.id WHERE {{where}} AND total_cost > 0
)
SELECT kind, name, round(cost::numeric, 9)::float8 AS cost FROM (
    SELECT 'team' AS kind, owner AS name, sum(total_cost) AS cost FROM paid GROUP BY 2
    UNION ALL SELECT 'model', model, sum(cost) FROM paid JOIN votes ON job_id = id WHERE cost > 0 GROUP BY 2
    UNION ALL (SELECT 'tag', value, sum(total_cost) FROM paid GROUP BY 2 ORDER BY 3 DESC LIMIT {MOST_VALUES})
) sums WHERE name IS NOT NULL ORDER BY 3 DESC, 2
"""


def spend(db: Database, filters: JobFilter) -> Spend:
    """Of the jobs that have their verdict. Those that lack the tag `filters.by` count in all but `by_tag`."""
    choice = choose(replace(filters, by=None, with_replaced=True))
    found = db.run(_SPEND.format(source=choice.source, where=choice.where), choice.parameters | {"by": filters.by})
    team, model, tag = ({row.name: row.cost for row in found if row.kind == kind} for kind in ("team", "model", "tag"))
    total = round(sum(team.values()), 9)
    return Spend(total=total, by_model=model, by_team=team, by_tag=tag, budgets=budgets(db, filters.scope))
