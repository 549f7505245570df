"""JSON Lines, which is streamed, and JSON, which cannot be."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from tiergate_config.yaml_file import FileError
from tiergate_console.items.columns import Known
from tiergate_console.items.source import Opener, Row
from tiergate_models.problems import Invalid
from tiergate_models.text.json_text import storable

_BETWEEN = re.compile(r"[\s,]*")
_WRAPPERS = ("items", "data", "samples", "goldens", "test_cases")


def _no_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(values := dict(pairs)) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise ValueError(f'the key "{name}" is given twice')
    return values


_DECODER = json.JSONDecoder(object_pairs_hook=_no_repeats)


@contextmanager
def _parsing(path: Path, line: int, *, whole: bool = False) -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as error:
        line = error.lineno if whole else line
        raise FileError(
            f"{path}:{line}: is not JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        ) from None
    except RecursionError:
        raise FileError(f"{path}:{line}: is nested too deeply") from None
    except (Invalid, ValueError) as error:
        raise FileError(f"{path}:{line}: {error}") from None


def _row(path: Path, line: int, value: object) -> Row:
    with _parsing(path, line):
        if not isinstance(value := storable(value), dict):
            raise ValueError("an item must be a JSON object")
    return Row(f"{path}:{line}", value)


def json_lines(path: Path, opener: Opener) -> Iterator[Row]:
    source = opener.lines(path)
    for number, line in enumerate(source, 1):
        if number == 1 and line.startswith("["):
            yield from _document(path, line + "".join(source))
        elif line.strip():
            with _parsing(path, number):
                value = _DECODER.decode(line.strip())
            yield _row(path, number, value)


def _values(path: Path, text: str, at: int) -> Iterator[tuple[int, int, object]]:
    """Yield the line, offset and value of each JSON value from `at`, up to the end of the text or of the array."""
    line, counted, inside = 1, 0, at > 0
    while (at := _BETWEEN.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        if text[at] == "]" and inside:
            return
        line, counted = line + text.count("\n", counted, at), at
        with _parsing(path, line, whole=True):
            value, end = _DECODER.raw_decode(text, at)
        yield line, at, value
        at = end


def _is_by_id(value: dict[str, object], known: Known) -> bool:
    """Whether the object maps ids to predictions: either objects, as in SWE-bench, or answers as text."""
    if not value or any(map(known, value)):
        return False
    if not any(isinstance(each, dict | list) for each in value.values()):
        return 2 * sum(bool(re.search(r"\d", key)) for key in value) > len(value)
    objects = [each for each in value.values() if isinstance(each, dict)]
    return all(isinstance(each, dict | None) for each in value.values()) and any(map(known, chain(*objects)))


def json_document(path: Path, opener: Opener, known: Known) -> Iterator[Row]:
    text = "".join(opener.lines(path))
    first = list(islice(rows := _document(path, text), 2))
    if len(first) != 1 or text.lstrip()[0] != "{" or not _is_by_id(first[0].values, known):
        yield from chain(first, rows)
        return
    opener.notes.append("reading its keys as the items' ids")
    for key, value in first[0].values.items():
        yield Row(f'{path}["{key}"]', {"id": key} | (value if isinstance(value, dict) else {"output": value}))


def _is_by_column(value: dict[str, object]) -> bool:
    """Whether the object holds one list for each column, as Ragas and pandas write a data set."""
    lists = [each for each in value.values() if isinstance(each, list) or (isinstance(each, dict) and "0" in each)]
    return len(lists) == len(value) > 1 and len(set(map(len, lists))) == 1


def _wrapper(value: dict[str, object]) -> str | None:
    """The key that holds the items, in an object that is no item itself."""
    if value.keys() & {"input", "output"}:
        return None
    lists = {key: inner for key in _WRAPPERS if isinstance(inner := value.get(key), list)}
    return next((key for key, inner in lists.items() if all(isinstance(each, dict) for each in inner)), None)


def _document(path: Path, text: str, *, may_be_a_set: bool = True) -> Iterator[Row]:
    """An array of items, an object around one, or items one after another."""
    for line, at, value in _values(path, text, 0):
        if isinstance(value, dict) and may_be_a_set:
            if _is_by_column(value):
                raise FileError(f"{path}:{line}: holds a list for each field; save it with an object for each item")
            if key := _wrapper(value):
                value, at = value[key], re.compile(rf'"{key}"\s*:').search(text, at).end()  # type: ignore[union-attr]
        if not isinstance(value, list):
            yield _row(path, line, value)
        elif value:  # Read again, to learn each entry's line.
            yield from (_row(path, inner, entry) for inner, _, entry in _values(path, text, text.index("[", at) + 1))


def json_folder(folder: Path, opener: Opener) -> Iterator[Row]:
    """The rows of the folder's .json files, in order of name. A lone item without an id takes its file's name."""
    for path in sorted(path for path in folder.iterdir() if path.suffix.lower() == ".json" and path.name[0] != "."):
        if not (rows := list(_document(path, "".join(opener.lines(path)), may_be_a_set=False))):
            raise FileError(f"{path}: holds no items")
        if len(rows) == 1 and not any(name.lower() == "id" for name in rows[0].values):
            rows[0].values["id"] = path.stem
        yield from rows
