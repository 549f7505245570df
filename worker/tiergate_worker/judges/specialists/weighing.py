"""From the signs of a reply's claims to their chances. The lowest of those is the chance that the whole reply holds."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tiergate_worker.judges.specialists.features import DOUBT, Features, chance_of, log_odds

Values = Mapping[str, float]
Regressions = Mapping[str, Values]

# The larger model takes several times as long, so it reads only the weakest claims of a reply that could go either way.
_OPEN = 0.2, 0.85
_MOST_READ_AGAIN = 2
_FIRM = 2.0
# The most for a sum that adds up. Whether it is the right sum is for a person or a language model to say.
ADDS_UP = 0.58


class Look(NamedTuple):
    """One claim's signs, and the regressions of the model that read it. A model with no head has none."""

    signs: Values
    regressions: Regressions

    @property
    def kind(self) -> str:
        return "gap" if self.signs["gap"] > 0.5 else "claim"

    @property
    def is_derived(self) -> bool:
        return bool(self.signs["derived"] > 0.5 or self.signs["worked_out"])

    @property
    def odds(self) -> float:
        return log_odds(self.signs, self.regressions.get(self.kind, {"entailed": 1}))


def reply_signs(odds: Sequence[float]) -> dict[str, float]:
    """Each claim adds a little doubt to `weakest`, and `claims` takes that back, so a long reply is not the worse."""
    return {"weakest": -float(np.logaddexp.reduce(np.negative(odds))), "claims": math.log(len(odds))}


def doubtful(odds: Sequence[float], whole: float) -> list[int]:
    """Which claims the larger model should read."""
    weakest = sorted((at for at, own in enumerate(odds) if own < _FIRM), key=odds.__getitem__)
    return weakest[:_MOST_READ_AGAIN] if _OPEN[0] < chance_of(whole) < _OPEN[1] else []


def _bounded(look: Look, odds: float) -> float:
    signs, least, most = look.signs, Features.least, Features.most
    if look.is_derived:
        least, most = DOUBT, (ADDS_UP if signs["computed"] else DOUBT) if signs["new_number"] else most
    elif "claim" not in look.regressions:
        least = max(least, signs["none"], DOUBT * (look.kind == "gap"))
    return min(max(chance_of(odds), least), DOUBT if signs["marked_otherwise"] else most)


def chances(
    looks: Sequence[Look], regressions: Regressions, again: Callable[[list[int]], dict[int, float]]
) -> list[float]:
    """`again` gives the new log-odds of those of some claims that the larger model could read."""
    odds = [look.odds for look in looks]
    if looks and (weights := regressions.get("reply")):
        whole = log_odds(reply_signs(odds), weights)
        if "reply_again" in regressions and (revised := again(doubtful(odds, whole))):
            odds, weights = [revised.get(at, own) for at, own in enumerate(odds)], regressions["reply_again"]
            whole = log_odds(reply_signs(odds), weights)
        lowest = min(odds)
        odds = [whole + weights["weakest"] * (own - lowest) for own in odds]
    return [*map(_bounded, looks, odds)]
