"""Dates and times in one spelling, so that a record's and a reply's can be compared; and simple arithmetic."""

import re
from collections.abc import Collection
from datetime import date
from itertools import combinations

from tiergate_models.text.dates import MONTHS

_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()  # noqa: SIM905
_ISO_DATE = re.compile(
    r"(?<![\w/-])(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d:\d\d)(?::\d\d(?:\.\d{1,9})?)?(Z|[+-]\d\d:?\d\d)?)?(?![\w/]|-\d)"
)
_ISO_MONTH = re.compile(r"^(20\d\d)-(0[1-9]|1[0-2])$")
_TWELVE_HOURS = re.compile(
    r"(?<![\d:.])(\d\d?)(?:[:.]([0-5]\d))?\s?([ap])(?:m\b|\.m\b\.?(?! (?-i:[A-Z])|$)|\.m\b)", re.I
)
_CLOCK = re.compile(r"(?<![\d:.+])([01]?\d|2[0-4]):([0-5]\d|0)(?::00)?(?![\d:]|\.\d| [ap]m\b)")
_RANGE = re.compile(r"(?<=\d [ap]m) ?[-\N{EN DASH}] ?(?=\d)")
MOST_OPERANDS = 16


def _date(found: re.Match[str], weekday: bool) -> str:
    try:
        day = date(*map(int, found.groups()[:3]))
    except ValueError:
        return found[0]
    zone = {None: "", "Z": " UTC"}.get(found[5], f" UTC{found[5]}")
    time = f" at {_twelve_hours(*found[4].split(':'))}{zone}" if found[4] else ""
    return f"{f'{_DAYS[day.weekday()]}, ' * weekday}{MONTHS[day.month - 1]} {day.day}, {day.year}{time}"


def _twelve_hours(hour: str, minute: str) -> str:
    return f"{int(hour) % 12 or 12}:{minute:0>2} {'pm' if 12 <= int(hour) < 24 else 'am'}"


def spelled_out(text: str, *, weekdays: bool = False) -> str:
    """With dates as in "March 4, 2025", and times as in "2:30 pm". A time such as 7:30 may be either, and stays."""
    if ":" not in text and "-" not in text and not _TWELVE_HOURS.search(text):
        return text
    text = _ISO_DATE.sub(lambda found: _date(found, weekdays), text)
    text = _ISO_MONTH.sub(lambda found: f"{MONTHS[int(found[2]) - 1]} {found[1]}", text)
    text = _TWELVE_HOURS.sub(lambda found: f"{int(found[1])}:{found[2] or '00'} {found[3].lower()}m", text)
    if any(int(hour) > 12 or hour[0] == "0" or minute == "0" for hour, minute in _CLOCK.findall(text)):
        text = _CLOCK.sub(lambda found: _twelve_hours(found[1], found[2]), text)
    return _RANGE.sub(" to ", text)


def results_of(operands: Collection[float]) -> set[float]:
    """What one step of arithmetic on two of the numbers gives, or a sum of three, to two decimal places."""
    found = {sum(three) for three in combinations(operands, 3)}
    for low, high in combinations(sorted(operands), 2):
        product = low * high
        found |= {low + high, high - low, product, high / (low or 1), 100 * low / (high or 1), product / 100}
        found |= {whole + sign * product / 100 for whole in (low, high) for sign in (-1, 1)}
    return {round(each, 2) for each in found}
