"""What the conventions share: lists that are flattened into numbered attributes, and content that is withheld."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from tiergate_models.errors import Error
from tiergate_models.item.replies.messages import parsed

Attributes = Mapping[str, Any]
Fields = dict[str, Any]
"""What one span adds to its trace's item."""

CALL, RETRIEVAL, RERANKING, TOOL, CHECK = "call", "retrieval", "reranking", "tool", "check"
REDACTED = "__REDACTED__"


class CutShort(Error):
    """A part of the span's content is missing, as after an SDK's limit on attributes."""


def numbered(attributes: Attributes, prefix: str, *, may_skip_0: bool = False) -> list[Fields]:
    """From `prefix.0.name` and so on, each entry's own attributes."""
    entries: defaultdict[int, Fields] = defaultdict(dict)
    for key, value in attributes.items():
        number, _, name = key.removeprefix(f"{prefix}.").partition(".")
        if key.startswith(f"{prefix}.") and number.isdecimal() and len(number) < 9:
            entries[int(number)][name] = value
    # The number 0 may be kept free for a system prompt.
    numbers = range(first := int(may_skip_0 and 0 not in entries), first + len(entries))
    if entries.keys() != set(numbers):
        raise CutShort
    return [entries[number] for number in numbers]


def listed_in(attributes: Attributes, key: str) -> list[Any] | None:
    """A list, which a span holds as JSON text unless its SDK has structured attributes."""
    if (value := parsed(attributes.get(key))) is not None and not isinstance(value, list):
        raise CutShort
    return value


def is_withheld(value: object) -> bool:
    if isinstance(value, dict | list):
        return any(map(is_withheld, value.values() if isinstance(value, dict) else value))
    return value == REDACTED


def tool_call(name: object, arguments: object, call_id: object) -> Fields:
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments or "{}"}}


def passages_of(texts: list[Any] | None) -> list[Any] | None:
    """None unless every one was captured, since an answer would be blamed for what the missing ones support."""
    return texts if texts is not None and None not in texts and not is_withheld(texts) else None
