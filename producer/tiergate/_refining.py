"""The result of evaluating an item, revising it on the feedback, and evaluating it again."""

from dataclasses import dataclass, field
from typing import Any

from tiergate_models.scoring.attempts import merit
from tiergate_models.verdict import Verdict


@dataclass(frozen=True)
class Attempt:
    item: Any
    verdict: Verdict


@dataclass(frozen=True)
class Refinement:
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def best(self) -> Attempt:
        """The pass, or else the failure that got furthest and scored highest; the first among equals."""
        return max(self.attempts, key=lambda attempt: merit(attempt.verdict))
