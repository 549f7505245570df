"""Cutting a text into passages. Trained judges were fitted to these cuts, so they must not change."""

import re
from collections.abc import Iterator

PASSAGE_CHARACTERS = 200
# A sentence ends at a line's end or a stop. One that has neither is cut between words.
_SENTENCE = re.compile(
    r"\S(?:[^\n]{0,600}?(?:[.!?](?=\s)|[\u3002\uff01\uff1f]|(?=\n)|\Z)|[^\n]{0,600}(?=\s)|[^\n]{600})"
)


def passages(text: str, characters: int = PASSAGE_CHARACTERS) -> Iterator[tuple[int, int]]:
    """A sentence or a few. In a longer stretch, polite text would drown one insult."""
    start = end = 0
    for sentence in _SENTENCE.finditer(text):
        if end and sentence.end() - start > characters:
            yield start, end
            end = 0
        start, end = start if end else sentence.start(), sentence.end()
    if end:
        yield start, end
