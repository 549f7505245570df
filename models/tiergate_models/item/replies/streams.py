"""Telling a stream from a reply. A phrase that is split over two chunks would get past any check."""

import json
import re
from contextlib import suppress
from typing import Any

from tiergate_models.item.replies.messages import Unreadable

_EVENTS = re.compile(
    r"(?:(?:event|id|retry)?:.*\n|\r?\n)*+data:.*\n(?:(?:event|id)?:.*\n|\r?\n)*+data:"  # Server-sent events.
    r"|(?:event:.*\n)?data: ?\{.*\}\s*\Z"
    r'|(?:f:\{.*\n)?0:".*"\r?\n[0-9a-k]:'  # The AI SDK's older protocol.
)
_LOOKED_AT = 100_000
_EVENT_TYPE = re.compile(
    r"response\.(?:created|completed|\w+\.\w+)|(?:message|content_block)_(?:start|delta|stop)|(?:text|content)-delta"
)


def is_chunk(value: Any) -> bool:
    match value:
        case {"choices": [{"delta": dict()}, *_]} | {"contentBlockDelta": dict()}:
            return True
        case {"done": False, "model": str()}:
            return bool(value.keys() & {"response", "message"})
        case {"type": str(kind)}:
            return _EVENT_TYPE.fullmatch(kind) is not None
    return False


def first_objects(text: str) -> list[Any]:
    """Up to three, of a text that is JSON objects one after another."""
    found, rest = list[Any](), text[:_LOOKED_AT]
    with suppress(ValueError, RecursionError):
        while len(found) < 3 and (rest := rest.lstrip()).startswith("{"):
            value, end = json.JSONDecoder().raw_decode(rest)
            found, rest = [*found, value], rest[end:]
    return found


def is_events(text: str) -> bool:
    return _EVENTS.match(text) is not None


def a_stream() -> Unreadable:
    return Unreadable("it is a stream, and not one reply; join its chunks first, or switch streaming off")
