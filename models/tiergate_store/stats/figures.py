"""Which jobs count in a figure, and how they are counted. The pages, the summaries and the metrics all go by this."""

from datetime import datetime
from typing import NamedTuple

from tiergate_store.db.database import Database

PARTIAL_VERSIONS = "(SELECT version FROM suite_versions WHERE partial)"
COUNTED = f"NOT j.replaced AND j.suite_version NOT IN {PARTIAL_VERSIONS}"
"""A job `j` counts unless a retry has replaced it, or it ran only a part of its suite."""
# Written so that the planner can drop it for an admin, where it would otherwise expect almost no rows.
VISIBLE = "(%(scope)s::text IS NULL OR j.owner = %(scope)s)"
"""`scope` is the owner whose jobs may be seen, or None for all."""
# As NOT EXISTS, it is planned for a table of steps that was empty at the time, and may since have a million rows.
DONE = "EXISTS (SELECT FROM steps WHERE job_id = j.id) IS FALSE"
OUTCOMES = """count(*) FILTER (WHERE outcome = 'pass') AS passed, count(*) FILTER (WHERE outcome = 'fail') AS failed,
    count(*) FILTER (WHERE outcome = 'inconclusive') AS inconclusive"""

SOURCE = "CASE WHEN run_id IS NULL THEN 'single' ELSE 'run' END"

UNOFFICIAL = " (unofficial)"

FUNNEL_JOBS = 5000


def suites_for(scope: object) -> str:
    """The table of suite versions. Among everyone's jobs, a submit key's suite must not pass for an admin's."""
    name = f"CASE WHEN unofficial THEN name || '{UNOFFICIAL}' ELSE name END" if scope is None else "name"
    return f"(SELECT version, {name} AS name, partial, created_at FROM suite_versions)"


def versions_of_suite(scope: object) -> str:
    """Those that go by the name in the parameter `suite`."""
    return f"(SELECT version FROM {suites_for(scope)} s WHERE name = %(suite)s)"


def of_suite(scope: object) -> str:
    """The condition that a job `j` is of the parameter `suite`, and in the parameter `scope`."""
    return f"j.suite_version = ANY(ARRAY{versions_of_suite(scope)}) AND {VISIBLE}"


class PeriodTotal(NamedTuple):
    suite: str
    source: str
    period: datetime
    passed: int
    failed: int
    inconclusive: int
    draws: float
    """Of those that passed or failed. A run's repeats of one item are one draw together."""
    escalated: int
    cost: float
    avoided: float
    last: int
    """The place of its latest job in the order of submission."""


def over_time(db: Database, scope: str | None, since: datetime, unit: str) -> list[PeriodTotal]:
    """Totals for each suite and source, by the `day` or `hour` of UTC in which its jobs were submitted."""
    return db.rows(
        PeriodTotal,
        f"""
        SELECT s.name AS suite, {SOURCE} AS source, period, sum(passed)::int AS passed, sum(failed)::int AS failed,
            sum(inconclusive)::int AS inconclusive, sum((passed + failed)::float8 / coalesce(repeats, 1)) AS draws,
            sum(escalated)::int AS escalated, sum(cost) AS cost, sum(avoided) AS avoided, max(last) AS last
        FROM (
            SELECT suite_version, run_id, date_bin(%(step)s::interval, j.created_at, '2000-01-01Z') AS period,
                {OUTCOMES}, count(*) FILTER (WHERE escalated) AS escalated,
                sum(total_cost) AS cost, sum(cost_avoided) AS avoided, max(j.seq) AS last
            FROM verdicts v JOIN jobs j ON j.id = v.job_id
            WHERE j.created_at >= %(since)s AND {VISIBLE} AND {COUNTED} GROUP BY 1, 2, 3
        ) totals JOIN {suites_for(scope)} s ON s.version = totals.suite_version LEFT JOIN runs r ON r.id = run_id
        GROUP BY 1, 2, 3 ORDER BY 3
        """,
        {"scope": scope, "since": since, "step": f"1 {unit}"},
    )


class ResultTotal(NamedTuple):
    version: str
    position: int | None
    """Of a tier. None where the jobs themselves are counted."""
    status: str
    """The tier's status, or the jobs' outcome."""
    jobs: int
    cost: float
    undecided: int
    """Of those jobs, the inconclusive ones that got no further."""


def result_totals(db: Database, scope: str | None, suite: str, source: str, since: datetime) -> list[ResultTotal]:
    """How the suite's latest jobs ended, and how each of their tiers did. The version used last comes first."""
    return db.rows(
        ResultTotal,
        f"""
        WITH latest AS MATERIALIZED (
            SELECT j.id, j.seq, j.suite_version FROM jobs j
            WHERE {of_suite(scope)} AND {SOURCE} = %(source)s
            AND j.created_at >= %(since)s AND {COUNTED} AND {DONE} ORDER BY j.seq DESC LIMIT {FUNNEL_JOBS}
        )
        SELECT suite_version AS version, position, status, count(*) AS jobs, sum(cost) AS cost,
            count(*) FILTER (WHERE undecided) AS undecided
        FROM (
            SELECT *, position = max(position) OVER job AND bool_or(status = 'inconclusive') OVER job AS undecided
            FROM latest JOIN (
                SELECT job_id, position, status, cost FROM tier_results
                UNION ALL SELECT job_id, NULL, outcome, total_cost FROM verdicts
            ) results ON job_id = id WINDOW job AS (PARTITION BY seq)
        ) results GROUP BY 1, 2, 3 ORDER BY max(seq) DESC
        """,
        {"scope": scope, "suite": suite, "source": source, "since": since},
    )
