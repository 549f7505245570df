"""The dates in a text, however they are written."""

import re
from collections.abc import Iterable
from datetime import date

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_MONTHS = {name[:size].lower(): n for n, name in enumerate(MONTHS, 1) for size in (3, 4, None)}
_MONTH, _DAY = rf"(?:{'|'.join(_MONTHS)})\.?", r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"\b(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{{4}}"
    rf"|(?:{_DAY}(?: of |\.? |-){_MONTH}|{_MONTH} (?:the )?{_DAY})(?:,? |-)\d{{4}})\b",
    re.I,
)


def date_of(text: str) -> date | None:
    """The date that the text is. 3/6/2009 is none, since either number could be the month."""
    if not _DATE.fullmatch(text := text.strip().removesuffix(".")):
        return None
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    if named := [_MONTHS[word] for word in re.findall("[a-z]+", text.lower()) if word in _MONTHS]:
        year, month, day = numbers[1], named[0], numbers[0]
    elif text[:4].isdigit():
        year, month, day = numbers
    elif len(numbers) == 3 and (max(numbers[:2]) > 12 or numbers[0] == numbers[1]):
        year, month, day = numbers[2], min(numbers[:2]), max(numbers[:2])
    else:
        return None
    try:
        return date(year, month, day)
    except ValueError:
        return None


def dates_in(text: str) -> set[date | None]:
    """None stands for a date that cannot be read for certain."""
    return {date_of(each) for each in _DATE.findall(text)}


def dated_like(text: str, others: Iterable[str]) -> str:
    """The text, with each date that the others have written as they write it."""
    theirs = {day: each for other in others for each in _DATE.findall(other) if (day := date_of(each))}
    return _DATE.sub(lambda found: theirs.get(date_of(found[0]) or date.min, found[0]), text)
