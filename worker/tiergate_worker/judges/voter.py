"""What every kind of judge does: it names its queue, and gives a vote."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from tiergate_inference.server import Ability
from tiergate_models.errors import Error
from tiergate_models.item.item import Item, unlabelled
from tiergate_models.model_names import model_queue
from tiergate_models.steps import CONTROL, ClaimedStep
from tiergate_models.suite import Judge, PanelTier, Suite
from tiergate_models.verdict import Vote, VoteRecord
from tiergate_privacy.items import masked_item
from tiergate_worker.inference.calls import Calls
from tiergate_worker.inference.meter import Meter
from tiergate_worker.inference.served_models import ServedModels

# The most that the database's integer column can hold.
MOST_TOKENS = 2**31 - 1


class UnfitItem(Error):
    """The item lacks what the judge reads. No other model could do better."""


@dataclass(frozen=True)
class Question:
    """What one judge is asked about one job, and the means to answer."""

    suite: Suite
    tier: PanelTier
    """The tier without the dimensions that do not apply to the item."""
    judge: Judge
    fallback: bool
    doubted: Sequence[Vote] | None
    """The panel's votes, when this is the escalation judge."""
    meter: Meter
    served: ServedModels | None

    @property
    def claim(self) -> ClaimedStep:
        return self.meter.claim

    @property
    def model(self) -> str | None:
        return self.judge.fallback if self.fallback else self.judge.model

    @cached_property
    def dimensions(self) -> list[str]:
        return self.tier.dimensions_of(self.judge)


class Voter(ABC):
    """One judge at work on one question. `until` is a moment on the monotonic clock."""

    def __init__(self, question: Question) -> None:
        self.question = question

    @staticmethod
    def queue(model: str | None) -> str:
        return CONTROL

    @abstractmethod
    def vote(self, until: float) -> VoteRecord:
        """The scores. An exception becomes the vote's error."""

    def owes_critique(self, vote: Vote) -> bool:
        return False

    def critique(self, vote: Vote, until: float) -> None:  # noqa: B027
        """Add findings to a vote whose scores are on record already."""

    def charge(self, record: VoteRecord) -> None:  # noqa: B027
        """Add to the record what has been spent since the last charge, whether or not it gave a vote."""


class ModelVoter(Voter):
    """A judge that asks a model, on the workers that serve it."""

    needs: ClassVar[Ability] = Ability.CHAT

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._uncharged: list[Calls] = []

    @cached_property
    def item(self) -> Item:
        asked = self.question
        item = unlabelled(Item.model_validate(asked.claim.item))
        return masked_item(asked.suite, item) if self.masks else item

    @property
    def masks(self) -> bool:
        asked = self.question
        return bool(asked.suite.mask == "hosted" and asked.served and asked.served.server.hosted)

    @staticmethod
    def queue(model: str | None) -> str:
        assert model is not None
        return model_queue(model)

    @staticmethod
    def unserved(model: str) -> str:
        return f"no worker serves the model {model}"

    def calls(self, until: float, *, optional: bool = False) -> Calls:
        """A `Calls` for asking the model. Its calls are cached, retried, and charged to the vote."""
        asked = self.question
        assert asked.model is not None
        if asked.served is None:  # The reconciler has moved the step to a control worker.
            raise Error(self.unserved(asked.model))
        calls = Calls(asked.served, asked.model, asked.judge.options, asked.meter, until, optional=optional)
        if not calls.can(self.needs):
            raise Error(f"the server of {asked.model} cannot {self.needs.value}")
        self._uncharged.append(calls)
        return calls

    def charge(self, record: VoteRecord) -> None:
        vote = record.vote
        vote.method = vote.method or (None if vote.error else self.question.judge.method)
        for calls in self._uncharged:
            vote.cached = (vote.cached or not record.replies) and calls.all_cached and not vote.error
            vote.digest = vote.digest or calls.model.digest
            vote.tokens = min(vote.tokens + calls.tokens, MOST_TOKENS)
            record.replies += calls.replies
            record.to_cache |= calls.cache.unsaved
            record.cache_keys |= calls.cache.used
        self._uncharged.clear()
