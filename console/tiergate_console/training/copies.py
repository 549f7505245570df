"""Finding items that are copies of one another but for a name or a number. A judge could learn those by heart."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import csr_array, hstack
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from tiergate_console.calibration.bounds import Groups
from tiergate_models.text import ngrams

LEAST_LIKENESS = 0.75
# What more of the items share, such as a signature, tells none of them from another.
MOST_SHARED = 0.3
ROWS_AT_ONCE = 500


def _pairs_of_words(text: str) -> list[tuple[str, str]]:
    return list(pairwise(["^", *ngrams.tokens(re.sub(r"\d+", "0", ngrams.plain(text))), "$"]))


def _directions(texts: Sequence[str]) -> Any:
    counts = csr_array(CountVectorizer(analyzer=_pairs_of_words, binary=True, dtype=np.float32).fit_transform(texts))
    telling = counts[:, counts.sum(0) <= MOST_SHARED * len(texts)]
    nothing_else = csr_array((telling.sum(1) == 0).astype(np.float32)[:, None])
    return normalize(hstack([telling, nothing_else], format="csr"))


def originals(texts: Sequence[Sequence[str]]) -> Groups:
    """For each item, the position of the first that is nearly the same in every field. That may be its own."""
    fields, found = [_directions(field) for field in zip(*texts, strict=True)], np.arange(len(texts))
    for start in range(0, len(texts), ROWS_AT_ONCE):
        end = start + ROWS_AT_ONCE
        alike = np.all([(each[start:end] @ each[:end].T).toarray() >= LEAST_LIKENESS for each in fields], 0)
        for at, row in enumerate(alike, start):
            # Only an original has copies, so that a chain of small changes cannot join everything.
            found[at] = next(other for other in np.flatnonzero(row) if found[other] == other)
    return found
