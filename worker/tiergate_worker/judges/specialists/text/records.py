"""Records and tables in a context, whether as data or as text, as facts that read like prose."""

import ast
import csv
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from tiergate_worker.judges.specialists.text.quantities import spelled_out

_SHORT_VALUE = 80
_ROW_CHARACTERS = 240
_DEEPEST = 20
_OPENING = re.compile(r"""[\[{]\s*(?:\{\s*)?["']""")
_MOST_MISSES = 20
_KEY_AND_VALUE = re.compile(r"([^\W\d][\w.-]{0,80}(?: [\w.()-]{1,20}){0,3}): (.{1,160})")
_NAMING = re.compile(r"(?:\w+ )?(?:name|title|id|item|product)$")
_MONEY = re.compile(r"price|amount|total|cost|fee|balance|charge|refund|tax|due|paid")
_SYMBOLS = {"usd": "$", "eur": "€", "gbp": "£"}
_FLAGS = {"true": True, "false": False, "yes": True, "no": False, "null": None, "": None}
# Where chat messages and retrieved documents keep their text.
_TEXT_KEYS = ("text", "content", "page_content")

_METADATA = re.compile(
    r"\b(?:\w*id|score|distance|similarity|rank|index|source|url|uri|path|file\w*|page|chunk|meta\w*|embedding|vector"
    r"|title|role|type)\b"
)


class Row(NamedTuple):
    """Short values that belong together."""

    text: str
    table: str
    """The same for the rows of one list or table."""
    name: str
    """What tells it from the others of its table."""
    flags: Mapping[str, bool | None]


class Prose(NamedTuple):
    text: str
    about: str = ""


def _key(name: object) -> str:
    """In words. A short one, such as WiFi, is one word."""
    return " ".join(re.sub(r"(?<=\w\w[a-z])(?=[A-Z])|(?<=^[a-z]{2})(?=[A-Z])|_", " ", str(name)).lower().split())


def _field(key: str, value: object, symbol: str) -> tuple[str, str]:
    if isinstance(value, list):
        return key, ", ".join(_field(key, each, symbol)[1] for each in value) or "none"
    if isinstance(value, bool) or value is None:
        return key, {True: "yes", False: "no", None: "unknown"}[value]
    written = str(value).strip().encode(errors="replace").decode()
    if not re.fullmatch(r"-?(?:0|[1-9]\d{0,14})(?:\.\d{1,9})?", written):
        return key, spelled_out(written.replace("_", " ") if written.isidentifier() else written, weekdays=True)
    rest, _, unit = key.rpartition(" ")
    number, money = float(written), bool(_MONEY.search(key))
    if rest and (unit in _SYMBOLS or unit == "cents"):
        key, number, symbol, money = rest, number / (100 if unit == "cents" else 1), _SYMBOLS.get(unit, symbol), True
    if money and round(number, 2) == number and (symbol or "." in written or unit == "cents"):
        written = f"{symbol}{number:.2f}".removesuffix(".00")
    elif isinstance(value, float):
        written = written.removesuffix(".0")
    return key, f"{written} (none)" if number == 0 else written


def _is_short(value: object) -> bool:
    each = value if isinstance(value, list) else [value]
    plain = not any(isinstance(one, dict | list) for one in each)
    return plain and len(text := "".join(map(str, each))) <= _SHORT_VALUE * min(len(each), 2) and "\n" not in text


def _rows(values: Mapping[str, object], within: str, table: str, symbol: str) -> Iterator[Row]:
    """A long row is given in parts, each of which says whose it is."""
    fields = dict(_field(key, value, symbol) for key, value in values.items())
    named = [key for key in fields if _NAMING.match(key)][:2]
    naming = [key for n, key in enumerate(fields) if key in named or (table and not n)]
    if table and not named and any(map(str.isdigit, fields[naming[0]])):  # A code, which a reply may not repeat.
        naming = list(fields)[:2]
    flags = {key: value for key, value in values.items() if isinstance(value, bool) or value is None}
    parts = [dict[str, str]()]
    for value, keys in groupby((key for key in fields if key not in naming), fields.__getitem__):
        alike = list(keys)
        for key in alike if alike[0] in flags else [", ".join(alike)]:
            said = {True: key, False: f"no {key}", None: f"{key}: {value}"}[flags.get(key)]
            if parts[-1] and sum(map(len, parts[-1].values())) + len(said) > _ROW_CHARACTERS:
                parts.append({})
            parts[-1][key] = said
    for part in parts:
        text = ", ".join([*(f"{key}: {fields[key]}" for key in naming), *part.values()])
        own = {key: flags[key] for key in part if key in flags}
        yield Row(f"{within}{text}.", table or "|".join(fields), " ".join(fields[key] for key in naming), own)


def _record(record: Mapping[str, object], path: str, table: str, symbol: str, depth: int) -> Iterator[Row | Prose]:
    values = {_key(name): value for name, value in record.items()}
    symbol = _SYMBOLS.get(str(values.get("currency")).lower(), symbol)
    if short := {key: value for key, value in values.items() if _is_short(value)}:
        rows = list(_rows(short, f"{path}: " * bool(path), table, symbol))
        yield from rows
        path = f"{path} {rows[0].name}".strip() if table and any(map(_NAMING.match, short)) else path * bool(table)
    for key, value in values.items():
        if key not in short:
            within = key if key.split()[:1] == path.split()[:1] else f"{path} {key}".strip()
            yield from _value(value, within[-_SHORT_VALUE:], symbol, depth + 1, documents=False)


def _value(
    value: object, path: str, symbol: str, depth: int, *, documents: bool, table: str = ""
) -> Iterator[Row | Prose]:
    if isinstance(value, list) and depth < _DEEPEST:
        for each in value:
            yield from _value(each, path, symbol, depth + 1, documents=documents, table=path or "list")
    elif isinstance(value, dict) and depth < _DEEPEST:
        if documents and (key := next((key for key in _TEXT_KEYS if isinstance(value.get(key), str | list)), None)):
            title = " ".join(title.split()) if isinstance(title := value.get("title"), str) else ""
            yield from _value(value[key], title[:_SHORT_VALUE], symbol, depth + 1, documents=True)
            others = {name: each for name, each in value.items() if name != key and not _METADATA.search(_key(name))}
            yield from _record(others, path, table, symbol, depth)
        else:
            yield from _record(value, path, table, symbol, depth)
    elif isinstance(value, str):
        yield from _text(value.encode(errors="replace").decode(), path, depth)
    elif value is not None:
        yield Prose(json.dumps(value, default=str), path)


def _cell(text: str) -> object:
    return _FLAGS.get(text.strip().lower(), text)


def table_rows(rows: Sequence[Sequence[tuple[str, str]]], about: str) -> Iterator[Row]:
    """Each of `rows` has its cells after their columns' headings."""
    for cells in rows:
        values = {_key(name): _cell(cell) for name, cell in cells}
        symbol = _SYMBOLS.get(str(values.get("currency")).lower(), "")
        yield from _rows(values, f"{about}: " * bool(about), "|".join(values) or "table", symbol)


def _separated(lines: Sequence[str], at: int) -> list[list[str]]:
    """The CSV or TSV table that begins at this line, with its header; or nothing."""
    for delimiter in filter(lines[at].__contains__, "\t;,"):
        table: list[list[str]] = []
        with suppress(csv.Error):
            for n in range(at, len(lines)):
                cells = next(csv.reader([lines[n]], delimiter=delimiter, skipinitialspace=True), [])
                if len(cells) < 2 or (table and len(cells) != len(table[0])):
                    break
                if not table and not all(re.fullmatch(r"(?:[\w#%$€£()/-]+ ?){0,4}+", cell) for cell in cells):
                    break
                table.append(cells)
        # Two lines of prose may have the same number of commas, but each has a space after it.
        if len(table) > 1 + (delimiter != "\t" and f"{delimiter} " in lines[at]):
            return table
    return []


def _listed(lines: Sequence[str], at: int) -> dict[str, object]:
    """The record that begins at this line, if it is written as `key: value` lines."""
    record: dict[str, object] = {}
    while at < len(lines) and (found := _KEY_AND_VALUE.fullmatch(lines[at])) and found[1] not in record:
        record[found[1]], at = _cell(found[2]), at + 1
    return record


def _tables(text: str, about: str) -> Iterator[Row | Prose]:
    lines, start, at = text.removeprefix("\ufeff").splitlines(), 0, 0
    while at < len(lines) - 1:
        if len(listed := _listed(lines, at)) > 1 + lines[at][:1].isupper():
            yield Prose("\n".join(lines[start:at]), about)
            yield from _record(listed, about, "|".join(listed), "", _DEEPEST)
            start = at + len(listed)
        elif table := _separated(lines, at):
            yield Prose("\n".join(lines[start:at]), about)
            yield from table_rows([list(zip(table[0], row, strict=True)) for row in table[1:]], about)
            start = at + len(table)
        at = max(at + 1, start)
    yield Prose("\n".join(lines[start:]), about)


def _decoded(text: str, at: int) -> tuple[object, int] | None:
    """The JSON that begins here, or a structure as Python prints it, and where it ends."""
    with suppress(ValueError, RecursionError):
        return json.JSONDecoder(strict=False).raw_decode(text, at)
    line = text[at : at + 100_000].partition("\n")[0]
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return ast.literal_eval(line), at + len(line)
    return None


def _text(text: str, about: str, depth: int) -> Iterator[Row | Prose]:
    start = at = misses = 0
    while depth < _DEEPEST and misses < _MOST_MISSES and (opening := _OPENING.search(text, at)):
        before, at = text[max(start, opening.start() - _SHORT_VALUE) : opening.start()], opening.end()
        # Data inside a sentence is part of what the sentence says.
        stands_alone = re.search(r"(?:^|[\n:])\s*$", before)
        if stands_alone and (decoded := _decoded(text, opening.start())):
            yield from _tables(re.sub(r"(?m)^```\w*\s*\Z|\A\s*```$", "", text[start : opening.start()]), about)
            one_of_many = start or text[decoded[1] : decoded[1] + 3].lstrip().startswith("{")
            yield from _value(decoded[0], about, "", depth + 1, documents=False, table="lines" * bool(one_of_many))
            start = at = decoded[1]
        else:
            misses += bool(stands_alone)
    yield from _tables(re.sub(r"\A\s*```(?=\s|$)", "", text[start:]) if start else text, about)


def pieces(context: object, *, documents: bool = True) -> Iterator[Row | Prose]:
    """With `documents`, an object that has a text is a retrieved document, whose metadata are not facts."""
    found = _value(context, "", "", 0, documents=documents)
    return (piece for piece in found if piece.text.strip())
