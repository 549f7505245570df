"""Building one statement that makes several writes for one job.

It locks the job's row first, so writers of one job queue up and never deadlock.
"""

import json
from collections.abc import Mapping, Sequence

from tiergate_models.steps import CONTROL, Step, line_of
from tiergate_models.verdict import TierResult, VoteRecord
from tiergate_store.db.database import Statements
from tiergate_store.vote_cache import CACHE_ENTRIES, entries_text

_LOCK_JOB = "job AS (SELECT id, run_id, owner, span_id FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE)"
_REPLACE_VOTE = (
    "ON CONFLICT (job_id, position, judge, fallback)"
    " DO UPDATE SET tokens = excluded.tokens, cost = excluded.cost, duration_ms = excluded.duration_ms,"
    " body = excluded.body, cache_keys = votes.cache_keys || excluded.cache_keys"
)


class Write:
    """Every part reads from `fence`, a query with a `job_id`. If that finds no row, nothing is written."""

    def __init__(self, fence: str, values: Mapping[str, object]) -> None:
        """`values` has the id of the `job`, and whatever else the fence needs."""
        self._parts = [_LOCK_JOB, f"fence AS ({fence})"]
        self._values = dict(values)
        self._select = "1"

    def bind(self, value: object) -> str:
        name = f"v{len(self._values)}"
        self._values[name] = value
        return f"%({name})s"

    def add(self, sql: str) -> None:
        self._parts.append(f"part{len(self._parts)} AS ({sql})")

    def insert(self, table: str, row: dict[str, object], on_conflict: str = "", **expressions: str) -> None:
        columns = {name: self.bind(value) for name, value in row.items()} | expressions
        names, values = ", ".join(columns), ", ".join(columns.values())
        self.add(f"INSERT INTO {table} (job_id, {names}) SELECT job_id, {values} FROM fence {on_conflict}")

    def vote(self, position: int, record: VoteRecord) -> None:
        """A vote is written a second time when it gains its critique."""
        vote = record.vote
        row = {"judge": vote.judge, "fallback": vote.fallback, "model": vote.model, "method": vote.method}
        spent = {"failed": bool(vote.error), "tokens": vote.tokens, "cost": vote.cost, "duration_ms": vote.duration_ms}
        kept = {"position": position, **row, **spent, "body": record.model_dump_json()}
        self.insert("votes", kept, _REPLACE_VOTE, cache_keys=f"{self.bind(sorted(record.cache_keys))}::varchar[]")
        if record.to_cache:
            self._values["entries"] = entries_text(record.to_cache)
            self.add(CACHE_ENTRIES)

    def result(self, position: int, result: TierResult) -> None:
        row = {"position": position, "name": result.name, "status": result.status}
        spent = {"cost": result.cost, "duration_ms": result.duration_ms}
        trigger = result.escalation.trigger if result.escalation else None
        self.insert("tier_results", {**row, **spent, "trigger": trigger, "body": result.model_dump_json()})

    def steps(self, steps: Sequence[Step], *, held: bool) -> None:
        """Insert steps, with the priority, deadline, owner and run of the fence's step. A callback is never held."""
        inherited = {name: name for name in ("priority", "deadline_at", "owner", "run_id")}
        for step in steps:
            row = {"key": step.key, "kind": step.kind, "position": step.position, "queue": step.queue}
            state = {"work": json.dumps(step.payload), "waiting": step.waiting, "fallback_queue": step.fallback_queue}
            line = self.bind(CONTROL if step.waiting else line_of(steps))
            self.insert(
                "steps",
                {**row, **state},
                line=f"CASE WHEN line IS NOT NULL THEN {line} END",
                sent_at="NULL" if held and not step.waiting else "now()",
                **inherited,
            )

    def notify(self, channel: str) -> None:
        """Tell listeners the ids of the job and its run."""
        self._select = f"pg_notify('{channel}', concat_ws(' ', job.id, job.run_id))"

    def run(self, db: Statements) -> bool:
        """Run the statement. False if the fence found no row, so that nothing was written."""
        return bool(db.values(f"WITH {', '.join(self._parts)} SELECT {self._select} FROM fence, job", self._values))
