"""Which votes count, and what they cost."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeGuard

from tiergate_models.errors import Error
from tiergate_models.scoring.numbers import rounded, total
from tiergate_models.suite import Judge
from tiergate_models.verdict import Escalation, Vote, VoteRecord

LEAST_DOUBT = 0.05


class UnusableVote(Error):
    """A vote that would have to be clamped, defaulted or guessed."""


def _in_range(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1


def usable_vote(scores: object, confidence: object, dimensions: Sequence[str]) -> Vote:
    """A vote on exactly these dimensions, from unchecked values. Raises UnusableVote if any is missing or invalid."""
    given = scores if isinstance(scores, Mapping) else {}
    for dimension in dimensions:
        if (score := given.get(dimension)) is None:
            raise UnusableVote(f'no score for "{dimension}"')
        if not _in_range(score):
            raise UnusableVote(f'the score for "{dimension}" is {reprlib.repr(score)}, not a number from 0 to 1')
    if not _in_range(confidence) or rounded(confidence) == 0:
        raise UnusableVote(f"the confidence is {reprlib.repr(confidence)}, not a number above 0 and at most 1")
    return Vote(scores={name: rounded(given[name]) for name in dimensions}, confidence=rounded(confidence))


def vote_cost(judge: Judge, vote: Vote, paid: float = 0.0) -> float:
    """The flat price is charged only for a usable vote that was not cached. Tokens are always charged.

    A judge's own price for tokens cannot make them cheaper than what was `paid` for them.
    """
    flat = judge.cost if vote.error is None and not vote.cached else 0.0
    return total([flat, max(judge.cost_per_token * vote.tokens, paid)])


def final_votes(records: Sequence[VoteRecord]) -> dict[str, VoteRecord]:
    """Each judge's final vote. A fallback model's vote also carries the cost of the failed try before it."""
    final = {record.vote.judge: record for record in records if not record.vote.fallback}
    for record in records:
        if record.vote.fallback:
            first, second = final[record.vote.judge].vote, record.vote
            merged = {
                "error": second.error and f"{first.error}; then its fallback: {second.error}",
                "tokens": first.tokens + second.tokens,
                "cost": total([first.cost, second.cost]),
                "duration_ms": first.duration_ms + second.duration_ms,
            }
            final[second.judge] = record.model_copy(update={"vote": second.model_copy(update=merged)})
    return final


def all_votes(votes: Sequence[Vote], escalation: Escalation | None) -> list[Vote]:
    """A panel's votes, and then the escalation judge's."""
    return [*votes, escalation.vote] if escalation else list(votes)


def persuasion(votes: Sequence[Vote]) -> str | None:
    return next((vote.persuasion for vote in votes if vote.persuasion), None)


def doubt_in(votes: Iterable[Vote]) -> float | None:
    """One minus the lowest confidence, unless that is too little for a label to teach anything."""
    doubt = rounded(1 - min((vote.confidence for vote in votes if vote.confidence and not vote.error), default=1))
    return doubt if doubt >= LEAST_DOUBT else None
