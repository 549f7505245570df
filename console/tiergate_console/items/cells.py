"""Giving a table's cell its type. It is text unless the suite reads it as a number or a structure."""

import ast
import io
import json
import re
import tokenize
from contextlib import suppress
from datetime import date, datetime, time
from itertools import pairwise

from tiergate_models.item import Reads
from tiergate_models.json_text import parse_json, storable

# How data frames and spreadsheets write an absent value. Only where it could not be meant as text do more count.
_ABSENT = {"nan", "#n/a", "<na>"}
_ABSENT_NUMBER = _ABSENT | {"n/a", "na", "null", "none", "-", "–", "—"}  # noqa: RUF001
_LABELS = dict.fromkeys(["1", "pass", "passed", "yes", "y", "true"], 1) | dict.fromkeys(
    ["0", "fail", "failed", "no", "n", "false"], 0
)
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?")
_GROUPED = r"[-+]?[1-9]\d{{0,2}}({group}\d{{3}})+({point}\d+)?"


def label(value: object) -> int | None:
    spelling = re.sub(r"[.,]0+$", "", str(value).strip().lower())
    if value is None or not spelling or spelling in _ABSENT_NUMBER:
        return None
    if spelling not in _LABELS:
        raise ValueError(f"{value!r} is not a label; write 1 or 0, pass or fail, yes or no, true or false, or nothing")
    return _LABELS[spelling]


def _number(text: str, dots_group_digits: bool) -> float | int:
    digits = re.sub(r"(?<=\d)[\s'](?=\d{3}\b)", "", text.removesuffix("%").strip()).replace("\N{MINUS SIGN}", "-")
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}[,{'.' * dots_group_digits}]\d{{3}}", digits):
        raise ValueError(f"{text!r} could have a decimal mark or a thousands separator; write it without the latter")
    for group, point in ((",", "."), (".", ",")):
        if re.fullmatch(
            _GROUPED.format(group=re.escape(group), point=re.escape(point)), digits
        ) and not _NUMBER.fullmatch(digits):
            digits = digits.replace(group, "")
    if not _NUMBER.fullmatch(digits := digits.replace(",", ".")):
        raise ValueError(f"the suite reads this as a number, but it is {text[:60]!r}")
    if text.endswith("%"):
        return round(float(digits) / 100, 12)
    return int(digits) if digits.lstrip("+-").isdigit() else float(digits)


def _python_literal(text: str) -> object:
    """As pandas writes a list. NumPy leaves out the commas, and Python would join such strings into one."""
    tokens = [token for token in tokenize.generate_tokens(io.StringIO(text).readline) if token.string.strip()]
    parts = [first.string + "," * (first.type == second.type == tokenize.STRING) for first, second in pairwise(tokens)]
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


def _as_text(cell: object) -> str:
    if isinstance(cell, datetime) and cell.time() == time():
        cell = cell.date()
    if isinstance(cell, date | time):
        return cell.isoformat()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(cell).lower() if isinstance(cell, bool) else str(cell)


def typed(cell: object, field: str, reads: Reads, dots_group_digits: bool) -> object:
    """Raises ValueError."""
    if cell is None or not (text := _as_text(cell)).strip():
        return None
    if reads is Reads.NUMBER:
        if text.strip().lower() in _ABSENT_NUMBER:
            return None
        if type(cell) in (int, float):
            return cell
        if (value := _structure(text, "{")) is not text:  # A recorded vote may be an object.
            return value
        if field == "output" and re.search("[A-Za-z]", text):  # A wrong answer is for the suite to fail.
            return text
        return _number(text.strip(), dots_group_digits)
    if reads is Reads.STRUCTURE and text.strip().lower() in ("true", "false"):
        return text.strip().lower() == "true"
    if field in ("context", "reference") or reads is Reads.STRUCTURE:
        return None if text.strip().lower() in _ABSENT else _structure(text, "[{" if reads is Reads.STRUCTURE else "[")
    return text.strip() if field == "id" else text
