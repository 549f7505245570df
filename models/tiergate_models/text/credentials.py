"""Keeping credentials out of what a caller gets back."""

import json
import re
from collections.abc import Iterable
from urllib.parse import quote

HIDDEN = "[hidden]"
CREDENTIAL = re.compile(r"api.?key|authorization|password|secret|(?<![a-z])token$", re.IGNORECASE)
"""In a name."""
SHORTEST_SECRET = 8
"""A shorter value could be an ordinary word."""


def without(secrets: Iterable[str], text: str) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        for spelling in (secret, json.dumps(secret)[1:-1], secret.replace("/", "\\/"), quote(secret, safe="")):
            text = text.replace(spelling, HIDDEN)
    return text
