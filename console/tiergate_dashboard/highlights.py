"""What is marked in a text: the sentences that its judges found fault with, or what was searched for."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tiergate_models.verdict import Finding
from tiergate_privacy.masking import masked


class Stretch(NamedTuple):
    text: str
    finding: Finding | None = None


def stretches(text: str, findings: Iterable[Finding]) -> list[Stretch]:
    """The whole text, in order. A finding whose sentence is not at its place is about another field."""
    found, done = [], 0
    for finding in sorted(findings, key=lambda each: each.start or 0):
        start, end = finding.start or 0, finding.end or 0
        if done <= start < end and finding.sentence in (text[start:end], masked(text[start:end])):
            found += [Stretch(text[done:start]), Stretch(text[start:end], finding)]
            done = end
    return [*found, Stretch(text[done:])]


def cut_at(whole: Iterable[Stretch], length: int) -> tuple[list[Stretch], list[Stretch]]:
    """The first `length` characters, and the rest."""
    first, rest = [], []
    for text, finding in whole:
        first += [Stretch(text[:length], finding)] if text[:length] else []
        rest += [Stretch(text[length:], finding)] if text[length:] else []
        length = max(length - len(text), 0)
    return first, rest


def around_matches(text: str, field: str, query: Mapping[str, str]) -> list[str]:
    """The text in pieces, of which every second one is a match of the page's search."""
    words = query.get("q", "").split() if query.get("within") in (None, "", field) else []
    pattern = r"\s+".join(map(re.escape, words))
    return re.split(f"({pattern})", text, flags=re.IGNORECASE) if words else [text]
