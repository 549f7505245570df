"""Finding the structure in JSON text."""

import json
import re
from contextlib import suppress
from typing import Any

from tiergate_evaluators.values.fields import normal

_FENCE = "```"
_LANGUAGE = re.compile(r"[ \t]*(?:[a-z][\w+-]*[ \t\r]*\n|json)", re.I)


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is not JSON")


def parse(text: str) -> Any:
    """Raises ValueError or RecursionError."""
    return normal(json.loads(text, parse_constant=_no_constant))


def unfenced(value: Any) -> Any:
    """What a text has between its first and last fence marks. With two fences, that is no JSON."""
    if not isinstance(value, str) or value.count(_FENCE) < 2 or structure(value) is not value:
        return value
    inside = value.partition(_FENCE)[2].rpartition(_FENCE)[0].strip("`")
    return inside[named.end() :] if (named := _LANGUAGE.match(inside)) else inside


def structure(value: Any) -> Any:
    """The list or object that a text spells, and anything else as it is."""
    if isinstance(value, str) and value.lstrip()[:1] in ("[", "{"):
        with suppress(ValueError, RecursionError):
            return parse(value)
    return value
