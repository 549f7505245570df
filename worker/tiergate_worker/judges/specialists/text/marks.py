"""The small marks that change a meaning, and that an encoder overlooks: -5 and 5, $20 and £20, Henry VII and VIII."""

import re
from collections import defaultdict
from collections.abc import Hashable
from urllib.parse import unquote

_NUMBER = r"\d[\d,]*(?:\.\d+)?"
# In each, `of` is what the `mark` belongs to.
_MARKED = [
    re.compile(rf"(?<![\w.,%)-])(?P<mark>-?)(?P<of>{_NUMBER})"),
    re.compile(rf"(?P<mark>[$£€¥₹]) ?(?P<of>{_NUMBER})"),
    re.compile(r"\b(?P<of>[A-Z][a-z]+) (?P<mark>[IVX]{2,5}|[VX]|I(?! [a-z]))\b(?!')"),
    re.compile(r"\b(?P<of>[A-Z]{1,2})(?P<mark>\+\+|[#+-])(?!\w)"),
    re.compile(r"(?<![A-Za-z])(?P<of>[kKMGT])(?P<mark>[bB])(?:ps)?\b"),
]
_IN_ORDER = re.compile(r"(?<![\d/])(?:\d{1,4}/\d{1,4}(?![\d/])|\d{4}-\d\d-\d\d)")
_ADDRESS = re.compile(r"(?:https?://|\bwww\.)[^\s<>\"'()\[\]]+")


def _marks(text: str) -> dict[Hashable, set[str]]:
    text = re.sub(r"\N{MINUS SIGN}|\b(?:minus|negative) (?=\d)", "-", text)
    found = defaultdict[Hashable, set[str]](set)
    for kind, pattern in enumerate(_MARKED):
        for each in pattern.finditer(text):
            found[kind, each["of"].replace(",", "")].add(each["mark"])
    for written in _IN_ORDER.findall(text):
        found[frozenset(re.split("[/-]", written))].add(written)
    return found


def marked_otherwise(one: str, other: str) -> bool:
    """Whether the two texts have the same number or name, but never with the same mark."""
    theirs = _marks(other)
    return any(of in theirs and not marks & theirs[of] for of, marks in _marks(one).items())


def addresses(text: str) -> set[str]:
    found = (re.sub(r"^(?:https?://)?(?:www\.)?", "", each).partition("#")[0] for each in _ADDRESS.findall(text))
    return {unquote(each).rstrip("./,;:!?*`\\") for each in found}
