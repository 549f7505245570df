"""Claiming a step, and the writes that only its holder may make.

Each call is one statement. A write locks its job's row first, so writers of one job queue up and never deadlock.
"""

import json
import time
from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from tiergate_models.steps import Claim, Step
from tiergate_models.verdict import Ballot, TierResult, Verdict
from tiergate_store.database import Database

VERDICT_CHANNEL = "tiergate_verdicts"

_CLAIM = """
UPDATE steps s SET claim = %(token)s, attempts = attempts + 1, lease_until = now() + %(lease)s * interval '1 second'
FROM jobs j
WHERE s.job_id = %(job)s AND s.key = %(key)s AND s.lease_until IS NULL AND s.waiting = 0 AND j.id = %(job)s
RETURNING s.kind, s.position, s.queue, s.work, s.attempts, s.priority, j.suite_version, j.item_id, j.item, j.cache,
    date_part('epoch', now() - j.created_at) AS age, date_part('epoch', j.deadline_at - now()) AS remaining,
    (SELECT body::text FROM verdicts WHERE job_id = j.previous_job_id) AS previous,
    ARRAY(SELECT body::text FROM tier_results WHERE job_id = %(job)s ORDER BY position) AS results,
    ARRAY(SELECT body::text FROM votes WHERE job_id = %(job)s AND position = s.position) AS ballots
"""
_HELD = "job_id = %(job)s AND key = %(key)s AND claim = %(token)s"
_LOCK_JOB = "job AS (SELECT id, run_id FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE)"


def claim_step(db: Database, job_id: str, key: str, lease: float) -> Claim | None:
    """None if the step is done, held by another, not yet ready, or its job has ended."""
    token = uuid4().hex
    found = db.run(_CLAIM, {"job": job_id, "key": key, "token": token, "lease": lease})
    if not found:
        return None
    row, now = found[0], time.monotonic()
    return Claim(
        job_id=job_id,
        token=token,
        step=Step(key, row.kind, row.position, row.queue, row.work),
        attempt=row.attempts,
        priority=row.priority,
        suite_version=row.suite_version,
        item_id=row.item_id,
        item=row.item,
        cache=row.cache,
        results=[TierResult.model_validate_json(body) for body in row.results],
        ballots=[Ballot.model_validate_json(body) for body in row.ballots],
        previous=Verdict.model_validate_json(row.previous) if row.previous else None,
        submitted=now - row.age,
        deadline=None if row.remaining is None else now + row.remaining,
    )


def _held(claim: Claim) -> dict[str, Any]:
    return {"job": claim.job_id, "key": claim.step.key, "token": claim.token}


def renew(db: Database, claim: Claim, lease: float) -> bool:
    sql = f"UPDATE steps SET lease_until = now() + %(lease)s * interval '1 second' WHERE {_HELD} RETURNING 1"
    return bool(db.run(sql, _held(claim) | {"lease": lease}))


def release(db: Database, claim: Claim, *, delay: float, counts: bool) -> None:
    """Hand the step back, to be published again after `delay` seconds."""
    db.run(
        "UPDATE steps SET claim = NULL, lease_until = now() + %(delay)s * interval '1 second',"
        f" attempts = attempts - %(refund)s WHERE {_HELD}",
        _held(claim) | {"delay": delay, "refund": int(not counts)},
    )


def verdict_columns(verdict: Verdict) -> dict[str, object]:
    escalations = [tier.escalation.vote for tier in verdict.tiers if tier.escalation]
    votes = [*escalations, *(vote for tier in verdict.tiers for vote in tier.votes)]
    return {
        "outcome": verdict.outcome,
        "score": verdict.score,
        "needs_review": verdict.needs_review,
        "escalated": bool(escalations),
        "fallbacks": sum(vote.fallback for vote in votes),
        "total_cost": verdict.total_cost,
        "cost_avoided": verdict.cost_avoided,
        "body": verdict.model_dump_json(),
    }


class _Write:
    """A statement under construction. Its parts read from `fence`, which is empty if the claim has lapsed."""

    def __init__(self, claim: Claim, fence: str) -> None:
        self.claim = claim
        self.parts = [_LOCK_JOB, f"fence AS ({fence})"]
        self.values = _held(claim)

    def bind(self, value: object) -> str:
        name = f"v{len(self.values)}"
        self.values[name] = value
        return f"%({name})s"

    def add(self, sql: str) -> None:
        self.parts.append(f"part{len(self.parts)} AS ({sql})")

    def insert(self, table: str, row: dict[str, object], **expressions: str) -> None:
        columns = {name: self.bind(value) for name, value in row.items()} | expressions
        names, values = ", ".join(columns), ", ".join(columns.values())
        self.add(f"INSERT INTO {table} (job_id, {names}) SELECT job_id, {values} FROM fence")

    def ballot(self, ballot: Ballot) -> None:
        vote = ballot.vote
        row = {"judge": vote.judge, "fallback": vote.fallback, "model": vote.model, "method": vote.method}
        spent = {"failed": vote.error is not None, "tokens": vote.tokens, "duration_ms": vote.duration_ms}
        self.insert("votes", {"position": self.claim.step.position, **row, **spent, "body": ballot.model_dump_json()})
        if entries := sorted(ballot.to_cache.items()):
            keys, bodies = (self.bind(list(column)) for column in zip(*entries, strict=True))
            self.add(
                f"INSERT INTO cached_replies (key, body) SELECT key, body::json"
                f" FROM unnest({keys}::text[], {bodies}::text[]) AS new (key, body) ON CONFLICT DO NOTHING"
            )

    def result(self, result: TierResult) -> None:
        row = {"position": self.claim.step.position, "name": result.name, "status": result.status}
        spent = {"cost": result.cost, "duration_ms": result.duration_ms}
        trigger = result.escalation.trigger if result.escalation else None
        self.insert("tier_results", {**row, **spent, "trigger": trigger, "body": result.model_dump_json()})

    def step(self, step: Step) -> None:
        row = {"key": step.key, "kind": step.kind, "position": step.position, "queue": step.queue}
        state = {"work": json.dumps(step.work), "waiting": step.waiting, "fallback_queue": step.fallback_queue}
        self.insert("steps", {**row, **state}, priority="priority", deadline_at="deadline_at", sent_at="now()")

    def commit(self, db: Database, select: str = "1") -> bool:
        return bool(db.run(f"WITH {', '.join(self.parts)} SELECT {select} FROM fence, job", self.values))


def record_ballot(db: Database, claim: Claim, ballot: Ballot) -> bool:
    """Keep a vote while the step goes on to its next judge. False if the claim has lapsed."""
    write = _Write(claim, f"SELECT job_id FROM steps, job WHERE job_id = job.id AND {_HELD} FOR UPDATE OF steps")
    write.ballot(ballot)
    return write.commit(db)


def complete(
    db: Database,
    claim: Claim,
    *,
    ballot: Ballot | None = None,
    result: TierResult | None = None,
    successors: Sequence[Step] = (),
    verdict: Verdict | None = None,
) -> bool:
    """Close the step, recording what it found and what comes next in one commit. False if the claim has lapsed."""
    write = _Write(claim, f"DELETE FROM steps USING job WHERE job_id = job.id AND {_HELD} RETURNING steps.*")
    if ballot:
        write.ballot(ballot)
    if result:
        write.result(result)
    for step in successors:
        write.step(step)
    if callback := claim.step.work.get("callback"):
        write.add(
            f"UPDATE steps SET waiting = steps.waiting + {write.bind(len(successors) - 1)}, sent_at = now() FROM fence"
            f" WHERE steps.job_id = %(job)s AND steps.key = {write.bind(callback)}"
        )
    if verdict is None:
        return write.commit(db)
    write.insert("verdicts", verdict_columns(verdict))
    return write.commit(db, f"pg_notify('{VERDICT_CHANNEL}', concat_ws(' ', job.id, job.run_id))")
