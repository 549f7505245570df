"""Masking: always in what tiergate says about an item, and on request in the item itself."""

import hmac
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any, TypeVar

from pydantic import BaseModel

from tiergate_privacy.scan import MASK, PERSONAL, Allowed, identity, named_texts, scan
from tiergate_privacy.spans import SECRET, Span, apart

Record = TypeVar("Record", bound=BaseModel)
Numbering = Callable[[str], int]

NEVER_SHOWN = (SECRET, "card", "iban", "ssn")
_EVERY_KIND = (SECRET, *PERSONAL)
SHORTEST = 6
# Of the values that begin alike, only so many are looked for again, or the time would be quadratic.
MOST_ALIKE = 50
# A quotation may be cut anywhere, so this many characters in a row of a known value are masked too.
PIECE = 10
_QUOTING = {
    "message",
    "error",
    "evidence",
    "critique",
    "reasoning",
    "recommendation",
    "sentence",
    "persuasion",
    "review",
}


def _replaced(text: str, spans: list[Span], by: Callable[[Span], str]) -> str:
    pieces, done = [], 0
    for span in spans:
        pieces += [text[done : span.start], by(span)]
        done = span.end
    return "".join([*pieces, text[done:]])


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    """A long whole number is text too, since it may be a card's."""
    if isinstance(value, dict):
        return {_each_text(key, change): _each_text(inner, change) for key, inner in value.items()}
    if isinstance(value, list):
        return [_each_text(inner, change) for inner in value]
    if isinstance(value, int) and value >= 10**11:
        return value if (text := change(str(value))) == str(value) else text
    return change(value) if isinstance(value, str) and len(value) >= SHORTEST else value


def masked(text: str) -> str:
    """With each secret, card, IBAN and social security number as its kind and a few of its characters."""
    spans = scan(text, NEVER_SHOWN, whatever_its_label=True)
    return _replaced(text, spans, lambda span: f"[{span.title} {span.glimpse(text)}]")


class Masker:
    """For what is said about one item. A value that only its place in the item shows to be secret is masked too."""

    def __init__(self, item: dict[str, Any]) -> None:
        self._item = item

    @cached_property
    def _pieces(self) -> dict[str, str]:
        """The title of the value that each piece comes from."""
        text = "\n\n".join(named_texts(self._item))
        found = {text[span.start : span.end]: span.title for span in scan(text, NEVER_SHOWN, whatever_its_label=True)}
        return {
            value[at : at + PIECE]: title
            for value, title in found.items()
            for at in range(max(len(value) - PIECE + 1, 1))
        }

    def _known(self, text: str) -> Iterator[Span]:
        sizes, last = sorted(set(map(len, self._pieces)), reverse=True), None
        for at in range(len(text) if sizes else 0):
            if size := next((size for size in sizes if text[at : at + size] in self._pieces), 0):
                if last and at > last.end:
                    yield last
                    last = None
                title = self._pieces[text[at : at + size]]
                last = last._replace(end=max(at + size, last.end)) if last else Span(at, at + size, SECRET, title)
        if last:
            yield last

    def text(self, text: str) -> str:
        return _replaced(text := masked(text), list(self._known(text)), lambda span: f"[{span.title}]")

    def _within(self, data: Any) -> Any:
        if isinstance(data, list):
            return list(map(self._within, data))
        if not isinstance(data, dict):
            return data
        return {
            key: _each_text(inner, self.text) if key in _QUOTING else self._within(inner) for key, inner in data.items()
        }

    def record(self, record: Record) -> Record:
        """The result or the vote, with every part that can quote the item masked."""
        data = record.model_dump()
        return record if (safe := self._within(data)) == data else record.model_validate(safe)


def in_turn() -> Numbering:
    numbers: dict[str, int] = {}
    return lambda value: numbers.setdefault(value, len(numbers) + 1)


def by_key(key: bytes) -> Numbering:
    """For the parts of one item that are masked apart. Without the key, a number says nothing of its value."""
    return lambda value: int.from_bytes(hmac.digest(key, value.encode(), "sha256")) % 10**7


def renumbered(value: Any) -> Any:
    """With its masks numbered from 1."""
    number = in_turn()
    return _each_text(value, lambda text: MASK.sub(lambda mask: f"[masked {mask[1]} {number(mask[0])}]", text))


class ItemMasker:
    """For an item's own text. The checks still find a mask, and a judge can still tell which values are the same."""

    def __init__(self, item: dict[str, Any], kept: Iterable[object] = (), number: Numbering | None = None) -> None:
        self._kept, self._number = Allowed(kept), number or in_turn()
        # A value that is found in one place may stand in another with nothing to show what it is.
        self._known: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for text in named_texts(item):
            for span in scan(text, _EVERY_KIND):
                value = text[span.start : span.end]
                for spelling in (value, re.sub("[ .-]", "", value) if value[-1].isdigit() else value):
                    self._known[spelling[:SHORTEST]][spelling] = span.kind

    def _repeats(self, text: str) -> Iterator[Span]:
        for at in range(len(text) if self._known else 0):
            for value, kind in islice(self._known.get(text[at : at + SHORTEST], {}).items(), MOST_ALIKE):
                if text.startswith(value, at) and not text[at + len(value) : at + len(value) + 1].isdigit():
                    yield Span(at, at + len(value), kind, kind)

    def text(self, text: str) -> str:
        def mask(span: Span) -> str:
            if (value := text[span.start : span.end]) in self._kept:
                return value
            return f"[masked {span.kind} {self._number(identity(value))}]"

        return _replaced(text, list(apart([*scan(text, _EVERY_KIND), *self._repeats(text)])), mask)

    def value(self, value: Any, name: str = "") -> Any:
        """`name` is its key, which may be all that shows it to be a password."""
        if isinstance(value, dict):
            return {self.text(key): self.value(inner, key) for key, inner in value.items()}
        if isinstance(value, list):
            return [self.value(inner, name) for inner in value]
        if type(value) not in (str, int):
            return value
        lead, text = f'{self.text(name)}: "', str(value)
        return value if (safe := self.text(f'{lead}{text}"').removeprefix(lead).removesuffix('"')) == text else safe
