"""Looking for a value in text, without finding 45 in 145."""

import re

from tiergate_models.text.numerals import exact

_NUMERAL = re.compile(
    r"(?:(?<![\w)])[-\N{MINUS SIGN}])?(?:(?:\d{1,3}(?:[ \xa0\u202f]\d{3}(?!\d))+|\d+)(?:[.,]\d+)*|(?<![\w.])\.\d+)"
)
_INTEGER = re.compile(r"-?(?:0|[1-9]\d*)")


def _numerals(text: str) -> list[str]:
    """A list such as 1,2,45 is taken apart."""
    return [
        each
        for found in set(_NUMERAL.findall(text))
        for each in ([found] if exact(found) is not None else found.split(","))
    ]


def has_number(text: str, number: float) -> bool:
    return any(exact(each) == exact(number) for each in _numerals(text))


def has_text(text: str, sought: str) -> bool:
    """Digits at either end of what is sought must not be part of a longer number."""
    if sought not in text and not _INTEGER.fullmatch(sought):
        return False
    if _NUMERAL.fullmatch(sought) and exact(sought) is not None:
        # 4.5 is in 4.50, and 12500 in 12,500. But 1.10 and 007 may be a version and a code.
        alike = (each for each in _numerals(text) if exact(each) == exact(sought))
        return any(_INTEGER.fullmatch(sought) or each.startswith(sought) for each in alike)
    before = r"(?<!\d)(?<!\d[.,])(?<!^-)(?<![\s(]-)" * sought[0].isdigit()
    after = r"(?!\d|,\d{3}|[.,]0*[1-9])" * sought[-1].isdigit()
    return re.search(before + re.escape(sought) + after, text) is not None


def has_phrase(text: str, sought: str) -> bool:
    """As whole words."""
    return re.search(rf"(?<!\w){re.escape(sought)}(?!\w)", text) is not None
