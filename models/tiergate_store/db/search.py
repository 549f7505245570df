"""Searching by a piece of text: in jobs' items, and in plain text such as names and notes."""

import json
import re

MATCHES = "(j.id = %(search)s OR j.item::text ~* %(pattern)s)"
"""The condition on a job `j`. `search_values` gives its parameters."""

_SPACE = r"(?: |\\[nrt])+"
_NOT_IN_A_KEY = r'(?![^"\\]*":)'


def _either_case(letter: str) -> str:
    """Items are stored with escapes for all but ASCII, so PostgreSQL cannot fold the case of such a letter."""
    spellings = sorted({re.escape(json.dumps(each)[1:-1]) for each in (letter, letter.lower(), letter.upper())})
    return re.escape(json.dumps(letter)[1:-1]) if letter.isascii() else f"(?:{'|'.join(spellings)})"


def plain_pattern(text: str) -> str:
    """For `~*` on a column of plain text. In the C locale, PostgreSQL folds the case of ASCII letters alone."""
    return "".join(re.escape(each) if each.isascii() else f"(?:{each}|{each.lower()}|{each.upper()})" for each in text)


def search_values(text: str) -> dict[str, object]:
    """The text may stand in any of the item's values, in any case, and across a line break."""
    words = ("".join(map(_either_case, word)) for word in text.split())
    return {"search": text.strip(), "pattern": _SPACE.join(words) + _NOT_IN_A_KEY}
