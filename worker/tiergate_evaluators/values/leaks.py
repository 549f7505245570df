"""What `no_pii` and `no_secrets` share: where they look, and how they tell what they found without repeating it."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from tiergate_evaluators.values.diffs import added_lines, is_diff
from tiergate_evaluators.values.fields import MAX_OFFENDERS, also_said, read
from tiergate_models.item.change import DIFF_FIELDS
from tiergate_models.item.item import Item
from tiergate_models.verdict import CheckResult
from tiergate_privacy.scan import Allowed, identity, masks_in, named_texts, scan
from tiergate_privacy.spans import Span


class Searched(NamedTuple):
    text: str
    place: Callable[[int], str]
    """Where the character at this offset is, in words."""


def _in_text(name: str, text: str) -> Searched:
    def place(at: int) -> str:
        line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
        return f"{name}, line {line}, character {column}"

    return Searched(text, place)


def _in_diff(diff: str) -> Searched:
    lines = list(added_lines(diff))
    text = "\n".join(line.text for line in lines)
    return Searched(text, lambda at: "{0.path}, line {0.number}".format(lines[text.count("\n", 0, at)]))


def texts_of(item: Item, field: str) -> list[Searched]:
    """The field, and whatever else the assistant wrote in a chat; or a diff's added lines. Empty if it is missing."""
    if (value := read(item, field)) is None:
        return []
    if field in DIFF_FIELDS and isinstance(value, str) and is_diff(value):
        return [_in_diff(value)]
    own = (
        _in_text(field, value) if isinstance(value, str) else Searched("\n\n".join(named_texts(value)), lambda _: field)
    )
    others = [text for text in dict.fromkeys(also_said(item, field)) if text not in own.text]
    return [own, Searched("\n\n".join(others), lambda _: f"{field} or another turn of its chat")]


def spans_in(text: str, kinds: Collection[str]) -> list[Span]:
    return sorted([*scan(text, kinds), *masks_in(text, kinds)])


def _leaks(searched: Iterable[Searched], kinds: Collection[str], allowed: Allowed) -> Iterator[str]:
    seen = set()
    for text, place in searched:
        for span in spans_in(text, kinds):
            if (value := text[span.start : span.end]) not in allowed and identity(value) not in seen:
                seen.add(identity(value))
                glimpse = "" if value.startswith("[masked") else f" ({span.glimpse(text)})"
                yield f"{span.title}{glimpse} in {place(span.start)}"
                if len(seen) == MAX_OFFENDERS:
                    return


def result_of(searched: Iterable[Searched], kinds: Collection[str], allowed: Iterable[object]) -> CheckResult:
    if not (found := list(_leaks(searched, kinds, Allowed(allowed)))):
        return CheckResult(passed=True)
    more = f", and {'at least ' * (len(found) == MAX_OFFENDERS)}{len(found) - 1} more" if found[1:] else ""
    return CheckResult(passed=False, message=f"found: {found[0]}{more}", evidence={"offenders": list(found)})
