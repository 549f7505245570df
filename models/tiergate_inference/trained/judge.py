"""A trained judge at work, and the store of those that a worker has loaded."""

import math
import tempfile
import threading
from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray
from safetensors import numpy as safetensors

from tiergate_inference.trained.file import TERMS, VOCABULARY, JudgeFile
from tiergate_inference.trained.views import INFERENCE, MEANING, OVERLAP, WORDS, Encode, Views, of_windows, pooled
from tiergate_models.errors import Error
from tiergate_models.scoring.panel import REVIEW_BELOW
from tiergate_models.text.passages import passages

FEW_WORDS = 8
LONGER = 1.25
MOST_PARTS = 200
MOST_REREAD = 100_000
"""Characters of the other fields, which are read again with each part."""
UNSURE = 0.45
# A fine-tuned judge has a copy of the larger encoder to itself.
TUNED_BYTES = 400 << 20


def _places(hashes: NDArray[Any], wanted: Collection[int]) -> NDArray[np.intp]:
    return np.flatnonzero(np.isin(hashes, np.fromiter(wanted, np.uint32, len(wanted))))


def chance_from(odds: Any, items: int) -> Any:
    """So many labels cannot show that a judge errs less often than once in so many."""
    return np.clip(0.5 + 0.5 * np.tanh(odds / 2), 1 / (items + 2), 1 - 1 / (items + 2))


class Judge:
    def __init__(self, file: JudgeFile) -> None:
        self.manifest, self._tensors, self._views = file.manifest, file.tensors, file.views
        self.size = sum(each.nbytes for each in file.tensors.values()) + TUNED_BYTES * bool(file.tuned)
        # The file goes when nothing uses the judge any more, and the runtime then drops its copy of the encoder.
        self._tuned = tempfile.NamedTemporaryFile(prefix="tiergate-tuned-") if file.tuned else None  # noqa: SIM115
        if self._tuned:
            self._tuned.write(safetensors.save(file.tuned))
            self._tuned.flush()

    @property
    def tuned(self) -> str | None:
        """The path of its changes to the larger encoder."""
        return self._tuned.name if self._tuned else None

    def _term(self, name: str, views: Views, infer: Encode) -> float:
        (view, _, field), weights = name.partition("."), self._tensors[name]
        if view == WORDS:
            terms = views.words(int(field))
            return float(weights[_places(self._tensors[name + TERMS], terms)].sum()) * next(iter(terms.values()))
        if view == INFERENCE:
            numbers = pooled(of_windows(infer(views.to_infer)))
        else:
            numbers = views.meaning(int(field)) if view == MEANING else views.overlap()
        if numbers.shape != weights.shape:
            raise Error("this trained judge is damaged: its weights do not fit its encoder")
        return float(weights @ numbers)

    def _chance(self, views: Views, embed: Encode, infer: Encode) -> float:
        if any(name.startswith((MEANING, OVERLAP, INFERENCE)) for name in self._views):
            views.embed(embed(views.to_embed))
        odds = self.manifest.intercept + math.fsum(self._term(name, views, infer) for name in self._views)
        return float(chance_from(odds, self.manifest.training.items))

    def _refuse_a_new_kind(self, words: set[int]) -> None:
        known, familiar = len(_places(self._tensors[VOCABULARY], words)), self.manifest.familiar
        least = familiar.least_known_of_few if len(words) < FEW_WORDS else familiar.least_known
        if known < least * max(len(words), 1):
            raise Error(
                f'"{self.manifest.training.reads[-1]}" is unlike anything that this judge learnt from, as another'
                f" language would be: it knows {known} of its {len(words)} words"
            )

    def chance(self, texts: Sequence[str], embed: Encode, infer: Encode) -> float:
        """That the item passes. A fault could drown in a text longer than it has seen, so that is read in parts too."""
        self._refuse_a_new_kind((views := Views(texts)).vocabulary)
        chance, (*sources, text) = self._chance(views, embed, infer), texts
        if chance < 0.5 or len(text) <= LONGER * self.manifest.familiar.longest:
            return chance
        most_parts = min(MOST_PARTS, MOST_REREAD // (sum(map(len, sources)) + 1) + 1)
        parts = passages(text, max(self.manifest.familiar.usual_length, len(text) // most_parts))
        for part in dict.fromkeys(text[start:end] for start, end in parts):
            if self._chance(Views([*sources, part]), embed, infer) < 1 - REVIEW_BELOW:
                return UNSURE
        return chance


class LoadedJudges:
    """The judges that were used last, up to a number of megabytes."""

    def __init__(self, megabytes: int) -> None:
        self._judges: LRUCache[str, Judge] = LRUCache(megabytes << 20, getsizeof=lambda judge: judge.size)
        self._lock = threading.Lock()

    def get(self, digest: str, fetch: Callable[[], bytes]) -> Judge:
        with self._lock:
            if (judge := self._judges.get(digest)) is None:
                if (judge := Judge(JudgeFile.read(fetch()))).size > self._judges.maxsize:
                    raise Error(f"it needs {(judge.size >> 20) + 1} MB; raise TIERGATE_TRAINED_MEMORY on the worker")
                self._judges[digest] = judge
            return judge
