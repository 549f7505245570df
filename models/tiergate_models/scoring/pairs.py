"""Votes on a pair of answers. Each is asked in both orders, so that a liking for one place cancels out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tiergate_models.scoring.numbers import below, rounded
from tiergate_models.scoring.votes import usable_vote
from tiergate_models.verdict import Vote

TIE = 0.5
WINS_FROM = 0.51
LEAST_CONFIDENCE = 0.05


class Choice(NamedTuple):
    """A judge's answer in one order."""

    chance: float
    """That `output` is the better."""
    confidence: float


def lean(chance: float) -> int:
    """1 towards `output`, -1 towards `baseline`, and 0 for a tie."""
    return (not below(chance, WINS_FROM)) - (not below(1 - chance, WINS_FROM))


def is_split(orders: Sequence[float]) -> bool:
    """Whether the judge picked another answer when they changed places."""
    return lean(orders[0]) * lean(orders[1]) < 0


def _confidence(first: Choice, second: Choice) -> float:
    if is_split([first.chance, second.chance]):
        return max(min(1 - abs(first.chance - second.chance), TIE), LEAST_CONFIDENCE)
    return (first.confidence + second.confidence) / 2


def vote_from(choices: Mapping[str, tuple[Choice, Choice] | float], dimensions: Sequence[str]) -> Vote:
    """For each dimension, the choices with `output` first and second; or its score, where that was beyond doubt."""
    asked = {name: each for name, each in choices.items() if isinstance(each, tuple)}
    scores = dict(choices) | {name: (first.chance + second.chance) / 2 for name, (first, second) in asked.items()}
    vote = usable_vote(scores, min((_confidence(*each) for each in asked.values()), default=1.0), dimensions)
    vote.orders = {name: (rounded(first.chance), rounded(second.chance)) for name, (first, second) in asked.items()}
    return vote


def discord(votes: Sequence[Vote]) -> str | None:
    """How pairwise votes disagree, if they do."""
    if split := next((vote for vote in votes if any(map(is_split, vote.orders.values()))), None):
        return f'the choice of "{split.judge}" changed with the order of the answers'
    leans = {(name, lean(vote.scores[name])) for vote in votes for name in vote.orders}
    return (
        "the judges prefer different answers" if any(side and (name, -side) in leans for name, side in leans) else None
    )
