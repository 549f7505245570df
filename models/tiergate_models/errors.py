"""The root of tiergate's exceptions, and how any exception is put into words."""

import difflib
from collections.abc import Iterable
from itertools import islice

MOST_COMPARED, MOST_LISTED, LONGEST_NAME = 1000, 50, 200


class Error(Exception):
    """Every exception that tiergate raises on purpose derives from this one."""


class Unavailable(Error):
    """A part of the service cannot be reached. Nothing is wrong with what was asked of it."""


def describe(error: BaseException) -> str:
    """One line for a verdict. Our own errors are already written for people."""
    text = str(error) if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    return text[:2000].encode(errors="replace").decode()


def suggest(word: object, choices: Iterable[str]) -> str:
    """The tail of an error message: the likeliest intended name, or else all of them."""
    names = sorted(name for name in islice(choices, MOST_COMPARED) if len(name) <= LONGEST_NAME)
    if close := difflib.get_close_matches(str(word)[:LONGEST_NAME], names, n=1):
        return f'; did you mean "{close[0]}"?'
    return f"; choose from {', '.join(names[:MOST_LISTED])}{', …' * (len(names) > MOST_LISTED)}" if names else ""
