"""What the specialists share: each looks at the parts of an item, and the best or the worst part decides."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from tiergate_inference.server import Ability
from tiergate_models.errors import Error
from tiergate_models.item.item import Item
from tiergate_models.scoring.votes import usable_vote
from tiergate_models.suite.judges import PairJudge, SpecialistOptions
from tiergate_models.verdict import Vote, VoteRecord
from tiergate_worker.judges.specialists import fields
from tiergate_worker.judges.specialists.features import Features, settled
from tiergate_worker.judges.specialists.readers import Reader, Readers
from tiergate_worker.judges.specialists.text.legibility import why_illegible
from tiergate_worker.judges.voter import ModelVoter

MAX_QUOTED = 600


class Part(NamedTuple):
    """A sentence, a reference or an entry."""

    text: str
    signs: Features
    nearest: str | None = None
    start: int | None = None
    remark: str | None = None
    """What is wrong with it, where that is more than its score says."""

    @property
    def chance(self) -> float:
        return self.signs.chance


def quoted(text: str) -> str:
    return text if len(text) <= MAX_QUOTED else f"{text[:MAX_QUOTED]}…"


def refuse_illegible(texts: Iterable[str], path: str, languages: Collection[str]) -> None:
    """Raise if none of the texts is legible. Not UnfitItem, since a fallback or escalation judge may do better."""
    why = None
    for text in texts:
        if text.strip() and not (why := why_illegible(text, languages)):
            return
    if why:
        raise Error(f'this specialist cannot judge "{path}": it is {why}')


class EncoderVoter(ModelVoter):
    needs = Ability.CLASSIFY

    @staticmethod
    def unserved(model: str) -> str:
        return f"no worker serves the model {model}; start `tiergate worker --role specialists --models {model}`"


class SpecialistVoter(EncoderVoter):
    """One that reads a field against a source."""

    worst_decides: ClassVar[bool] = False
    takes_rerankers: ClassVar[bool] = False

    @staticmethod
    @abstractmethod
    def parts(item: Item, options: SpecialistOptions, readers: Readers) -> list[Part]: ...

    @abstractmethod
    def explain(self, vote: Vote, dimension: str, parts: Sequence[Part]) -> None:
        """Add this dimension's findings to the vote."""

    @cached_property
    def options(self) -> SpecialistOptions:
        assert isinstance(self.question.judge, PairJudge)
        return self.question.judge.options_for(self.question.dimensions)

    def vote(self, until: float) -> VoteRecord:
        asked, calls, options = self.question, self.calls(until), self.options
        readers = Readers(Reader(calls.model, calls.classify, options.label), calls.companion, options)
        labels = readers.own.labels
        if not self.takes_rerankers:
            labels.refuse_a_reranker(asked.judge.kind)

        def scored() -> list[Any]:
            return [[text, signs.chance, *rest] for text, signs, *rest in self.parts(self.item, options, readers)]

        read = [fields.given(self.item, path) for path in (options.field, options.source, "input", "messages")]
        kept = calls.remembered([asked.judge.kind, options.model_dump(), read], scored)
        parts = [Part(text, settled(chance), *rest) for text, chance, *rest in kept]
        score = (min if self.worst_decides else max)(part.chance for part in parts)
        vote = usable_vote(dict.fromkeys(asked.dimensions, score), max(score, 1 - score), asked.dimensions)
        for dimension in asked.dimensions:
            self.explain(vote, dimension, parts)
        return VoteRecord(vote=vote)
