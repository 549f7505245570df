"""A file of items: read once, checked whole, and kept on disk until it has been submitted."""

import hashlib
import io
import json
import pickle
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from pydantic import ValidationError

from tiergate_config.yaml_file import FileError
from tiergate_console.items import json_files, patch_files, tables
from tiergate_console.items.columns import Columns
from tiergate_console.items.rows import Shape
from tiergate_console.items.selections import Selections
from tiergate_console.items.source import Opener, Row
from tiergate_console.items.trace_files import or_traces
from tiergate_models.api.limits import MAX_ITEM_BYTES, MAX_ITEMS_PER_RUN
from tiergate_models.errors import suggest
from tiergate_models.item.item import Item, Reads, fields_of
from tiergate_models.item.tags import originals_of
from tiergate_models.problems import Invalid, problems_in
from tiergate_models.text.json_text import as_sent, refuse_crowded


@dataclass(frozen=True)
class ItemOptions:
    """What every command that reads items takes."""

    path: Path
    sheet: str | None
    mapping: Mapping[str, str]
    encoding: str | None = None
    split: Mapping[str, str] | None = None
    """For a field, the text that its entries were joined with."""
    id: str | None = None
    """The id to give the item, in a file that holds only one."""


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
        return or_traces(path, json_files.json_document(path, opener, columns.known), columns.fields, notes)
    if suffix in (".jsonl", ".ndjson", ""):
        return or_traces(path, json_files.json_lines(path, opener), columns.fields, notes)
    raise FileError(
        f"{path}: items are read from .jsonl, .json, .csv, .tsv, .xlsx and .diff files; save it as one of those"
    )


def _unpickled(file: IO[bytes]) -> Iterator[Row]:
    end = file.seek(0, io.SEEK_END)
    file.seek(0)
    while file.tell() < end:
        yield pickle.load(file)


class ItemFile:
    def __init__(self, options: ItemOptions, reads: Mapping[str, Reads], *, for_app: bool = False) -> None:
        """Raises FileError for the first row that is unreadable. `reads` is how the suite reads each field."""
        self.path, self.count = options.path, 0
        self.notes: list[str] = []
        self._id = {"id": options.id} if options.id else {}
        self._items = tempfile.TemporaryFile()  # noqa: SIM115
        columns = Columns.expected(reads, options.mapping)
        filled: dict[str, bool] = {}
        selections = Selections(options.mapping.values())
        with tempfile.TemporaryFile() as raw:
            for row in map(selections.added_to, _rows(options, columns, self.notes)):
                if (count := self.count + 1) > MAX_ITEMS_PER_RUN:
                    raise FileError(f"{row.place}: a run takes at most {MAX_ITEMS_PER_RUN:,} items; split the file")
                self.count = count
                filled |= {name: filled.get(name) or value not in (None, "") for name, value in row.values.items()}
                pickle.dump(row, raw)
            if not self.count:
                raise FileError(f"{self.path}: holds no items")
            if options.id and self.count > 1:
                raise FileError(f"{self.path}: --id names one item, and this holds {self.count}")
            filled = {name: each for name, each in filled.items() if name not in selections.vain}
            try:
                sources, split = columns.sources(filled), options.split or {}
                if "reference" in reads:
                    columns.refuse_a_lost_answer(sources, filled, for_app=for_app)
                if unknown := sorted(split.keys() - sources.keys() - filled.keys()):
                    raise ValueError(f"--split {unknown[0]}: no item has that field{suggest(unknown[0], filled)}")
            except ValueError as error:
                raise FileError(f"{self.path}: {error}") from None
            self.sources, shape = sources, Shape(sources, reads, split, selections.made)
            if "label" not in options.mapping:
                shape.set_classes_aside(_unpickled(raw))
            self._check(_unpickled(raw), shape)
        self.notes = list(dict.fromkeys([*self.notes, *shape.notes]))

    def _item(self, row: Row, shape: Shape) -> Item | None:
        """The row's item. None for a row that looks like totals and cannot be read as an item."""
        try:
            item = Item.model_validate(shape.fields(row) | self._id)
        except ValidationError as error:
            raise FileError(f"{row.place}: {Invalid(problems_in(error.errors()))}") from None
        except FileError:
            if not row.sums_up or self.count == 1:
                raise
            self.notes.append(f"warning: {row.place} looks like a row of totals, and is left out")
            return None
        if row.sums_up:
            self.notes.append(f"warning: {row.place} looks like a row of totals; if it is no item, delete it")
        return item

    def _check(self, rows: Iterator[Row], shape: Shape) -> None:
        seen: dict[str, str] = {}
        exported: set[tuple[object, ...]] = set()
        for row in rows:
            if (item := self._item(row, shape)) is None:
                self.count -= 1
                continue
            # Two exports in one file may both hold a job, or hold two jobs of one id.
            if jobs := originals_of(item):
                if (mark := (jobs[0], hashlib.sha256(as_sent(fields_of(item))).digest())) in exported:
                    self.count -= 1
                    self.notes.append("note: items that were exported twice are read once")
                    continue
                exported.add(mark)
                if item.id in seen:
                    item = item.model_copy(update={"id": f"{item.id[:200]} ({jobs[0]})"})
            if item.id is not None:
                if item.id in seen:
                    raise FileError(f'{row.place}: the id "{item.id}" is used already, at {seen[item.id]}')
                seen[item.id] = row.place
            if len(line := as_sent(fields_of(item))) > MAX_ITEM_BYTES:
                raise FileError(f"{row.place}: the item is larger than {MAX_ITEM_BYTES >> 20} MB")
            try:
                refuse_crowded(line)
            except Invalid as error:
                raise FileError(f"{row.place}: the item {error}") from None
            self._items.write(line + b"\n")

    def __iter__(self) -> Iterator[Item]:
        self._items.seek(0)
        return (Item.model_validate(json.loads(line)) for line in self._items)
