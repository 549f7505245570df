"""Ending a job from outside its steps: it was cancelled, or it passed its deadline."""

from collections.abc import Sequence

from tiergate_models.scoring.jobs import DEADLINE, Ending, verdict_for
from tiergate_models.scoring.numbers import total
from tiergate_models.scoring.tiers import errored
from tiergate_models.verdict import Ballot, TierResult
from tiergate_store.claims import VERDICT_CHANNEL, verdict_columns
from tiergate_store.database import Database, rows
from tiergate_store.suites import suite_at

_CLOSE = """
WITH closed AS (DELETE FROM steps WHERE job_id = ANY(%(jobs)s) RETURNING *)
SELECT j.id, j.run_id, j.item_id, j.suite_version, open.begun, open.queues,
    date_part('epoch', now() - j.created_at) AS age,
    ARRAY(SELECT body::text FROM tier_results WHERE job_id = j.id ORDER BY position) AS results,
    ARRAY(SELECT body::text FROM votes WHERE job_id = j.id AND position = open.position) AS ballots
FROM (
    SELECT job_id, min(position) AS position, bool_or(kind <> 'tier' OR attempts > 0) AS begun,
        array_agg(queue ORDER BY queue) FILTER (WHERE waiting = 0) AS queues
    FROM closed GROUP BY 1
) open JOIN jobs j ON j.id = open.job_id
"""


def end_jobs(db: Database, job_ids: Sequence[str], end: Ending) -> int:
    """Give those that have no verdict yet an inconclusive one, and count them. Their steps can no longer be claimed."""
    jobs = {"jobs": list(job_ids)}
    # Loaded first: a second connection inside the transaction could wait on a pool that such transactions have drained.
    versions = db.run("SELECT DISTINCT suite_version FROM jobs WHERE id = ANY(%(jobs)s)", jobs)
    suites = {version: suite_at(db, version) for (version,) in versions}
    with db.transaction() as connection:
        rows(connection, "SELECT FROM jobs WHERE id = ANY(%(jobs)s) ORDER BY id FOR NO KEY UPDATE", jobs)
        ended = rows(connection, _CLOSE, jobs)
        for job in ended:
            suite = suites[job.suite_version]
            results = [TierResult.model_validate_json(body) for body in job.results]
            if job.begun:  # What the interrupted tier had spent is still owed.
                tier = suite.tiers[len(results)]
                votes = [Ballot.model_validate_json(body).vote for body in job.ballots]
                cost = total([tier.cost, *(vote.cost for vote in votes)])
                results.append(errored(tier, f"interrupted: {end.reason}", votes=votes, cost=cost))
            verdict = verdict_for(suite, results, end)
            if end == DEADLINE and job.queues:
                verdict.reason = f"{end.reason}; it was waiting for {', '.join(job.queues)}"
            own = {"job_id": job.id, "item_id": job.item_id, "duration_ms": round(job.age * 1000)}
            columns = {"job_id": job.id, **verdict_columns(verdict.model_copy(update=own))}
            rows(
                connection,
                f"WITH written AS (INSERT INTO verdicts ({', '.join(columns)})"
                f" VALUES ({', '.join(f'%({name})s' for name in columns)}))"
                f" SELECT pg_notify('{VERDICT_CHANNEL}', %(ids)s)",
                columns | {"ids": f"{job.id} {job.run_id or ''}"},
            )
    return len(ended)


def end_overdue(db: Database, limit: int, job_id: str | None = None) -> int:
    """End up to `limit` jobs, or just this one, that have passed their deadline by the database's clock."""
    which = "job_id = %(job)s AND " if job_id else ""
    sql = f"SELECT DISTINCT job_id FROM steps WHERE {which}deadline_at <= now() LIMIT %(limit)s"
    overdue = [row.job_id for row in db.run(sql, {"limit": limit, "job": job_id})]
    return end_jobs(db, overdue, DEADLINE) if overdue else 0
