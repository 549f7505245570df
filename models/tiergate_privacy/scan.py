"""Every sensitive stretch of a text, of the kinds that are wanted."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import Any

from tiergate_privacy.addresses import emails_in, ips_in
from tiergate_privacy.numbers import ibans_in, numbers_in
from tiergate_privacy.secrets import secrets_in
from tiergate_privacy.spans import SECRET, Span, apart, plain

PERSONAL = ("email", "phone", "card", "iban", "ssn", "ip")
_FINDERS = {SECRET: secrets_in, "email": emails_in, "iban": ibans_in, "ip": ips_in}
MASK = re.compile(r"\[masked ([a-z]{2,6}) [0-9]{1,7}\]")
# What is left of a phone number without its country's code or a leading 0.
_OWN_DIGITS = 9


def scan(text: str, kinds: Collection[str], *, whatever_its_label: bool = False) -> list[Span]:
    """In order, and without overlaps."""
    text = plain(text)
    numbers = list(numbers_in(text, kinds, whatever_its_label=whatever_its_label))
    # An IBAN's digits may pass for a card's, so they are looked for even where they are not wanted.
    found = (find(text) for kind, find in _FINDERS.items() if kind in kinds or (kind == "iban" and numbers))
    return [span for span in apart(chain(*found, numbers)) if span.kind in kinds]


def masks_in(text: str, kinds: Collection[str]) -> list[Span]:
    """Where such a value stood, before the item was masked."""
    return [Span(*mask.span(), mask[1], f"masked {mask[1]}") for mask in MASK.finditer(text) if mask[1] in kinds]


def named_texts(value: Any, name: str = "") -> Iterator[str]:
    """Every value in a structure, after its key, which may be all that shows what it is."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from named_texts(inner, key) if inner else [key]
    elif isinstance(value, list):
        yield from (text for inner in value for text in named_texts(inner, name))
    elif value is not None:
        yield f'{name}: "{value}"' if name else str(value)


def identity(value: str) -> str:
    """The same for the usual ways of writing one address or number."""
    value = plain(value).strip()
    if re.fullmatch(r"[0-9()+ ./-]+", value) and value.count(".") != 3:
        digits = re.sub("[^0-9]", "", value)
        return f"+{digits[-_OWN_DIGITS:]}" if _OWN_DIGITS < len(digits) < 13 or "+" in value else digits
    return value.lower() if "@" in value else value.replace(" ", "").upper()


class Allowed:
    """Values that may be shown. One that begins with @ allows a whole domain."""

    def __init__(self, values: Iterable[object]) -> None:
        self._known = {identity(str(value)) for value in values}

    def __contains__(self, value: str) -> bool:
        own = identity(value)
        return not self._known.isdisjoint([own, *re.findall("@.*", own)])
