"""Ending a job from outside its steps: it was cancelled, or it passed its deadline."""

from collections.abc import Sequence
from typing import NamedTuple

from tiergate_models.scoring.jobs import DEADLINE, Ending
from tiergate_models.scoring.numbers import total
from tiergate_models.scoring.tiers import errored
from tiergate_models.suite import Suite
from tiergate_models.verdict import TierResult, VoteRecord
from tiergate_store.database import Database
from tiergate_store.suites import suite_at
from tiergate_store.verdicts import Conclusion, write_verdict
from tiergate_store.writes import Write

_CLOSE = """
WITH closed AS (DELETE FROM steps WHERE job_id = ANY(%(jobs)s) RETURNING *)
SELECT j.id, j.item_id, j.suite_version, open.begun, open.queues,
    date_part('epoch', now() - j.created_at) AS age,
    ARRAY(SELECT body::text FROM tier_results WHERE job_id = j.id ORDER BY position) AS results,
    ARRAY(SELECT body::text FROM votes WHERE job_id = j.id AND position = open.position) AS votes
FROM (
    SELECT job_id, min(position) AS position, bool_or(kind <> 'tier' OR attempts > 0) AS begun,
        array_agg(queue ORDER BY queue) FILTER (WHERE waiting = 0) AS queues
    FROM closed GROUP BY 1
) open JOIN jobs j ON j.id = open.job_id
"""


class _Closed(NamedTuple):
    id: str
    item_id: str | None
    suite_version: str
    begun: bool
    queues: list[str] | None
    age: float
    results: list[str]
    votes: list[str]


def _conclusion(job: _Closed, suite: Suite, end: Ending) -> Conclusion:
    results, interrupted = [TierResult.model_validate_json(body) for body in job.results], None
    if job.begun:  # What the interrupted tier had spent is still owed.
        tier = suite.tiers[len(results)]
        votes = [VoteRecord.model_validate_json(body).vote for body in job.votes]
        cost = total([tier.cost, *(vote.cost for vote in votes)])
        interrupted = errored(tier, f"interrupted: {end.reason}", votes=votes, cost=cost)
    if end == DEADLINE and job.queues:
        end = end._replace(reason=f"{end.reason}; it was waiting for {', '.join(job.queues)}")
    return Conclusion(job.id, job.item_id, round(job.age * 1000), suite, results, interrupted, end)


def end_jobs(db: Database, job_ids: Sequence[str], end: Ending) -> int:
    """Give those that have no verdict yet an inconclusive one, and count them. Their steps can no longer be claimed."""
    jobs = {"jobs": list(job_ids)}
    # Loaded first: a second connection inside the transaction could wait on a pool that such transactions have drained.
    versions = db.values("SELECT DISTINCT suite_version FROM jobs WHERE id = ANY(%(jobs)s)", jobs)
    suites = {version: suite_at(db, version) for version in versions}
    with db.atomically() as transaction:
        transaction.run("SELECT FROM jobs WHERE id = ANY(%(jobs)s) ORDER BY id FOR NO KEY UPDATE", jobs)
        ended = transaction.rows(_Closed, _CLOSE, jobs)
        for job in ended:
            write = Write("SELECT id AS job_id FROM job", {"job": job.id})
            write_verdict(write, _conclusion(job, suites[job.suite_version], end))
            write.run(transaction)
    return len(ended)


def end_overdue(db: Database, limit: int, job_id: str | None = None) -> int:
    """End up to `limit` jobs, or just this one, that have passed their deadline by the database's clock."""
    which = "job_id = %(job)s AND " if job_id else ""
    sql = f"SELECT DISTINCT job_id FROM steps WHERE {which}deadline_at <= now() LIMIT %(limit)s"
    overdue = db.values(sql, {"limit": limit, "job": job_id})
    return end_jobs(db, overdue, DEADLINE) if overdue else 0
