"""A file of items: read once, checked whole, and kept on disk until it has been submitted."""

import io
import json
import pickle
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from pydantic import ValidationError

from tiergate_config.yaml_file import FileError
from tiergate_console.items import cells, json_files, patch_files, tables
from tiergate_console.items.columns import CLASS_LABEL, Columns
from tiergate_console.items.source import Opener, Row
from tiergate_models.errors import suggest
from tiergate_models.item import Item, Reads, fields_of
from tiergate_models.limits import MAX_ITEM_BYTES, MAX_ITEMS_PER_RUN
from tiergate_models.problems import Invalid, problems_in


@dataclass(frozen=True)
class ItemOptions:
    """What every command that reads items takes."""

    path: Path
    sheet: str | None
    mapping: Mapping[str, str]
    encoding: str | None = None
    split: Mapping[str, str] | None = None
    """For a field, the text that its entries were joined with."""


def _rows(options: ItemOptions, columns: Columns, notes: list[str]) -> Iterator[Row]:
    path, suffix, opener = options.path, options.path.suffix.lower(), Opener(options.encoding, notes)
    if path.is_dir():
        return json_files.json_folder(path, opener)
    if suffix in (".xlsx", ".xlsm"):
        return tables.workbook(path, options.sheet, columns.known, notes)
    if options.sheet:
        raise FileError(f"{path}: --sheet is for .xlsx files")
    if suffix in patch_files.SUFFIXES or str(path) == "-":
        return patch_files.patch_file(path)
    if suffix in (".csv", ".tsv", ".txt"):
        return tables.delimited(path, opener, columns.known)
    if suffix == ".json":
        return json_files.json_document(path, opener, columns.known)
    if suffix in (".jsonl", ".ndjson", ""):
        return json_files.json_lines(path, opener)
    raise FileError(
        f"{path}: items are read from .jsonl, .json, .csv, .tsv, .xlsx and .diff files; save it as one of those"
    )


def _nest(item: dict[str, Any], name: str, value: object) -> None:
    """A column headed `scores.nli` is what that JMESPath expression reads."""
    *parents, last = name.split(".")
    for parent in parents:
        if item.get(parent) is None:
            item[parent] = {}
        if not isinstance(item := item[parent], dict):
            raise ValueError(f'it needs "{parent}" to be an object, but that has a value of its own')
    item[last] = value


def _unpickled(file: IO[bytes]) -> Iterator[Row]:
    end = file.seek(0, io.SEEK_END)
    file.seek(0)
    while file.tell() < end:
        yield pickle.load(file)


class ItemFile:
    def __init__(self, options: ItemOptions, reads: Mapping[str, Reads]) -> None:
        """Raises FileError for the first row that is unreadable. `reads` is how the suite reads each field."""
        self.path, self.count = options.path, 0
        self.notes: list[str] = []
        self._reads, self._split = reads, options.split or {}
        self._items = tempfile.TemporaryFile()  # noqa: SIM115
        columns = Columns.expected(reads, options.mapping)
        filled: dict[str, bool] = {}
        with tempfile.TemporaryFile() as raw:
            for row in _rows(options, columns, self.notes):
                if (count := self.count + 1) > MAX_ITEMS_PER_RUN:
                    raise FileError(f"{row.place}: a run takes at most {MAX_ITEMS_PER_RUN:,} items; split the file")
                self.count = count
                filled |= {name: filled.get(name) or value not in (None, "") for name, value in row.values.items()}
                pickle.dump(row, raw)
            if not self.count:
                raise FileError(f"{self.path}: holds no items")
            try:
                self._sources = columns.sources(filled)
            except ValueError as error:
                raise FileError(f"{self.path}: {error}") from None
            if unknown := sorted(self._split.keys() - self._sources.keys() - filled.keys()):
                raise FileError(
                    f"{self.path}: --split {unknown[0]}: no item has that field{suggest(unknown[0], filled)}"
                )
            self._labels = self._sources.get("label", [])
            if self._labels and "label" not in options.mapping and self._holds_classes(_unpickled(raw)):
                self._sources.setdefault(CLASS_LABEL, self._sources.pop("label"))
                self.notes.append(f'"{self._labels[0]}" holds classes, and not passes and fails, so it is no label')
            self._check(_unpickled(raw))
        self.notes = list(dict.fromkeys(self.notes))
        if renamed := [
            f'{field} from "{name}"' for field, names in self._sources.items() for name in names if name != field
        ]:
            self.notes.append(f"reading {', '.join(renamed)}")

    def _holds_classes(self, rows: Iterator[Row]) -> bool:
        """A stray word among passes and fails is a slip, which must not cost all the other labels."""
        if self._sources.get(CLASS_LABEL) == self._labels:
            return True
        kinds = Counter(cells.is_label(row.values.get(name)) for row in rows for name in self._labels)
        mostly = kinds[False] > (max(1, kinds[True] / 3) if kinds[True] else 0)
        return mostly and (CLASS_LABEL not in self._sources)

    def _check(self, rows: Iterator[Row]) -> None:
        seen: dict[str, str] = {}
        for row in rows:
            try:
                item = Item.model_validate(self._fields(row))
            except ValidationError as error:
                raise FileError(f"{row.place}: {Invalid(problems_in(error.errors()))}") from None
            if item.id is not None:
                if item.id in seen:
                    raise FileError(f'{row.place}: the id "{item.id}" is used already, at {seen[item.id]}')
                seen[item.id] = row.place
            if len(line := json.dumps(fields_of(item)).encode()) > MAX_ITEM_BYTES:
                raise FileError(f"{row.place}: the item is larger than {MAX_ITEM_BYTES >> 20} MB")
            self._items.write(line + b"\n")

    def _value(self, row: Row, name: str, field: str) -> object:
        value = self._typed(row, name, field)
        if (separator := self._split.get(field)) and isinstance(value, str):
            return [entry.strip() for entry in value.split(separator) if entry.strip()]
        return value

    def _typed(self, row: Row, name: str, field: str) -> object:
        value = row.values[name]
        if field == "label":
            return cells.label(value)
        if row.cells:
            return cells.typed(value, field, self._reads.get(field, Reads.ANY), row.dots_group_digits)
        return None if field == "id" and value == "" else value

    def _fields(self, row: Row) -> dict[str, Any]:
        # Other columns keep their own names, but a label must not stay behind where a judge could see it.
        kept = {name: name for name in row.values if name not in self._labels}
        for field, names in self._sources.items():
            if len(present := [name for name in names if name in row.values]) > 1 and field not in present:
                raise FileError(f'{row.place}: both "{present[0]}" and "{present[1]}" could be {field}; rename one')
            kept.pop(field, None)
            if present:
                name = field if field in present else present[0]
                if name.casefold() == field.casefold():
                    kept.pop(name, None)
                kept[field] = name
        item: dict[str, Any] = {}
        for field, name in sorted(kept.items(), key=lambda pair: "." in pair[0]):
            try:
                if "." in field and (field in self._sources or (row.cells and field.split(".")[0] in self._reads)):
                    _nest(item, field, self._value(row, name, field))
                else:
                    item[field] = self._value(row, name, field)
            except (ValueError, Invalid) as error:
                raise FileError(f'{row.place}: "{name}": {error}') from None
        return item

    def __iter__(self) -> Iterator[Item]:
        self._items.seek(0)
        return (Item.model_validate(json.loads(line)) for line in self._items)
