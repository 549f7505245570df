"""What the specialists share: each looks at the parts of an item, and the best or the worst part decides."""

import unicodedata
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from tiergate_models.errors import Error
from tiergate_models.item import Item
from tiergate_models.scoring.votes import usable_vote
from tiergate_models.suite import SpecialistOptions
from tiergate_models.verdict import Vote, VoteRecord
from tiergate_worker.inference.server import Ability, Pair
from tiergate_worker.judges.specialists.labels import Labels, Odds
from tiergate_worker.judges.specialists.legibility import why_illegible
from tiergate_worker.judges.specialists.weights import Signs, fitted
from tiergate_worker.judges.voter import ModelVoter

Ask = Callable[[Sequence[Pair]], list[Odds | None]]
"""For each pair, the odds in its most favourable window; or None if it does not fit the model."""

MAX_QUOTED = 600


@dataclass(frozen=True)
class Part:
    """A sentence, a reference or an entry."""

    text: str
    signs: Signs
    nearest: str | None = None
    start: int | None = None
    remark: str | None = None
    """What is wrong with it, where that is more than its score says."""


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def asking(classify: Callable[[Sequence[Pair]], list[list[list[float]]]], labels: Labels) -> Ask:
    def ask(pairs: Sequence[Pair]) -> list[Odds | None]:
        normal = [pair._replace(first=_composed(pair.first), second=_composed(pair.second)) for pair in pairs]
        return [max(map(labels.odds, windows), default=None) for windows in classify(normal)]

    return ask


def quoted(text: str) -> str:
    return text if len(text) <= MAX_QUOTED else f"{text[:MAX_QUOTED]}…"


def refuse_illegible(texts: Iterable[str], path: str, options: SpecialistOptions) -> None:
    """Raise if none of the texts is legible. Not UnfitItem, since a fallback or escalation judge may do better."""
    why = None
    for text in texts:
        if text.strip() and not (why := why_illegible(text, options.languages)):
            return
    if why:
        raise Error(f'this specialist cannot judge "{path}": it is {why}')


class SpecialistVoter(ModelVoter):
    needs = Ability.CLASSIFY
    worst_decides: ClassVar[bool] = False
    takes_rerankers: ClassVar[bool] = False

    @staticmethod
    def unserved(model: str) -> str:
        return f"no worker serves the model {model}; start `tiergate worker --role specialists --models {model}`"

    @staticmethod
    @abstractmethod
    def parts(item: Item, options: SpecialistOptions, ask: Ask) -> list[Part]: ...

    @abstractmethod
    def explain(self, vote: Vote, dimension: str, scored: Sequence[tuple[float, Part]]) -> None:
        """Add this dimension's findings to the vote."""

    def weights(self) -> Mapping[str, float]:
        return fitted()[self.question.judge.kind]

    def vote(self, until: float) -> VoteRecord:
        asked, calls = self.question, self.calls(until)
        options = asked.tier.options_of(asked.judge)
        labels = Labels(calls.model.name, calls.model.labels, options.label)
        if not self.takes_rerankers:
            labels.refuse_a_reranker(asked.judge.kind)
        ask = asking(calls.classify, labels)
        weights = self.weights()
        scored = [(part.signs.chance(weights), part) for part in self.parts(self.item, options, ask)]
        score = (min if self.worst_decides else max)(chance for chance, _ in scored)
        vote = usable_vote(dict.fromkeys(asked.dimensions, score), max(score, 1 - score), asked.dimensions)
        for dimension in asked.dimensions:
            self.explain(vote, dimension, scored)
        return VoteRecord(vote=vote)
