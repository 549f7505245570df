"""What the dashboard's pages read. `scope` is the owner whose jobs may be seen, or None for all."""

from datetime import datetime
from typing import Any, NamedTuple

from tiergate_models.jobs import SuiteVersion
from tiergate_models.verdict import TierResult, Verdict, Vote, VoteRecord
from tiergate_store.database import Database
from tiergate_store.documents import BODY_IF_ROOM, read_back
from tiergate_store.suites import suite_at

VERSIONS = 200
FUNNEL = 5000
LATEST = 500
"""Figures that need whole verdicts are taken from this many of the latest jobs, or fewer if they are large."""

# Written so that the planner can drop it for an admin, where it would otherwise expect almost no rows.
_VISIBLE = "(%(scope)s::text IS NULL OR j.owner = %(scope)s)"
_DONE_IN_VERSION = f"j.suite_version = %(version)s AND {_VISIBLE} AND j.id NOT IN (SELECT job_id FROM steps)"


class PeriodTotal(NamedTuple):
    suite: str
    period: datetime
    jobs: int
    passed: int
    failed: int
    escalated: int
    cost: float
    avoided: float


def over_time(db: Database, scope: str | None, days: int, unit: str) -> list[PeriodTotal]:
    """Totals for each suite, in each `day` or `hour` of UTC that has verdicts."""
    return db.rows(
        PeriodTotal,
        f"""
        SELECT name AS suite, period, sum(jobs)::int AS jobs, sum(passed)::int AS passed, sum(failed)::int AS failed,
            sum(escalated)::int AS escalated, sum(cost) AS cost, sum(avoided) AS avoided
        FROM (
            SELECT suite_version, date_bin(%(step)s::interval, v.created_at, '2000-01-01Z') AS period, count(*) AS jobs,
                count(*) FILTER (WHERE outcome = 'pass') AS passed, count(*) FILTER (WHERE outcome = 'fail') AS failed,
                count(*) FILTER (WHERE escalated) AS escalated, sum(total_cost) AS cost, sum(cost_avoided) AS avoided
            FROM verdicts v JOIN jobs j ON j.id = v.job_id
            WHERE v.created_at > now() - %(days)s * interval '1 day' AND {_VISIBLE} GROUP BY 1, 2
        ) totals JOIN suite_versions ON version = suite_version GROUP BY 1, 2 ORDER BY 2
        """,
        {"scope": scope, "days": days, "step": f"1 {unit}"},
    )


def versions_in_use(db: Database, scope: str | None) -> list[SuiteVersion]:
    """Each whole suite's version that has jobs, the last used first."""
    found = db.rows(
        SuiteVersion,
        "SELECT name, version FROM suite_versions, LATERAL ("
        f" SELECT seq AS last FROM jobs j WHERE suite_version = version AND {_VISIBLE} ORDER BY seq DESC LIMIT 1"
        ") used ORDER BY last DESC",
        {"scope": scope},
    )
    return [row for row in found[:VERSIONS] if not suite_at(db, row.version).partial]


def suites_in_use(db: Database, scope: str | None) -> list[str]:
    used = f"EXISTS (SELECT FROM jobs j WHERE suite_version = version AND {_VISIBLE} OFFSET 0)"
    return db.values(f"SELECT DISTINCT name FROM suite_versions WHERE {used} ORDER BY 1", {"scope": scope})


def latest_tag_names(db: Database, scope: str | None) -> list[str]:
    latest = f"SELECT name FROM job_tags j WHERE {_VISIBLE} ORDER BY seq DESC LIMIT {FUNNEL}"
    return db.values(f"SELECT name FROM ({latest}) latest GROUP BY 1 ORDER BY count(*) DESC, 1", {"scope": scope})


class Judged(NamedTuple):
    verdict: Verdict
    label: int | None


def latest_of_version(db: Database, scope: str | None, version: str, *, labelled: bool = False) -> list[Judged]:
    """With `labelled`, only those with a reviewer's label or their item's own."""
    found = db.run(
        f"""
        SELECT {BODY_IF_ROOM} AS body, label FROM (
            SELECT j.id, j.seq, coalesce(l.label, j.label) AS label FROM jobs j LEFT JOIN labels l ON l.job_id = j.id
            WHERE {_DONE_IN_VERSION} {"AND coalesce(l.label, j.label) IS NOT NULL" * labelled}
            ORDER BY j.seq DESC LIMIT {LATEST}
        ) latest JOIN verdicts v ON v.job_id = latest.id WINDOW so_far AS (ORDER BY latest.seq DESC)
        """,
        {"scope": scope, "version": version},
    )
    return [Judged(read_back(Verdict, body), label) for body, label in found if body]


class StatusTotal(NamedTuple):
    position: int
    status: str
    results: int
    cost: float
    jobs: int
    """How many jobs all of the totals are taken from."""


def funnel(db: Database, scope: str | None, version: str) -> list[StatusTotal]:
    """The latest jobs' tier results, totalled by position and status."""
    return db.rows(
        StatusTotal,
        f"""
        WITH latest AS (SELECT j.id FROM jobs j WHERE {_DONE_IN_VERSION} ORDER BY j.seq DESC LIMIT {FUNNEL})
        SELECT position, status, count(*) AS results, sum(cost) AS cost, (SELECT count(*) FROM latest) AS jobs
        FROM latest JOIN tier_results ON job_id = id GROUP BY 1, 2
        """,
        {"scope": scope, "version": version},
    )


def sample_of_run(db: Database, run_id: str) -> list[Verdict]:
    """All of a small run's verdicts, or a random sample of a large one's."""
    sql = f"""
        SELECT {BODY_IF_ROOM} FROM verdicts v WHERE job_id IN (
            SELECT id FROM jobs WHERE run_id = %(run)s AND NOT replaced ORDER BY id LIMIT {LATEST}
        ) WINDOW so_far AS (ORDER BY job_id)
    """
    return [read_back(Verdict, body) for body in db.values(sql, {"run": run_id}) if body]


class Details(NamedTuple):
    owner: str
    item: dict[str, Any]
    label: int | None
    labelled_by: str | None
    results: list[TierResult]
    votes: list[Vote]
    """Those cast so far in the tier that is under way."""


def details(db: Database, job_id: str) -> Details:
    owner, item, label, labelled_by, results, votes = db.run(
        """
        SELECT owner, item, l.label, labelled_by,
            ARRAY(SELECT body::text FROM tier_results WHERE job_id = j.id ORDER BY position) AS results,
            ARRAY(
                SELECT body::text FROM votes WHERE job_id = j.id
                AND position = (SELECT count(*) FROM tier_results WHERE job_id = j.id)
            ) AS votes
        FROM jobs j LEFT JOIN labels l ON l.job_id = j.id WHERE j.id = %(job)s
        """,
        {"job": job_id},
    )[0]
    return Details(
        owner,
        item,
        label,
        labelled_by,
        [read_back(TierResult, body) for body in results],
        [VoteRecord.model_validate_json(body).vote for body in votes],
    )
