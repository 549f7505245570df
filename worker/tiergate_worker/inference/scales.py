"""The labels that a model may answer with, and what their probabilities say."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from tiergate_inference.server import Token
from tiergate_models.suite import Rubric

DECORATION = " \t\r\n\"'`*_.,:;!()[]{}▁Ġ"


class LabelScore(NamedTuple):
    score: float
    confidence: float
    mass: float
    """The share of the model's probability that lay on any label."""


@dataclass(frozen=True)
class Scale:
    labels: tuple[str | int, ...]
    """From worst to best, evenly spaced over 0 to 1."""
    reach: int = 0
    """How many neighbouring labels count as saying the same thing."""

    def index(self, text: object) -> int | None:
        spelling = str(text).strip(DECORATION).lower()
        return next((i for i, label in enumerate(self.labels) if str(label).lower() == spelling), None)

    def score(self, index: int) -> float:
        return index / (len(self.labels) - 1)

    def read(self, token: Token) -> LabelScore | None:
        """The score is the expected value among the labels.

        The confidence is the probability of the likeliest label and its neighbours within reach. It is not
        rescaled, so probability spent on other words lowers it.
        """
        chances = [0.0] * len(self.labels)
        for text, logprob in token.candidates:
            if (index := self.index(text)) is not None:
                chances[index] += math.exp(min(logprob, 0.0))
        if not (mass := sum(chances)) > 0:
            return None
        top = chances.index(max(chances))
        near = sum(chances[max(top - self.reach, 0) : top + self.reach + 1])
        # Rounded log probabilities can add up to a hair over 1.
        return LabelScore(sum(self.score(i) * chance for i, chance in enumerate(chances)) / mass, min(near, 1.0), mass)


YES_NO = Scale(("No", "Yes"))
FIRST_OR_SECOND = Scale(("B", "A"))
"""Its score is the chance that the first of two answers is the better."""
FIVE_LEVELS = Scale((1, 2, 3, 4, 5), reach=1)


def scale_of(rubric: Rubric) -> Scale:
    return FIVE_LEVELS if rubric.levels else YES_NO
