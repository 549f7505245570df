"""JSON to and from the outside, such that whatever is accepted can be stored and given back."""

import json
import math
import re
from itertools import islice

from pydantic_core import to_jsonable_python

from tiergate_models.api.limits import MAX_CONTAINERS, MAX_KEYS
from tiergate_models.problems import Invalid, Location, Problem

MAX_DEPTH = 100
_SURROGATE = re.compile("[\ud800-\udfff]")
_TEXT_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|([\[{])', re.DOTALL)
_PLAIN = {int, bool, type(None)}
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"


def storable(value: object, at: Location = ()) -> object:
    """The value with NaN and infinities as null, which is how data frames write a missing number."""
    if isinstance(value, str):
        if found := _SURROGATE.search(value):
            raise Invalid([Problem(at, f"holds half a surrogate pair (U+{ord(found[0]):04X}), which is not text")])
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if len(at) > MAX_DEPTH:
        raise Invalid([Problem(at[:3], _TOO_DEEP)])
    if isinstance(value, dict):
        if len(value) > MAX_KEYS:
            raise Invalid([Problem(at, f"has {len(value):,} keys, and an object may have {MAX_KEYS:,}")])
        storable("".join(map(str, value)), at)
        return {key: each if type(each) in _PLAIN else storable(each, (*at, key)) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [each if type(each) in _PLAIN else storable(each, (*at, index)) for index, each in enumerate(value)]
    return value


def no_deeper_than(levels: int, value: object) -> object:
    """The value, with whatever is nested more deeply as JSON text."""
    if not isinstance(value, dict | list):
        return value
    if not levels:
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, dict):
        return {key: no_deeper_than(levels - 1, inner) for key, inner in value.items()}
    return [no_deeper_than(levels - 1, inner) for inner in value]


def _as_json(value: object) -> object:
    """A vendor's library may hold a signature as bytes, which need not be text."""
    return value.decode(errors="replace") if isinstance(value, bytes) else to_jsonable_python(value)


def as_sent(value: object) -> bytes:
    """Compact JSON in UTF-8, since escapes would treble most non-Latin text. Only lone surrogates are escaped."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_as_json)
    return text.encode(errors="backslashreplace")


def refuse_crowded(text: bytes) -> None:
    """Refuse JSON with too many lists and objects before parsing it: parsed, each takes twenty times the room."""
    if text.count(b"[") + text.count(b"{") > MAX_CONTAINERS:
        opened = (found for found in _TEXT_OR_BRACKET.finditer(text) if found[1])
        if any(islice(opened, MAX_CONTAINERS, None)):
            raise Invalid([Problem((), f"holds more than {MAX_CONTAINERS:,} lists and objects")])


def parse_json(text: str | bytes) -> object:
    """Raises ValueError for text that is not JSON, and Invalid for JSON that cannot be stored."""
    try:
        return storable(json.loads(text))
    except RecursionError:
        raise Invalid([Problem((), _TOO_DEEP)]) from None
