"""A sensitive stretch of a text, and how it may be shown."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

SECRET = "secret"
_NOT_ASCII = re.compile("[^\x00-\x7f]")
# Each ends in a letter or a digit, which would seem to begin the word after it.
_ESCAPE = re.compile(r"(?:\x1b|\\u001b|\\x1b|\\033)\[[0-9;]{0,12}m|\\[nrt]|%(?:2[027CF]|3[AD])")
_BEFORE = 48


class Span(NamedTuple):
    start: int
    end: int
    kind: str
    title: str
    """What it is, in words."""

    def glimpse(self, text: str) -> str:
        """A few of its characters, by which its owner can know it. A short one shows fewer."""
        value = text[self.start : self.end]
        if self.kind in (SECRET, "email", "ip"):
            return f"{value[: min(len(value) // 5, 4)]}…"
        digits = "".join(filter(str.isalnum, value))
        return f"…{digits[len(digits) - min(len(digits) // 4, 4) :]}"


@cache
def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Zs", "Cf", "Pd") or character == "\u2212":
        return " " if category in ("Zs", "Cf") else "-"
    if category == "Nd":
        return str(unicodedata.digit(character))
    usual = unicodedata.normalize("NFKC", character)
    return usual if len(usual) == 1 and usual.isascii() else character


def plain(text: str) -> str:
    """With escapes, typographic spaces and dashes, and other scripts' digits, as ASCII. Nothing changes its place."""
    text = _ESCAPE.sub(lambda found: " " * len(found[0]), text)
    return text if text.isascii() else _NOT_ASCII.sub(lambda found: _plain_character(found[0]), text)


def words_before(text: str, start: int) -> str:
    """What leads up to a place, and may say what stands there."""
    return text[max(start - _BEFORE, 0) : start].lower()


def apart(spans: Iterable[Span]) -> Iterator[Span]:
    """In order. Of two that overlap, the earlier and longer one stays."""
    done = 0
    for span in sorted(spans, key=lambda each: (each.start, -each.end)):
        if span.start >= done:
            yield span
            done = span.end
