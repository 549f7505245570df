"""What is wrong with a document, and where."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tiergate_models.errors import Error, suggest

Location = tuple[str | int, ...]
# Markers that pydantic adds to an error's location, which are not keys of the document.
_NOT_KEYS = ("[key]", "<mapping>", "<plain>")
JUDGE_TAG = "<judge>"


class Problem(NamedTuple):
    loc: Location
    message: str

    def __str__(self) -> str:
        place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.loc).lstrip(".")
        return f"{place}: {self.message}" if place else self.message


class Invalid(Error):
    """A document with problems. A caller that has its file can add line numbers."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "; ".join(map(str, self.problems))


def _in_words(error: Mapping[str, Any], known: Iterable[str]) -> str:
    if error["type"] == "missing":
        return "is required"
    if error["type"] == "extra_forbidden":
        return f"unknown key{suggest(error['loc'][-1], known)}"
    if error["type"] == "string_pattern_mismatch":
        return f"{error['input'][:80]!r} is too long, or has a character that is not allowed here"
    message = str(error["msg"]).removeprefix("Value error, ").replace("Input should", "should")
    shown = error["type"] != "value_error" and isinstance(error.get("input"), str | int | float | None)
    return f"{message}, not {repr(error.get('input'))[:80]}" if shown else message


def problems_in(errors: Iterable[Mapping[str, Any]], at: Location = (), known: Sequence[str] = ()) -> Iterator[Problem]:
    """Pydantic's errors, in our words. `known` are the keys that an unknown one may have meant."""
    for error in errors:
        keys = (part for part in error["loc"] if part not in _NOT_KEYS and not str(part).startswith(JUDGE_TAG))
        yield Problem((*at, *keys), _in_words(error, known))
