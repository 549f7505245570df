"""A step is the unit of work: one row in PostgreSQL, and normally one message in Redis."""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tiergate_models.caps import Cap, of_today
from tiergate_models.verdict import TierResult, Verdict, VoteRecord

CONTROL = "control"
COMMANDS = "commands"

OBSERVED = "observed"
"""Stands in for the run's id on observed jobs' steps, so that they take turns as if they were one run."""

# Redis serves the lower number first.
SINGLE = 0
BATCH = 6


@dataclass(frozen=True)
class Step:
    key: str
    """Unique within the job, and readable: Flower shows it."""
    kind: str
    position: int
    """The index of the step's tier in the suite."""
    queue: str
    payload: dict[str, Any] = field(default_factory=dict)
    """Only the plan and the handler of its kind look inside."""
    waiting: int = 0
    """How many members of its panel a callback still waits for."""
    fallback_queue: str | None = None
    """Where its judges would go if no worker served its own queue."""


def line_of(steps: Sequence[Step]) -> str:
    """The line in which these steps of one job wait together: one for each set of queues that they need."""
    queues = sorted({name for step in steps for name in (step.queue, step.fallback_queue) if name} - {CONTROL})
    return hashlib.sha256(" ".join(queues).encode()).hexdigest()[:32] if queues[1:] else next(iter(queues), CONTROL)


@dataclass(frozen=True)
class Dispatch:
    """Steps of one job that are ready to be published together."""

    job_id: str
    suite_version: str
    priority: int
    steps: list[Step]


@dataclass
class ClaimedStep:
    """The right to work on a step, with all that the work needs from the record."""

    job_id: str
    token: str
    step: Step
    attempt: int
    priority: int
    suite_version: str
    item_id: str | None
    item: dict[str, Any]
    cache: bool
    results: list[TierResult]
    votes: list[VoteRecord]
    """The votes already cast in this step's tier."""
    previous: Verdict | None
    """The verdict of the attempt that this job revises."""
    submitted: float
    deadline: float | None
    """`submitted` and `deadline` are on this process's monotonic clock."""
    owner: str = ""
    takes_turns: bool = False
    """Whether the job's later steps are held for the feed, unless they need only `control`."""
    max_timeout: float | None = None
    """The cap on its tier's `timeout`, if a submit key stored the suite."""
    run_cap: Cap | None = None
    daily_budget: float | None = None
    paid: float = 0.0
    """For calls that no vote accounts for yet, those of earlier attempts among them."""
    waited: float = 0.0
    """Seconds spent on waiting for a turn under a rate limit or a cap, which no time-out counts."""
    doing: str | None = None
    """Work that its tier needs first, such as `setup`. Each renewal records it."""
    lost: bool = False
    """Set when a renewal finds that the claim is gone: the step was taken back, or the job has ended."""

    @property
    def untrusted(self) -> bool:
        """Whether its suite is one that no admin has stored."""
        return self.max_timeout is not None

    @property
    def caps(self) -> list[Cap]:
        today = None if self.daily_budget is None else of_today(self.owner, self.daily_budget)
        return [cap for cap in (today, self.run_cap) if cap]

    def holds_back(self, successors: Sequence[Step]) -> bool:
        return self.takes_turns and line_of(successors) != CONTROL

    @property
    def expired(self) -> bool:
        return self.deadline is not None and time.monotonic() >= self.deadline

    @property
    def wanted(self) -> bool:
        return not (self.lost or self.expired)


MAX_ATTEMPTS = 5
