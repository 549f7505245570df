"""What a classifier's logits say, whichever labels it has and in whichever order."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from tiergate_models.errors import Error

_YES = re.compile(r"entail(?:ment|ed|s)?|support(?:ed|s)?|consistent|faithful|relevant|equivalent|duplicate|yes|true")
_CONTRARY = re.compile(r"contradict\w*|refute[ds]?")


class Odds(NamedTuple):
    """Log-odds, which tell apart the probabilities that pile up at 0 and 1."""

    yes: float
    contrary: float
    """The log-odds of a contradiction. For a model without such a label, this is `-yes`."""
    probed: tuple[float, ...] = ()
    """What the head's probes read from the model's hidden states."""


def _against_the_rest(logits: Sequence[float], at: int) -> float:
    rest = [logit for n, logit in enumerate(logits) if n != at] or [0.0]
    return logits[at] - max(rest) - math.log(math.fsum(math.exp(logit - max(rest)) for logit in rest))


class Labels:
    def __init__(self, model: str, names: Sequence[str], yes: str | None) -> None:
        """Names such as LABEL_1 are never guessed at, since models differ and a wrong guess passes every bad item."""
        lower = [name.lower() for name in names]
        found = [n for n, name in enumerate(lower) if (name == yes.lower() if yes else _YES.fullmatch(name))]
        if len(found) != 1 and len(names) > 1:
            raise Error(
                f"{model} has the labels {', '.join(names)}; say which means yes, with `options: {{label: NAME}}`"
            )
        self._yes, self._count = found[0] if found else 0, len(names)
        self._contrary = next((n for n, name in enumerate(lower) if _CONTRARY.fullmatch(name)), None)
        self._model, self._unvouched = model, names[0] if len(names) == 1 and not yes else None

    def refuse_a_reranker(self, method: str) -> None:
        if self._unvouched is not None:
            raise Error(
                f"{self._model} gives one score, as a reranker does, which would pass any text on the topic;"
                f" if it was trained for {method}, say so with `options: {{label: {self._unvouched}}}`"
            )

    def odds(self, row: Sequence[float]) -> Odds:
        logits, probed = row[: self._count], tuple(row[self._count :])
        yes = _against_the_rest(logits, self._yes)
        return Odds(yes, -yes if self._contrary is None else _against_the_rest(logits, self._contrary), probed)
