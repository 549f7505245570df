"""Writing verdicts, whether a job ends by its last step, a cancel or its deadline; and listening for them."""

from collections.abc import Iterator
from dataclasses import dataclass

from tiergate_models.scoring.jobs import Ending, verdict_for
from tiergate_models.scoring.votes import all_votes, doubt_in
from tiergate_models.suite import Suite
from tiergate_models.verdict import TierResult, Verdict
from tiergate_store.db.connections import SILENCE
from tiergate_store.db.database import Database
from tiergate_store.db.writes import Write
from tiergate_store.webhooks.outbox import announce

VERDICT_CHANNEL = "tiergate_verdicts"


@dataclass(frozen=True)
class Conclusion:
    """All that a verdict is made from."""

    job_id: str
    item_id: str | None
    duration_ms: int
    suite: Suite
    recorded: list[TierResult]
    last: TierResult | None
    """The result of the tier that has just finished or been interrupted. It is not stored yet."""
    end: Ending
    previous: Verdict | None = None


def write_verdict(write: Write, job: Conclusion) -> None:
    results = [*job.recorded, job.last] if job.last else job.recorded
    own = {"job_id": job.job_id, "item_id": job.item_id, "duration_ms": job.duration_ms}
    verdict = verdict_for(job.suite, results, job.end, job.previous).model_copy(update=own)
    if job.last:
        write.result(len(job.recorded), job.last)
    insert_verdict(write, verdict)


def insert_verdict(write: Write, verdict: Verdict) -> None:
    results, body = verdict.tiers, verdict.model_dump_json()
    write.insert(
        "verdicts",
        {
            "outcome": verdict.outcome,
            "score": verdict.score,
            "needs_review": verdict.needs_review,
            "escalated": any(tier.escalation for tier in results),
            "doubt": doubt_in(vote for tier in results for vote in tier.votes),
            "fallbacks": sum(vote.fallback for tier in results for vote in all_votes(tier.votes, tier.escalation)),
            "total_cost": verdict.total_cost,
            "cost_avoided": verdict.cost_avoided,
            "body": body,
            "characters": len(body),
        },
    )
    announce(write, verdict)
    write.notify(VERDICT_CHANNEL)


def announcements(db: Database) -> Iterator[list[str]]:
    """For each new verdict, the ids of its job and run. An empty list comes first, once listening has begun."""
    with db.own_session() as connection:
        connection.execute(f"LISTEN {VERDICT_CHANNEL}")
        yield []
        while True:
            yield from (notice.payload.split() for notice in connection.notifies(timeout=SILENCE / 2))
            connection.execute("SELECT")  # Without a query, a stalled connection looks like an idle one.
