"""Ending a job from outside its steps: it was cancelled, it passed its deadline, or it cannot go on."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from tiergate_models.scoring.jobs import DEADLINE, Ending
from tiergate_models.scoring.numbers import total
from tiergate_models.scoring.tiers import errored
from tiergate_models.suite import Suite
from tiergate_models.verdict import TierResult, Verdict, VoteRecord
from tiergate_store.db.database import Database, StoreUnavailable
from tiergate_store.db.documents import read_back
from tiergate_store.db.writes import Write
from tiergate_store.jobs.verdicts import Conclusion, insert_verdict, write_verdict
from tiergate_store.suites import suite_at

log = logging.getLogger(__name__)

_OPEN = "SELECT id AS job_id FROM job WHERE NOT EXISTS (SELECT FROM verdicts WHERE job_id = %(job)s)"
_LOCK = "SELECT FROM jobs WHERE id = ANY(%(jobs)s) ORDER BY id FOR NO KEY UPDATE"
_CLOSE = """
WITH closed AS (DELETE FROM steps WHERE job_id = ANY(%(jobs)s) RETURNING *)
SELECT j.id, j.item_id, j.suite_version, open.begun, open.queues, open.paid,
    date_part('epoch', now() - j.created_at) AS age,
    ARRAY(SELECT body::text FROM tier_results WHERE job_id = j.id ORDER BY position) AS results,
    ARRAY(SELECT body::text FROM votes WHERE job_id = j.id AND position = open.position) AS votes
FROM (
    SELECT job_id, min(position) AS position, bool_or(kind <> 'tier' OR attempts > 0) AS begun, sum(paid) AS paid,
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
    paid: float
    age: float
    results: list[str]
    votes: list[str]


def _conclusion(job: _Closed, suite: Suite, end: Ending) -> Conclusion:
    results, interrupted = [read_back(TierResult, body) for body in job.results], None
    if job.begun:  # The verdict must include what the interrupted tier had spent.
        tier = suite.tiers[len(results)]
        votes = [VoteRecord.model_validate_json(body).vote for body in job.votes]
        cost = total([tier.cost, job.paid, *(vote.cost for vote in votes)])
        interrupted = errored(tier, f"interrupted: {end.reason}", votes=votes, cost=cost)
    if end == DEADLINE and job.queues:
        end = end._replace(reason=f"{end.reason}; it was waiting for {', '.join(job.queues)}")
    return Conclusion(job.id, job.item_id, round(job.age * 1000), suite, results, interrupted, end)


def _end_together(db: Database, job_ids: Sequence[str], end: Ending) -> None:
    jobs = {"jobs": list(job_ids)}
    # Loaded first: a second connection inside the transaction could wait on a pool that such transactions have drained.
    versions = db.values("SELECT DISTINCT suite_version FROM jobs WHERE id = ANY(%(jobs)s)", jobs)
    suites = {version: suite_at(db, version) for version in versions}
    with db.atomically() as transaction:
        transaction.run(_LOCK, jobs)
        for job in transaction.rows(_Closed, _CLOSE, jobs):
            write = Write(_OPEN, {"job": job.id})
            write_verdict(write, _conclusion(job, suites[job.suite_version], end))
            write.run(transaction)


def _end_without_tiers(db: Database, job_id: str, end: Ending) -> None:
    """End a job whose suite or results cannot be read, with a verdict that needs neither."""
    jobs = {"jobs": [job_id]}
    with db.atomically() as transaction:
        transaction.run(_LOCK, jobs)
        for job in transaction.rows(_Closed, _CLOSE, jobs):
            named = "SELECT name FROM suite_versions WHERE version = %(version)s"
            (name,) = transaction.values(named, {"version": job.suite_version})
            verdict = Verdict(
                job_id=job.id,
                item_id=job.item_id,
                suite=name,
                suite_version=job.suite_version,
                outcome=end.outcome,
                action="block",  # The suite's own choice is not at hand, and this is the safe one.
                reason=f"{end.reason}; its tiers' results cannot be read",
                reason_code=end.code,
                duration_ms=round(job.age * 1000),
            )
            insert_verdict(write := Write(_OPEN, {"job": job.id}), verdict)
            write.run(transaction)


def end_jobs(db: Database, job_ids: Sequence[str], end: Ending) -> None:
    """Give an inconclusive verdict to each of these jobs that has none. Their steps cannot be claimed after this."""
    try:
        _end_together(db, job_ids, end)
    except StoreUnavailable:
        raise
    except Exception:
        if len(job_ids) == 1:
            log.exception("the job's record cannot be read", extra={"job_id": job_ids[0]})
            _end_without_tiers(db, job_ids[0], end)
        else:  # One job's fault must not keep the others open.
            for job_id in job_ids:
                end_jobs(db, [job_id], end)


def end_overdue(db: Database, limit: int, job_id: str | None = None) -> bool:
    """End the jobs of up to `limit` steps, or just this one, if past their deadline. True if there may be more."""
    which = "job_id = %(job)s AND " if job_id else ""
    sql = f"SELECT job_id FROM steps WHERE {which}deadline_at <= now() LIMIT {limit}"
    if overdue := db.values(sql, {"job": job_id}):
        end_jobs(db, list(set(overdue)), DEADLINE)
    return len(overdue) == limit
