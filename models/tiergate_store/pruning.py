"""Deleting old work. A run is deleted whole or not at all, so that no summary covers only part of one."""

from datetime import timedelta
from typing import NamedTuple

from tiergate_store.database import Database, Parameters

CHUNK = 1000

# Keep labelled jobs, since labels cannot be made again, and jobs whose webhook delivery is still waiting.
_OLD = """v.created_at < %(cutoff)s AND j.id NOT IN (SELECT job_id FROM labels)
AND NOT EXISTS (SELECT FROM deliveries WHERE state = 'waiting' AND job_id = j.id)"""
_SPENT_DELIVERIES = """
DELETE FROM deliveries d WHERE state IN ('delivered', 'given up') AND created_at < %(cutoff)s
    OR NOT EXISTS (SELECT FROM hooks WHERE id = hook_id)
    OR state = 'early' AND NOT EXISTS (SELECT FROM runs WHERE id = d.run_id)
"""
_OLD_JOBS = f"FROM jobs j JOIN verdicts v ON v.job_id = j.id WHERE j.run_id IS NULL AND {_OLD}"
_OLD_RUNS = f"""
FROM runs r WHERE r.created_at < %(cutoff)s AND NOT EXISTS (
    SELECT FROM jobs j LEFT JOIN verdicts v ON v.job_id = j.id WHERE j.run_id = r.id AND ({_OLD}) IS NOT TRUE
)
"""


class Pruned(NamedTuple):
    runs: int
    single_jobs: int


# Both functions lock, then check again: a single statement would miss a retry or label committed while it waited.


def _delete_run(db: Database, values: Parameters) -> int:
    with db.atomically() as transaction:
        transaction.run("SELECT FROM runs WHERE id = %(run)s FOR UPDATE", values)
        transaction.run("SELECT count(*) FROM (SELECT FROM jobs WHERE run_id = %(run)s FOR UPDATE) locked", values)
        return len(transaction.run(f"DELETE {_OLD_RUNS} AND r.id = %(run)s RETURNING 1", values))


def _delete_jobs(db: Database, cutoff: Parameters) -> int:
    with db.atomically() as transaction:
        locked = transaction.values(f"SELECT j.id {_OLD_JOBS} LIMIT {CHUNK} FOR UPDATE OF j", cutoff)
        sql = f"DELETE FROM jobs WHERE id IN (SELECT j.id {_OLD_JOBS} AND j.id = ANY(%(jobs)s)) RETURNING 1"
        return len(transaction.run(sql, {**cutoff, "jobs": locked}))


def prune(db: Database, age: timedelta, *, dry_run: bool = False) -> Pruned:
    """Delete runs and jobs whose last verdict is older than `age`, and cached replies and deliveries as old."""
    cutoff = {"cutoff": db.values("SELECT now() - %(age)s", {"age": age})[0]}
    if dry_run:
        return Pruned(*(db.values(f"SELECT count(*) {old}", cutoff)[0] for old in (_OLD_RUNS, _OLD_JOBS)))
    db.run(
        "UPDATE labels l SET outlived = true FROM verdicts v WHERE v.job_id = l.job_id AND v.created_at < %(cutoff)s",
        cutoff,
    )
    runs = sum(_delete_run(db, cutoff | {"run": run}) for run in db.values(f"SELECT r.id {_OLD_RUNS}", cutoff))
    jobs = 0
    while gone := _delete_jobs(db, cutoff):
        jobs += gone
    db.run("DELETE FROM cached_replies WHERE created_at < %(cutoff)s", cutoff)
    db.run(_SPENT_DELIVERIES, cutoff)
    return Pruned(runs, jobs)
