"""Not starting model work that cannot end in time.

In an overloaded queue every job reaches the model just before its deadline. Were they all started, the model would
be kept busy and nobody would get a verdict from it.
"""

import math
import time

from tiergate_models.steps import ClaimedStep

HEADROOM = 1.25
TO_RECORD = 0.25
"""Seconds for the callback and the verdict, after the last vote."""


class Deadlines:
    def __init__(self) -> None:
        self._usual: dict[tuple[str, str], float] = {}

    def note(self, claim: ClaimedStep, seconds: float) -> None:
        """How long a step's scores took. Critiques are left out, since they give way to a deadline."""
        key = claim.suite_version, claim.step.key
        self._usual[key] = 0.7 * self._usual.get(key, seconds) + 0.3 * seconds

    def too_late(self, claim: ClaimedStep) -> bool:
        """A job with half of its time left always tries, so that one slow spell cannot shut all later jobs out."""
        if claim.deadline is None:
            return False
        left, usual = claim.deadline - time.monotonic(), self._usual.get((claim.suite_version, claim.step.key), 0)
        return left < min(HEADROOM * usual + TO_RECORD, (claim.deadline - claim.submitted) / 2)

    def critiques_end(self, claim: ClaimedStep, steps_to_come: float) -> float:
        """When critiques must stop, to leave time for other judges' scores: at least half of the job's time."""
        if claim.deadline is None:
            return math.inf
        needed = HEADROOM * self._usual.get((claim.suite_version, claim.step.key), 0) * steps_to_come + TO_RECORD
        return claim.deadline - max(needed, (claim.deadline - claim.submitted) / 2)
