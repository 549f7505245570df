"""One judged pair of answers, and who won it."""

import json
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from tiergate_models.errors import Error
from tiergate_models.item.item import Item, text_at
from tiergate_models.item.pairs import sides_of
from tiergate_models.item.replies.messages import Unreadable
from tiergate_models.scoring.calibrated import lapse
from tiergate_models.scoring.numbers import weighted_mean
from tiergate_models.scoring.pairs import TIE, is_split, lean
from tiergate_models.scoring.votes import all_votes, persuasion
from tiergate_models.suite import PanelTier, Suite
from tiergate_models.verdict import TierResult, Verdict

RANKING = "ranking"
"""The tag that the runs of one comparison or ranking share."""
PAIR = "pair"
"""The item's field that names the question, and the run that each answer came from."""


class Match(NamedTuple):
    item: str
    output: str
    baseline: str
    result: float | None
    """1 if the output won, 0 if it lost, and a half for a tie. None if it was not decided."""
    why: str | None = None
    """It was not decided."""
    longer: float = 0.0
    """From -1 to 1: how much longer the output is."""
    orders: tuple[tuple[str, tuple[float, float]], ...] = ()
    """Each judge's name, with its choices on one dimension."""
    job_id: str | None = None
    same_as: str | None = None
    """An earlier item that asks the very same."""

    @property
    def draw(self) -> str:
        """Pairs that share this are not independent."""
        return self.same_as or self.item


def deciding_panel(suite: Suite) -> int:
    """Its position. A recorded vote or a plug-in's may be about a pair too."""
    pairwise = [at for at, tier in suite.panels.items() if tier.pairwise_dimensions]
    modelless = [at for at, tier in suite.panels.items() if not any(judge.model for judge in tier.all_judges)]
    if not (found := pairwise or modelless):
        raise Error(f'the suite "{suite.name}" has no judge with `method: pairwise`; the built-in `better` has one')
    return found[-1]


def _result(tier: PanelTier, result: TierResult) -> tuple[float | None, str | None]:
    senior = result.escalation.vote if result.escalation else None
    if senior and senior.error:
        return None, f"the escalation judge gave no vote: {senior.error}"
    if why := persuasion(votes := [senior] if senior else result.votes):
        return None, why
    asked = [orders for vote in votes for orders in vote.orders.values()]
    if asked and all(map(is_split, asked)):  # Whatever is left of the score is a liking for one place.
        return TIE, None
    names = [name for name in tier.pairwise_dimensions or tier.dimensions if name in result.dimensions]
    if any(check.passed is False for check in result.checks) or not any(tier.weights[name] for name in names):
        return None, result.message or "no pairwise dimension applies to it"
    if tier.calibration and (why := lapse(tier.calibration, all_votes(result.votes, result.escalation))):
        return None, why
    score = weighted_mean((result.dimensions[name], tier.weights[name]) for name in names)
    if tier.calibration and len(names) == len(tier.dimensions) and result.score is not None:
        score = result.score
    return (lean(score) + 1) / 2, None


def _length(side: Item) -> int:
    try:
        answer = text_at(side, "output")
    except Unreadable:
        return 0
    return len(answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False))


def match_of(suite: Suite, fields: Mapping[str, Any], verdict: Verdict) -> Match:
    """A gate sees only `output`, so a pair that it stops is lost by neither side."""
    at, names = deciding_panel(suite), fields[PAIR]
    match = Match(names["item"], names["output"], names["baseline"], None, verdict.reason, job_id=verdict.job_id)
    match = match._replace(same_as=names.get("same_as"))
    if verdict.outcome == "inconclusive" or not verdict.tiers[at].dimensions:
        return match
    panel, (ours, theirs) = verdict.tiers[at], map(_length, sides_of(Item.model_validate(fields)))
    result, why = _result(suite.panels[at], panel)
    votes = all_votes(panel.votes, panel.escalation)
    orders = tuple((vote.judge, each) for vote in votes for each in vote.orders.values())
    return match._replace(result=result, why=why, longer=math.tanh(math.log((ours + 1) / (theirs + 1))), orders=orders)
