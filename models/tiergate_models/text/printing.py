"""Text from outside, made fit to be printed."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: object) -> str:
    """The text with its control characters replaced, so that a terminal cannot act on them."""
    return _CONTROL.sub("\ufffd", str(text))
