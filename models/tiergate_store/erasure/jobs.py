"""Deleting some jobs in one short transaction, with whatever holds their text outside their own rows.

A running job needs no warning: its worker's next write finds no job, and writes nothing.
"""

from tiergate_models.api.teams import Erasure
from tiergate_store.db.database import Statements
from tiergate_store.jobs.verdicts import VERDICT_CHANNEL
from tiergate_store.stats.totals import keep_totals

_THESE = "= ANY(%(jobs)s)"
# An entry from before jobs were linked to theirs could be any job's, so all such go with the first job as old.
CACHED = f"""
cached_replies WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM cached_replies WHERE job_id {_THESE}
    UNION SELECT c.ctid FROM votes JOIN jobs j ON j.id = job_id, unnest(cache_keys) used (key),
        LATERAL (SELECT ctid FROM cached_replies WHERE key = used.key AND owner = j.owner OFFSET 0) c
    WHERE j.id {_THESE}
    UNION SELECT ctid FROM cached_replies WHERE job_id = ''
        AND EXISTS (SELECT FROM votes WHERE job_id {_THESE} AND cache_keys IS NULL AND model IS NOT NULL)
))"""
_COUNTS = f"""
SELECT count(*) AS jobs, coalesce(array_agg(DISTINCT owner), '{{}}') AS teams,
    (SELECT count(*) FROM votes WHERE job_id {_THESE}) AS votes,
    (SELECT count(*) FROM reviewer_labels WHERE job_id {_THESE}) AS labels,
    (SELECT count(*) FROM {CACHED}) AS cached_replies,
    (SELECT count(*) FROM deliveries WHERE job_id {_THESE} AND state = 'waiting') AS deliveries
FROM jobs WHERE id {_THESE}
"""
# A tag's value may itself be personal, so it leaves the watches and their alerts with its last job.
_LAST_OF_THEIR_TAGS = f"""
WITH last AS MATERIALIZED (
    SELECT * FROM (SELECT DISTINCT t.owner, name, value FROM job_tags t JOIN jobs j USING (seq) WHERE j.id {_THESE}) own
    WHERE NOT EXISTS (
        SELECT FROM (
            SELECT seq FROM job_tags WHERE name = own.name AND value = own.value AND owner = own.owner ORDER BY seq DESC
            OFFSET 0
        ) t WHERE t.seq <> ALL(ARRAY(SELECT seq FROM jobs WHERE id {_THESE}))
    )
), watched AS (DELETE FROM watches w USING last WHERE (w.owner, w.name, w.value) = (last.owner, last.name, last.value))
DELETE FROM deliveries USING last WHERE job_id IS NULL AND run_id IS NULL
    AND (data ->> 'team', data ->> 'tag', data ->> 'value') = (last.owner, last.name, last.value)
"""
_EMPTY_RUNS = """
SELECT id FROM runs r WHERE id = ANY(%(runs)s) AND NOT EXISTS (SELECT FROM jobs WHERE run_id = r.id)
    AND (cancelled OR total = (SELECT count(*) FROM erased_positions WHERE run_id = r.id))
"""


def counted(db: Statements, job_ids: list[str]) -> Erasure:
    return db.rows(Erasure, _COUNTS, {"jobs": job_ids})[0]


def lock(transaction: Statements, job_ids: list[str]) -> list[str]:
    """Their runs first and then the jobs, as everybody else does. Returns the runs."""
    runs = f"SELECT id FROM runs WHERE id IN (SELECT run_id FROM jobs WHERE id {_THESE}) ORDER BY id FOR NO KEY UPDATE"
    found = transaction.values(runs, {"jobs": job_ids})
    transaction.run(f"SELECT FROM jobs WHERE id {_THESE} ORDER BY id FOR UPDATE", {"jobs": job_ids})
    return found


def delete_runs(transaction: Statements, run_ids: list[str]) -> int:
    """Those of them that have no job left, and can get none."""
    empty = {"runs": transaction.values(f"{_EMPTY_RUNS} ORDER BY id FOR UPDATE", {"runs": run_ids})}
    if empty["runs"]:
        transaction.run("DELETE FROM deliveries WHERE run_id = ANY(%(runs)s)", empty)
        transaction.run("DELETE FROM runs WHERE id = ANY(%(runs)s)", empty)
    return len(empty["runs"])


def delete_jobs(transaction: Statements, job_ids: list[str]) -> Erasure:
    """The metrics keep what the jobs added to them. Their runs go on without them."""
    runs = lock(transaction, job_ids)
    # A retry may have given one of them a successor since they were chosen.
    same = f"SELECT new.id FROM jobs old JOIN jobs new USING (run_id, position) WHERE old.id {_THESE}"
    if later := set(transaction.values(same, {"jobs": job_ids})).difference(job_ids):
        lock(transaction, job_ids := [*job_ids, *later])
    values, found = {"jobs": job_ids}, counted(transaction, job_ids)
    keep_totals(transaction, f"j.id {_THESE}", values)
    for sql in (
        f"DELETE FROM {CACHED}",
        f"DELETE FROM deliveries WHERE job_id {_THESE}",
        _LAST_OF_THEIR_TAGS,
        "INSERT INTO erased_positions SELECT DISTINCT run_id, position FROM jobs"
        f" WHERE id {_THESE} AND run_id IS NOT NULL",
        # Whoever waits for one of them is woken, and finds it gone.
        f"SELECT pg_notify('{VERDICT_CHANNEL}', job_id || ' ' || run_id) FROM steps WHERE job_id {_THESE}",
        f"DELETE FROM jobs WHERE id {_THESE}",
    ):
        transaction.run(sql, values)
    return found.model_copy(update={"runs": delete_runs(transaction, runs)})
