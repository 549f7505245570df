"""Text from outside, made fit to be printed."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: object) -> str:
    """Without the characters that a terminal would obey."""
    return _CONTROL.sub("\ufffd", str(text))
