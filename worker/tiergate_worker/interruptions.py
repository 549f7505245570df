"""What work on a step can come to."""

import time
from dataclasses import dataclass, field

from tiergate_models.errors import Error
from tiergate_models.scoring.jobs import Ending
from tiergate_models.steps import Step
from tiergate_models.verdict import Ballot, TierResult


@dataclass(frozen=True)
class Progress:
    """A finished step: its tier's result, or else the steps that carry the tier on."""

    result: TierResult | None = None
    end: Ending | None = None
    """Ends the job before this tier, which is left skipped."""
    ballot: Ballot | None = None
    successors: list[Step] = field(default_factory=list)


class TryAgain(Error):
    """A fault that may pass. The step goes back to its queue, and the fault is final only on the last attempt."""

    def __init__(self, message: str, *, delay: float = 0.0, counts: bool = True) -> None:
        super().__init__(message)
        self.delay = delay
        self.counts = counts


class Abandoned(Exception):
    """Nobody wants the result any more: the job has ended, or the step has passed to another worker."""


def elapsed_ms(since: float) -> int:
    return round((time.monotonic() - since) * 1000)
