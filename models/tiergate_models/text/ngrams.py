"""A logistic regression over a text's words, their parts and their pairs. It needs no model runtime."""

import json
import math
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import regex

_UNSEEN = regex.compile(r"[\p{Cf}\u0300-\u036f*`]+")
# Scripts without spaces are read a character at a time.
_TOKEN = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]|[\p{L}\p{M}]{1,30}(?:'\p{L}{1,2})?|\d+|[^\s\w]")
PART = 4


def plain(text: str) -> str:
    """Without case, accents, emphasis and invisible characters."""
    bare = _UNSEEN.sub("", unicodedata.normalize("NFKD", text)).casefold().replace("\u2019", "'")
    return unicodedata.normalize("NFC", bare)


def tokens(text: str) -> list[str]:
    """Of a text that is `plain`. Long numbers are all alike."""
    return ["00" if len(token) > 3 and token.isdigit() else token for token in _TOKEN.findall(text)]


def _of_a_word(word: str) -> Iterator[str]:
    yield word
    marked = f"_{word}_"
    yield from (f"#{marked[at : at + PART]}" for at in range(len(marked) - PART + 1) if len(word) > PART)


def _pairs(words: Sequence[str]) -> Iterator[str]:
    return map(" ".join, pairwise(["^", *words, "$"]))


def features(words: Sequence[str]) -> dict[str, float]:
    """For fitting. `Regression.odds` gives their weighted sum without building them."""
    found: dict[str, float] = {}
    for name in (*(name for word in set(words) for name in _of_a_word(word)), *set(_pairs(words))):
        found[name] = found.get(name, 0) + 1 / math.sqrt(len(words) + 1)
    return found


class Regression:
    def __init__(self, intercept: float, weights: dict[str, float]) -> None:
        self._intercept, self._weights = intercept, weights
        self._word = lru_cache(maxsize=50_000)(lambda word: sum(weights.get(name, 0) for name in _of_a_word(word)))

    @classmethod
    def stored_in(cls, path: Path) -> "Regression":
        return cls(**json.loads(path.read_bytes()))

    def odds(self, words: Sequence[str]) -> float:
        """The log-odds."""
        summed = math.fsum(map(self._word, set(words))) + math.fsum(
            self._weights.get(each, 0) for each in set(_pairs(words))
        )
        return self._intercept + summed / math.sqrt(len(words) + 1)
