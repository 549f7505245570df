"""Finding the structure in JSON text."""

import json
import re
from contextlib import suppress
from typing import Any

from tiergate_worker.checks._values import normal

# JSON cannot break a line inside a string, so a fence that begins a line is never a part of it.
_FENCE = re.compile(r"```[ \t]*(?:json\w?)?[ \t]*\r?\n(.*?)\n[ \t]*```|\A\s*```(?:json\w?)?(.*)```\s*\Z", re.I | re.S)


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is not JSON")


def parse(text: str) -> Any:
    """Raises ValueError or RecursionError."""
    return normal(json.loads(text, parse_constant=_no_constant))


def unfenced(value: Any) -> Any:
    """What a text has in its code fence. With two fences there is no telling which is the answer."""
    if isinstance(value, str) and len(re.findall(r"^[ \t]*```", value, re.M)) <= 2 and (found := _FENCE.search(value)):
        return found[1] or found[2] or ""
    return value


def structure(value: Any) -> Any:
    """The list or object that a text spells, and anything else as it is."""
    if isinstance(value, str) and value.lstrip()[:1] in ("[", "{"):
        with suppress(ValueError, RecursionError):
            return parse(value)
    return value
