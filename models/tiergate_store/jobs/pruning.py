"""Deleting old work. A run is deleted whole or not at all, so that no summary covers only part of one."""

from datetime import timedelta
from typing import NamedTuple

from tiergate_models.caps import RUN
from tiergate_store.db.database import Database, Parameters
from tiergate_store.stats.totals import keep_totals

CHUNK = 1000

# Keep labelled jobs, since labels cannot be made again, and jobs whose webhook delivery is still waiting.
_OLD = """v.created_at < %(cutoff)s AND j.id NOT IN (SELECT job_id FROM labels)
AND NOT EXISTS (SELECT FROM deliveries WHERE state = 'waiting' AND job_id = j.id)"""
_SPENT_DELIVERIES = """
DELETE FROM deliveries d WHERE state IN ('delivered', 'given up') AND created_at < %(cutoff)s
    OR NOT EXISTS (SELECT FROM hooks WHERE id = hook_id)
    OR state = 'early' AND NOT EXISTS (SELECT FROM runs WHERE id = d.run_id)
"""
# Today's budgets stay, however small the age is, and so do the caps of runs and jobs that may still spend.
_CLOSED_ACCOUNTS = f"""
DELETE FROM accounts a WHERE changed_at < least(%(cutoff)s, now() - interval '1 day')
    AND NOT EXISTS (SELECT FROM runs WHERE '{RUN}' || id = a.name)
    AND NOT EXISTS (SELECT FROM steps WHERE job_id = split_part(a.name, ' ', 2))
"""
_OLD_JOBS = f"FROM jobs j JOIN verdicts v ON v.job_id = j.id WHERE j.run_id IS NULL AND {_OLD}"
_OLD_RUNS = f"""
FROM runs r WHERE coalesce(r.resumed_at, r.created_at) < %(cutoff)s AND NOT EXISTS (
    SELECT FROM jobs j LEFT JOIN verdicts v ON v.job_id = j.id WHERE j.run_id = r.id AND ({_OLD}) IS NOT TRUE
)
"""
# More items may follow, or an application's outputs, which were paid for, wait for the run to be resumed.
_UNFINISHED = """(
    (r.app IS NOT NULL OR NOT r.cancelled)
    AND r.total > (SELECT count(*) FROM jobs WHERE run_id = r.id AND NOT replaced)
        + (SELECT count(*) FROM erased_positions WHERE run_id = r.id)
    OR r.app IS NOT NULL AND EXISTS (
        SELECT FROM jobs JOIN verdicts ON job_id = id WHERE run_id = r.id AND NOT replaced AND outcome = 'inconclusive'
        AND (r.cancelled OR app_error IS NOT NULL)
    )
)"""
_DUE_RUNS = f"{_OLD_RUNS} AND (%(unfinished)s OR NOT {_UNFINISHED})"


class Pruned(NamedTuple):
    runs: int
    single_jobs: int
    unfinished_runs: int
    """Those that are as old, and were kept."""


# Both functions lock, then check again: a single statement would miss a retry or label committed while it waited.


def _delete_run(db: Database, values: Parameters) -> int:
    with db.atomically() as transaction:
        transaction.run("SELECT FROM runs WHERE id = %(run)s FOR UPDATE", values)
        transaction.run("SELECT count(*) FROM (SELECT FROM jobs WHERE run_id = %(run)s FOR UPDATE) locked", values)
        if not transaction.values(f"SELECT 1 {_DUE_RUNS} AND r.id = %(run)s", values):
            return 0
        keep_totals(transaction, "j.run_id = %(run)s", values)
        return len(transaction.run("DELETE FROM runs WHERE id = %(run)s RETURNING 1", values))


def _delete_jobs(db: Database, cutoff: Parameters) -> int:
    with db.atomically() as transaction:
        locked = transaction.values(f"SELECT j.id {_OLD_JOBS} LIMIT {CHUNK} FOR UPDATE OF j", cutoff)
        going = {
            "jobs": transaction.values(f"SELECT j.id {_OLD_JOBS} AND j.id = ANY(%(jobs)s)", {**cutoff, "jobs": locked})
        }
        keep_totals(transaction, "j.id = ANY(%(jobs)s)", going)
        return len(transaction.run("DELETE FROM jobs WHERE id = ANY(%(jobs)s) RETURNING 1", going))


def prune(db: Database, age: timedelta, *, dry_run: bool = False, unfinished: bool = False) -> Pruned:
    """Delete runs and jobs whose last verdict is older than `age`, and cached replies and deliveries as old."""
    cutoff = {"cutoff": db.values("SELECT now() - %(age)s", {"age": age})[0], "unfinished": unfinished}
    kept = 0 if unfinished else db.values(f"SELECT count(*) {_OLD_RUNS} AND {_UNFINISHED}", cutoff)[0]
    if dry_run:
        runs, jobs = (db.values(f"SELECT count(*) {old}", cutoff)[0] for old in (_DUE_RUNS, _OLD_JOBS))
        return Pruned(runs, jobs, kept)
    db.run(
        "UPDATE labels l SET outlived = true FROM verdicts v WHERE v.job_id = l.job_id AND v.created_at < %(cutoff)s",
        cutoff,
    )
    runs = sum(_delete_run(db, cutoff | {"run": run}) for run in db.values(f"SELECT r.id {_DUE_RUNS}", cutoff))
    jobs = 0
    while gone := _delete_jobs(db, cutoff):
        jobs += gone
    db.run("DELETE FROM cached_replies WHERE created_at < %(cutoff)s", cutoff)
    db.run(_SPENT_DELIVERIES, cutoff)
    db.run(_CLOSED_ACCOUNTS, cutoff)
    return Pruned(runs, jobs, kept)
