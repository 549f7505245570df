"""Does the text, or the list, hold these values?"""

from typing import Any, Literal

from tiergate_evaluators.values.fields import (
    MAX_OFFENDERS,
    also_said,
    as_text,
    brief,
    entries_of,
    folded,
    missing,
    normal,
    read,
)
from tiergate_evaluators.values.numbers import meant_as_number, readings
from tiergate_evaluators.values.search import has_number, has_phrase, has_text
from tiergate_models.errors import Error
from tiergate_models.item.item import FieldPath, Item
from tiergate_models.item.replies.conversation import as_plain_reply, texts_in
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult


@check
def contains(
    item: Item,
    *,
    value: Any,
    field: FieldPath = "output",
    mode: Literal["all", "any", "none"] = "all",
    ignore_case: bool = False,
    inside_entries: bool = False,
) -> CheckResult:
    """`value` may be a list. With `all`, the score is the share of it that was found."""
    if (actual := read(item, field)) is None:
        return missing(field)
    wanted = entries_of(as_plain_reply(value))
    if not wanted or "" in wanted:
        raise Error("there is nothing to look for")

    def spelled(each: object) -> str:
        text = as_text(normal(each))
        return folded(text) if ignore_case else text

    entries = actual if isinstance(actual, list) else [actual]
    whole = isinstance(actual, list) and not inside_entries
    listed = set(map(spelled, entries)) if whole else set()
    searched = [] if whole else texts_in(actual) if inside_entries else entries
    texts = set(map(spelled, [*searched, *(also_said(item, field) if mode == "none" else ())]))
    numbers = {number for entry in entries if not isinstance(entry, str) for number in readings(entry)}

    # A list may be one reply in steps or in chunks, so a forbidden phrase counts inside its entries and across them.
    pieces = list(texts_in(actual)) if whole and mode == "none" and field == "output" else []
    joined = [spelled(separator.join(pieces)) for separator in ("", "\n")]

    def stands_in(text: str, each: object) -> bool:
        if isinstance(each, bool):
            return has_phrase(text.lower(), spelled(each))
        if isinstance(each, int | float):
            return has_number(text, each)
        # A part of a number, such as a card's first digits, may be forbidden.
        return spelled(each) in text if mode == "none" else has_text(text, spelled(each))

    def held(each: object) -> bool:
        if spelled(each) in listed or numbers & meant_as_number(each):
            return True
        phrase = isinstance(each, str) and any(has_phrase(text, spelled(each)) for text in joined)
        return phrase or any(stands_in(text, each) for text in texts)

    offenders = [each for each in wanted if held(each) == (mode == "none")]
    passed = len(offenders) < len(wanted) if mode == "any" else not offenders
    return CheckResult(
        passed=passed,
        score=1 - len(offenders) / len(wanted) if mode == "all" else None,
        message=None if passed else f"{field} {'holds' if mode == 'none' else 'lacks'} {brief(offenders)}",
        evidence={
            "expected": f"none of {as_text(wanted)}" if mode == "none" else value,
            "offenders": [] if passed else offenders[:MAX_OFFENDERS],
        },
    )
