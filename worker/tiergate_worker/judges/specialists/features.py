"""From what was observed of a text to the chance that it passes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

INTERCEPT = "intercept"
DOUBT = 0.45
"""The score for a part that cannot be judged. It fails, but is unsure enough to be escalated or reviewed."""
_SUREST = 0.999


def log_odds(values: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum(weight * (1 if name == INTERCEPT else values[name]) for name, weight in weights.items())


def chance_of(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2


@dataclass(frozen=True)
class Features:
    """The evidence for one sentence, reference or entry, and the regression that weighs it."""

    values: Mapping[str, float] = field(default_factory=dict)
    weights: Mapping[str, float] = field(default_factory=dict)
    least: float = 1 - _SUREST
    most: float = _SUREST

    @property
    def chance(self) -> float:
        return min(max(chance_of(log_odds(self.values, self.weights)), self.least), self.most)


def settled(chance: float) -> Features:
    return Features(least=chance, most=chance)


UNTOLD = settled(DOUBT)
