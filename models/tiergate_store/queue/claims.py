"""Claiming a step, and the writes that only its holder may make. Each call is one statement."""

import time
from collections.abc import Sequence
from typing import Any

from tiergate_models.caps import of_run
from tiergate_models.steps import ClaimedStep, Step
from tiergate_models.verdict import TierResult, Verdict, VoteRecord
from tiergate_store.db.database import Database
from tiergate_store.db.documents import read_back
from tiergate_store.db.writes import Write
from tiergate_store.jobs.verdicts import Conclusion, write_verdict

_CLAIM = """
UPDATE steps s SET claim = %(token)s, attempts = attempts + (claim IS NULL)::int, sent_at = coalesce(sent_at, now()),
    lease_until = now() + %(lease)s * interval '1 second', reserved = NULL
FROM jobs j WHERE j.id = %(job)s AND s.job_id = %(job)s AND s.key = %(key)s
    AND s.waiting = 0 AND (s.lease_until IS NULL OR s.claim = %(token)s)
RETURNING s.kind, s.position, s.queue, s.work, s.attempts, s.priority, j.suite_version, j.item_id, j.item, j.cache,
    s.owner, s.line IS NOT NULL AS takes_turns, s.paid, j.run_id,
    (SELECT max_cost FROM runs WHERE id = j.run_id), (SELECT daily_budget FROM teams WHERE name = s.owner),
    (SELECT max_timeout FROM suite_versions WHERE version = j.suite_version AND NOT trusted),
    date_part('epoch', now() - j.created_at) AS age, date_part('epoch', j.deadline_at - now()) AS remaining,
    (SELECT body::text FROM verdicts WHERE job_id = j.previous_job_id) AS previous,
    ARRAY(SELECT body::text FROM tier_results WHERE job_id = %(job)s ORDER BY position) AS results,
    ARRAY(SELECT body::text FROM votes WHERE job_id = %(job)s AND position = s.position) AS votes
"""
HELD = "job_id = %(job)s AND key = %(key)s AND claim = %(token)s"
_RENEW = """
WITH free AS MATERIALIZED (
    SELECT job_id, key FROM steps WHERE job_id = ANY(%(jobs)s) AND claim = ANY(%(tokens)s) FOR UPDATE SKIP LOCKED
), renewed AS (
    UPDATE steps s SET lease_until = now() + %(lease)s * interval '1 second',
        doing = (%(doing)s::text[])[array_position(%(tokens)s::text[], s.claim::text)]
    FROM free WHERE s.job_id = free.job_id AND s.key = free.key AND s.job_id = ANY(%(jobs)s)
)
SELECT claim FROM steps WHERE job_id = ANY(%(jobs)s) AND claim = ANY(%(tokens)s)
"""
_CLOSE = f"DELETE FROM steps USING job WHERE job_id = job.id AND {HELD} RETURNING steps.*"


def claim_step(db: Database, job_id: str, key: str, lease: float, token: str) -> ClaimedStep | None:
    """None if the step is done, held by another, not yet ready, or its job has ended.

    A caller that got no answer asks again with the same token, and so need not outwait its own lease.
    """
    found = db.run(_CLAIM, {"job": job_id, "key": key, "token": token, "lease": lease})
    if not found:
        return None
    row, now = found[0], time.monotonic()
    return ClaimedStep(
        job_id=job_id,
        token=token,
        step=Step(key, row.kind, row.position, row.queue, row.work),
        attempt=row.attempts,
        priority=row.priority,
        suite_version=row.suite_version,
        item_id=row.item_id,
        item=row.item,
        cache=row.cache,
        owner=row.owner,
        takes_turns=row.takes_turns,
        max_timeout=row.max_timeout,
        paid=row.paid,
        run_cap=None if row.max_cost is None else of_run(row.run_id, row.max_cost),
        daily_budget=row.daily_budget,
        results=[read_back(TierResult, body) for body in row.results],
        votes=[VoteRecord.model_validate_json(body) for body in row.votes],
        previous=read_back(Verdict, row.previous) if row.previous else None,
        submitted=now - row.age,
        deadline=None if row.remaining is None else now + row.remaining,
    )


def held(claim: ClaimedStep) -> dict[str, Any]:
    return {"job": claim.job_id, "key": claim.step.key, "token": claim.token}


def renew(db: Database, claims: Sequence[ClaimedStep], lease: float) -> set[str]:
    """Renew the leases, and return the tokens that still hold. A step that is being written is left unrenewed."""
    which = {"jobs": [claim.job_id for claim in claims], "tokens": [claim.token for claim in claims]}
    return set(db.values(_RENEW, which | {"lease": lease, "doing": [claim.doing for claim in claims]}))


def release(db: Database, claim: ClaimedStep, *, delay: float, counts: bool) -> None:
    """Hand the step back, to be published again after `delay` seconds."""
    db.run(
        "UPDATE steps SET claim = NULL, lease_until = now() + %(delay)s * interval '1 second',"
        f" attempts = attempts - %(refund)s, doing = %(doing)s WHERE {HELD}",
        held(claim) | {"delay": delay, "refund": int(not counts), "doing": claim.doing},
    )


def record_vote(db: Database, claim: ClaimedStep, record: VoteRecord) -> bool:
    """Keep a vote while the step goes on. False if the claim has lapsed."""
    write = Write(f"UPDATE steps SET paid = 0 FROM job WHERE job_id = job.id AND {HELD} RETURNING job_id", held(claim))
    write.vote(claim.step.position, record)
    return write.run(db)


def complete(
    db: Database,
    claim: ClaimedStep,
    successors: Sequence[Step],
    *,
    result: TierResult | None = None,
    vote: VoteRecord | None = None,
    callback: str | None = None,
) -> bool:
    """Close the step, recording what it found and what comes next in one commit. False if the claim has lapsed.

    `callback` is the key of the step that waits for this one. From here on it waits for the successors.
    """
    write = Write(_CLOSE, held(claim))
    if vote:
        write.vote(claim.step.position, vote)
    if result:
        write.result(claim.step.position, result)
    write.steps(successors, held=claim.holds_back(successors))
    if callback:
        write.add(
            f"UPDATE steps SET waiting = steps.waiting + {write.bind(len(successors) - 1)}, sent_at = now(),"
            f" ready_at = now() FROM fence WHERE steps.job_id = %(job)s AND steps.key = {write.bind(callback)}"
        )
    return write.run(db)


def conclude(db: Database, claim: ClaimedStep, conclusion: Conclusion) -> bool:
    """Close the job's last step together with its verdict. False if the claim has lapsed."""
    write = Write(_CLOSE, held(claim))
    write_verdict(write, conclusion)
    return write.run(db)
