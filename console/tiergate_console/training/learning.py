"""Learning a judge, cheapest views first. A dearer one is kept only if it is clearly better on held-out items."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any

import numpy as np

from tiergate_console.calibration.samples import Floats
from tiergate_console.training import fit
from tiergate_console.training.encoding import Encoders
from tiergate_console.training.examples import FOLDS, Examples
from tiergate_inference.trained.file import GROUPS, ITEMS, TERMS, TUNED, VOCABULARY, Familiar
from tiergate_inference.trained.judge import FEW_WORDS
from tiergate_inference.trained.texts import fingerprint
from tiergate_inference.trained.views import INFERENCE, MEANING, OVERLAP, WORDS, Views

# With under this share of the baseline's log loss left, the larger encoder is not worth its time.
LITTLE_LEFT = 0.25
MOST_WORDS = 100_000


@dataclass(frozen=True)
class Learnt:
    tensors: dict[str, Any]
    intercept: float
    familiar: Familiar
    chances: Floats
    """For each example, by the judge as it is without that example's fold."""
    with_half: Floats
    """The same, from half of the labels."""
    still_learning: bool
    """Whether the second half of the labels clearly helped."""


def _familiar(views: Sequence[Views]) -> tuple[Any, Familiar]:
    """The words that the judge knows, and the limits beyond which a text is of a new kind."""
    texts, lengths = [each.vocabulary for each in views], [len(each.texts[-1]) for each in views]
    counts = dict(Counter(word for words in texts for word in words).most_common(MOST_WORDS))
    known = np.array(sorted(word for word, count in counts.items() if count > 1), dtype=np.uint32)

    def least_known(some: list[set[int]]) -> float:
        """Each text is held against the others alone. The limit leaves room below nearly all of them."""
        shares = [sum(counts.get(word, 0) > 2 for word in words) / max(len(words), 1) for words in some or texts]
        return round(float(np.quantile(shares, 0.02)) / 2, 4)

    return known, Familiar(
        least_known=least_known([words for words in texts if len(words) >= FEW_WORDS]),
        least_known_of_few=least_known([words for words in texts if len(words) < FEW_WORDS]),
        usual_length=int(np.median(lengths)),
        longest=int(np.quantile(lengths, 0.98)),
    )


class _Learning:
    def __init__(self, examples: Examples) -> None:
        self.labels, self.groups = examples.labels, examples.groups
        self.folds = fit.folds_of(self.labels, self.groups, examples.originals)
        self.tables: dict[str, Any] = {}
        self.odds: dict[str, Floats] = {}

    def add(self, name: str, table: Any) -> None:
        self.tables[name], self.odds[name] = table, fit.held_out(repeat(table), self.labels, self.folds)

    def chances(self, **others: Floats) -> Floats:
        return fit.held_out_chances(self.odds | others, self.labels, self.folds)

    def gains_by(self, odds: Floats) -> bool:
        return fit.clearly_better(self.chances(**{INFERENCE: odds}), self.chances(), self.labels, self.groups)

    @property
    def has_little_left(self) -> bool:
        baseline = fit.losses(np.full(len(self.labels), self.labels.mean()), self.labels)
        return bool(fit.losses(self.chances(), self.labels).sum() < LITTLE_LEFT * baseline.sum())

    def with_half(self) -> Floats:
        used = np.random.default_rng(0).permutation(self.groups.max() + 1)[self.groups] % 2 == 0
        odds = {name: fit.held_out(repeat(table), self.labels, self.folds, used) for name, table in self.tables.items()}
        return self.chances(**odds)

    def fine_tune(self, encoders: Encoders) -> dict[str, Any]:
        """Returns the changes to the encoder, if they pay."""
        titles = (f"Fine-tuning {number} of {FOLDS}" for number in range(1, FOLDS + 1))
        tables = (
            encoders.tune(title, self.labels, fold.learnt)[0] for title, fold in zip(titles, self.folds, strict=True)
        )
        if not self.gains_by(odds := fit.held_out(tables, self.labels, self.folds)):
            return {}
        everything = np.ones_like(self.labels)
        self.tables[INFERENCE], changes = encoders.tune("Fine-tuning on all items", self.labels, everything)
        self.odds[INFERENCE] = odds
        return changes


def learn(examples: Examples, views: Sequence[Views], encoders: Encoders, *, fine_tune: bool) -> Learnt:
    learning, labels, fields, terms = _Learning(examples), examples.labels, len(examples.texts[0]), {}
    encoders.embed()
    for field in range(fields):
        name = f"{WORDS}.{field}"
        table, terms[name] = fit.term_table([each.words(field) for each in views], fit.MOST_TERMS // fields)
        learning.add(name, table)
        learning.add(f"{MEANING}.{field}", np.stack([each.meaning(field) for each in views]))
    learning.add(OVERLAP, np.stack([each.overlap() for each in views]))
    if not learning.has_little_left:
        table = encoders.infer("Reading with the larger encoder")
        if learning.gains_by(fit.held_out(repeat(table), labels, learning.folds)):
            learning.add(INFERENCE, table)
    with_half = learning.with_half()
    still_learning = fit.clearly_better(learning.chances(), with_half, labels, examples.groups)
    changes = learning.fine_tune(encoders) if fine_tune else {}

    # Regressions of regressions are linear, so each view needs just one vector of weights.
    weighing = fit.weigh_views(np.stack(list(learning.odds.values()), 1), labels)
    tensors: dict[str, Any] = {}
    factor = fit.tempering(fit.held_out_odds(learning.odds, labels, learning.folds), labels)
    intercept = factor * weighing.intercept
    for name, weight in zip(learning.odds, factor * weighing.weights, strict=True):
        if weight:
            line = fit.fit_view(learning.tables[name], labels)
            tensors[name], intercept = (weight * line.weights).astype(np.float32), intercept + weight * line.intercept
    tensors |= {name + TERMS: each for name, each in terms.items() if name in tensors}
    tensors |= {TUNED + name: each for name, each in changes.items() if INFERENCE in tensors}
    tensors[VOCABULARY], familiar = _familiar(views)
    tensors[ITEMS] = np.array(sorted(set(map(fingerprint, examples.texts))), dtype=np.uint64)
    tensors[GROUPS] = np.array(examples.group_prints, dtype=np.uint64)
    return Learnt(tensors, float(intercept), familiar, learning.chances(), with_half, still_learning)
