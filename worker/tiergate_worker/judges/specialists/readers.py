"""The encoders that a specialist reads with: its own model, and the companions that its head was fitted with."""

import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tiergate_inference.encoders import catalog
from tiergate_inference.server import Model, Pair
from tiergate_models.suite import SpecialistOptions
from tiergate_worker.judges.specialists.labels import Labels, Odds
from tiergate_worker.judges.specialists.text.claims import Act
from tiergate_worker.judges.specialists.text.legibility import ENGLISH

Classify = Callable[[Model, Sequence[Pair]], list[list[list[float]]]]
"""For each pair, the model's row of numbers for each window."""


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


@dataclass(frozen=True)
class Reader:
    model: Model
    classify: Classify
    label: str | None = None

    @property
    def head(self) -> catalog.Head | None:
        return catalog.heads().get(self.model.files)

    @property
    def labels(self) -> Labels:
        return Labels(self.model.name, self.model.labels, self.label)

    @property
    def regressions(self) -> Mapping[str, Mapping[str, float]]:
        return self.head.weights if self.head else {}

    def _rows(self, pairs: Sequence[Pair]) -> list[list[list[float]]]:
        distinct = list(dict.fromkeys(pairs))
        normal = [
            Pair(_composed(first), second and _composed(second), searched) for first, second, searched in distinct
        ]
        rows = dict(zip(distinct, self.classify(self.model, normal), strict=True))
        return [rows[pair] for pair in pairs]

    def odds(self, pairs: Sequence[Pair]) -> list[Odds | None]:
        """For each pair, the odds in its most favourable window; or None if it does not fit the model."""
        return [max(map(self.labels.odds, windows), default=None) for windows in self._rows(pairs)]

    def _alone(self, texts: Sequence[str]) -> Any:
        return np.array([windows[0] for windows in self._rows([Pair(text, None) for text in texts])])

    def acts(self, sentences: Sequence[str]) -> list[Act]:
        return [Act(*map(float, odds / odds.sum())) for odds in np.exp(self._alone(sentences))]

    def likeness(self, texts: Sequence[str], others: Sequence[str]) -> list[list[float]]:
        """For each of the texts, its cosine with each of the others."""
        if not (texts and others):
            return [[] for _ in texts]
        vectors = self._alone([*texts, *others])
        return (vectors[: len(texts)] @ vectors[len(texts) :].T).tolist()  # type: ignore[no-any-return]


class Readers:
    """`companion` gives a model of the catalog by name. It is fetched when it is first asked for."""

    def __init__(self, own: Reader, companion: Callable[[str], Model], options: SpecialistOptions) -> None:
        self.own, self._companion = own, companion
        self._stand_in = catalog.MULTILINGUAL.get(own.head.model) if own.head else None
        multilingual = self._stand_in or (own.head and own.head.model in catalog.MULTILINGUAL.values())
        self.languages: Collection[str] = options.languages or (catalog.LANGUAGES if multilingual else [ENGLISH])

    def _reader(self, name: str) -> Reader:
        if self.own.head and self.own.head.model == name:
            return self.own
        return Reader(self._companion(name), self.own.classify)

    def prepare(self, english: bool) -> None:
        """Ask for the models that a reply needs before any work is done, since the work is lost if one is not there."""
        self.embedder(english)
        if "reply_again" in self.main(english).regressions:
            self.second()

    def main(self, english: bool) -> Reader:
        return self.own if english or not self._stand_in else self._reader(self._stand_in)

    def second(self) -> Reader:
        return self._reader(catalog.LARGE_ENTAILMENT)

    def embedder(self, english: bool) -> Reader:
        return self._reader(catalog.EMBEDDER if english else catalog.MULTILINGUAL_EMBEDDER)

    def of_acts(self, english: bool) -> Reader:
        """What a sentence does is always told by the default models, since only they have a head for it."""
        main = self.main(english)
        if main.head and "acts" in main.head.probes:
            return main
        return self._reader(catalog.ENTAILMENT if english else catalog.MULTILINGUAL_ENTAILMENT)
