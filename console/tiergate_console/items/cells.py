"""Giving a table's cell its type. It is text unless the suite reads it as a number or a structure."""

import ast
import io
import json
import re
import tokenize
from contextlib import suppress
from datetime import date, datetime, time
from itertools import pairwise

from tiergate_console.items.number_formats import Shown
from tiergate_models.answers.final import number_given
from tiergate_models.item.item import Reads
from tiergate_models.item.replies.messages import Unreadable
from tiergate_models.item.replies.reader import entries_in
from tiergate_models.text.json_text import parse_json, storable
from tiergate_models.text.numerals import currency_in, exact, number_in

# How data frames and spreadsheets write an absent value. Numbers and labels accept more spellings than text does.
_ABSENT = {"nan", "#n/a", "<na>"}
_ABSENT_NUMBER = _ABSENT | {"n/a", "na", "null", "none", "-", "–", "—"}  # noqa: RUF001
_LABELS = dict.fromkeys(["1", "pass", "passed", "yes", "y", "true"], 1) | dict.fromkeys(
    ["0", "fail", "failed", "no", "n", "false"], 0
)
# A model or a data set wrote these fields, so 12,500 in them does not follow the spreadsheet's locale.
_ANSWERS = ("output", "reference")


def _label_spelling(value: object) -> str | None:
    spelling = re.sub(r"[.,]0+$", "", str(value).strip().lower())
    return None if value is None or not spelling or spelling in _ABSENT_NUMBER else spelling


def is_label(value: object) -> bool | None:
    """Whether the value spells a pass or a fail. None if it is blank."""
    return None if (spelling := _label_spelling(value)) is None else spelling in _LABELS


def label(value: object) -> int | None:
    if is_label(value) is False:
        raise ValueError(
            f"{str(value)[:60]!r} is not a label; write 1 or 0, pass or fail, yes or no, true or false, or nothing."
            " If the column holds classes, pass --map class_label=label"
        )
    return _LABELS.get(_label_spelling(value) or "")


def _number(text: str, answer: bool, dots_group_digits: bool) -> float | str:
    marks = ",." if dots_group_digits else "" if answer else ","
    if (found := re.fullmatch(r"\D*[1-9]\d{0,2}(\D)\d{3}\D*", text)) and found[1] in marks:
        raise ValueError(f"{text!r} could have a decimal mark or a thousands separator; write it without the latter")
    if (number := number_in(text)) is None:
        raise ValueError(f"the suite reads this as a number, but it is {text[:60]!r}")
    if number.as_tuple().exponent == 0 and number.adjusted() < 100:
        return int(number)
    # Keep the text where a float would lose digits that matter. The checks read numbers from text too.
    return float(number) if exact(float(number)) == number or (not answer and abs(number) < 1e100) else text


def _python_literal(text: str) -> object:
    """Parse a Python literal, as pandas writes lists. NumPy omits the commas between entries, so they are added."""
    tokens = [token for token in tokenize.generate_tokens(io.StringIO(text).readline) if token.string.strip()]
    parts = [
        ("None" if first.string == "nan" else first.string)
        + "," * (first.type == second.type == tokenize.STRING or first.string + second.string == "}{")
        for first, second in pairwise(tokens)
    ]
    value = ast.literal_eval(" ".join([*parts, tokens[-1].string]))
    json.dumps(value)  # Sets and the like are refused here.
    return storable(value)


def _structure(text: str, opening: str) -> object:
    """The list or object that the text spells, or else the text."""
    if text.strip()[0] in opening and text.strip()[-1] in "]}":
        for parse in (parse_json, _python_literal):
            with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError, tokenize.TokenError):
                return parse(text.strip())
    return text


def _is_chat(value: object) -> bool:
    try:
        return entries_in(value) is not None
    except Unreadable:  # Its job will say why.
        return True


def _as_text(cell: object) -> str:
    if isinstance(cell, datetime) and cell.time() == time():
        cell = cell.date()
    if isinstance(cell, date | time):
        return cell.isoformat()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(cell).lower() if isinstance(cell, bool) else str(cell)


def typed(cell: object, field: str, reads: Reads, dots_group_digits: bool) -> object:
    """The cell's value, in the type that the suite reads. Raises ValueError if it cannot be converted."""
    if cell is None or not (text := _as_text(cell)).strip():
        return None
    if reads is Reads.NUMBER:
        if text.strip().lower() in _ABSENT_NUMBER:
            return None
        root = field.partition(".")[0]
        currency = currency_in(text) if root in _ANSWERS else None
        if type(number := cell.value if isinstance(cell, Shown) else cell) in (int, float):
            return f"{currency}{number}" if currency else number
        if (
            value := _structure(text, "{" if root == "reference" else "[{")
        ) is not text:  # A recorded vote, or a reply.
            return value
        if root == "output" and number_in(text) is None:  # Keep it, so that the suite can fail the answer.
            return text
        if root == "reference" and number_in(text) is None and number_given(text) is not None:
            return text  # A fraction stays as it is written, and only `number` takes it for one.
        number = _number(text.strip(), root in _ANSWERS, dots_group_digits)
        return text if currency else number
    if reads is Reads.STRUCTURE and text.strip().lower() in ("true", "false"):
        return text.strip().lower() == "true"
    if field in ("messages", "input", "output", "baseline") and _is_chat(chat := _structure(text, "[{")):
        return chat
    if field == "reference" and isinstance(cell, bool):
        return cell
    if field in ("context", "reference") or reads is Reads.STRUCTURE:
        return None if text.strip().lower() in _ABSENT else _structure(text, "[{" if reads is Reads.STRUCTURE else "[")
    return text.strip() if field == "id" else text
