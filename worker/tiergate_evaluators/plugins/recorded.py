"""A judge whose vote was made elsewhere, and travels in the item."""

from collections.abc import Sequence

from tiergate_models.item.item import FieldPath, Item
from tiergate_models.registry import judge
from tiergate_models.scoring.pairs import Choice, vote_from
from tiergate_models.scoring.votes import UnusableVote, usable_vote
from tiergate_models.verdict import Vote


@judge
def recorded(item: Item, dimensions: Sequence[str], *, field: FieldPath) -> Vote:
    if (value := item.get(field)) is None:
        raise UnusableVote(f'the item has no "{field}"')
    try:
        if isinstance(value, dict):
            return usable_vote(value.get("scores"), value.get("confidence"), dimensions)
        if isinstance(value, list) and len(value) == 2:  # A pairwise vote, with `output` shown first and second.
            first, second = (
                usable_vote({"each order": each}, 1.0, ["each order"]).scores["each order"] for each in value
            )
            choices = Choice(first, max(first, 1 - first)), Choice(second, max(second, 1 - second))
            return vote_from(dict.fromkeys(dimensions, choices), dimensions)
        return usable_vote(dict.fromkeys(dimensions, value), 1.0, dimensions)
    except UnusableVote as error:
        raise UnusableVote(f"{field}: {error}") from None
