"""From what was observed of a text to the chance that it passes. `make bench-fit` writes the weights."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("weights.json")
INTERCEPT = "intercept"
DOUBT = 0.45
"""The score for a part that cannot be judged. It fails, but is unsure enough to be escalated or reviewed."""
_SUREST = 0.999


@dataclass(frozen=True)
class Signs:
    """The evidence for one sentence, reference or entry. Higher values favour a pass."""

    values: Mapping[str, float]
    least: float = 1 - _SUREST
    most: float = _SUREST

    def chance(self, weights: Mapping[str, float]) -> float:
        odds = weights[INTERCEPT] + sum(weights[name] * value for name, value in self.values.items())
        return min(max((1 + math.tanh(odds / 2)) / 2, self.least), self.most)


UNTOLD = Signs({}, DOUBT, DOUBT)


@cache
def fitted() -> dict[str, dict[str, float]]:
    """The fitted weights for each method."""
    return json.loads(FILE.read_text())  # type: ignore[no-any-return]
