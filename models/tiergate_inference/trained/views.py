"""The views of an item: each turns its texts into numbers, and gets a regression of its own.

Stored judges were fitted to exactly these numbers. To change them, raise the file's `format` and keep these too.
"""

import math
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tiergate_inference.server import WHOLE, Pair
from tiergate_models.text import ngrams
from tiergate_models.text.passages import passages

Vector = NDArray[np.float32]
Encode = Callable[[Sequence[Pair]], list[list[list[float]]]]
"""For each pair, a vector for each of its windows."""

WORDS, MEANING, OVERLAP, INFERENCE = "words", "meaning", "overlap", "inference"
OPENING_WORDS = 16
# A stretch of the judged text and its sources fit the larger encoder together.
STRETCH_CHARACTERS, SOURCE_CHARACTERS = 600, 1200
_WORD = re.compile(r"\w+")


def hashed(term: str) -> int:
    """A judge keeps these in place of its items' words."""
    return zlib.crc32(term.encode())


def _shares(source: list[str], judged: list[str]) -> list[float]:
    theirs, own, pairs = set(source), set(judged), set(pairwise(judged))
    return [
        len(theirs & own) / max(len(theirs), 1),
        len(theirs & own) / max(len(own), 1),
        len(pairs & set(pairwise(source))) / max(len(pairs), 1),
        math.log1p(len(own - theirs)),
        math.log1p(sum(word.isdigit() for word in own - theirs)),
    ]


def pooled(vectors: Vector) -> Vector:
    """Replies show their kind as they open, and one passage may decide a long one."""
    return np.concatenate([vectors[0], vectors.mean(0), vectors.max(0), vectors.min(0)])


def of_windows(encoded: Sequence[Sequence[Sequence[float]]]) -> Vector:
    return np.array([np.mean(windows, 0) for windows in encoded], dtype=np.float32)


class Views:
    """Of one item. `embed` is given its `to_embed` before any view but `words` is asked for."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts
        self._passages = [[text[start:end] for start, end in passages(text)] for text in texts]
        self._vectors: list[Vector] = []

    @property
    def to_embed(self) -> list[Pair]:
        return [Pair(passage, None, WHOLE) for field in self._passages for passage in field]

    def embed(self, encoded: Sequence[Sequence[Sequence[float]]]) -> None:
        self._vectors = np.split(of_windows(encoded), np.cumsum([len(field) for field in self._passages])[:-1])

    @cached_property
    def _tokens(self) -> list[list[str]]:
        return [ngrams.tokens(ngrams.plain(text)) for text in self.texts]

    @property
    def vocabulary(self) -> set[int]:
        """The words of the judged text."""
        return {hashed(token) for token in self._tokens[-1] if token.isalpha()}

    def words(self, field: int) -> dict[int, float]:
        tokens = self._tokens[field]
        terms = {*ngrams.features(tokens), *(f"<{term}" for term in ngrams.features(tokens[:OPENING_WORDS]))}
        return dict.fromkeys(map(hashed, terms), 1 / math.sqrt(len(terms)))

    def meaning(self, field: int) -> Vector:
        return pooled(self._vectors[field])

    def overlap(self) -> Vector:
        """Each text's length, and how near the judged one is to each of the others."""
        words = [_WORD.findall(ngrams.plain(text)) for text in self.texts]
        numbers = [math.log1p(len(text)) for text in self.texts]
        for source, vectors in zip(words[:-1], self._vectors, strict=False):
            best = np.array([(vectors @ own).max() for own in self._vectors[-1]])
            numbers += [*_shares(source, words[-1]), best.max(), best.min(), best.mean()]
        return np.array(numbers, dtype=np.float32)

    def _stretches(self) -> Iterator[slice]:
        start = size = 0
        for at, passage in enumerate(self._passages[-1]):
            if (size := size + len(passage)) > STRETCH_CHARACTERS and at > start:
                yield slice(start, at)
                start, size = at, len(passage)
        yield slice(start, None)

    def _nearest(self, field: int, stretch: slice, room: int) -> str:
        """As much of a source as there is room for, so that a long one costs no more than a short one."""
        order = np.argsort(-(self._vectors[field] @ self._vectors[-1][stretch].T).max(1), kind="stable")
        sizes = np.cumsum([len(self._passages[field][at]) for at in order])
        return " ".join(self._passages[field][at] for at in sorted(order[: max((sizes <= room).sum(), 1)]))

    @property
    def to_infer(self) -> list[Pair]:
        """Each stretch of the judged text, after the parts of the other fields that bear on it."""
        pairs, sources = [], sorted(range(len(self.texts) - 1), key=lambda field: len(self.texts[field]))
        for stretch in self._stretches():
            parts: dict[int, str] = {}
            for field in sources:  # The shortest first, so that the others get the room that it leaves.
                room = (SOURCE_CHARACTERS - sum(map(len, parts.values()))) // (len(sources) - len(parts))
                parts[field] = self._nearest(field, stretch, room)
            own = " ".join(self._passages[-1][stretch])
            pairs.append(Pair("\n".join(parts[field] for field in sorted(parts)), own) if parts else Pair(own, None))
        return pairs
