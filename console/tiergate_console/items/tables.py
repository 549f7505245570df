"""CSV, TSV and Excel: finding the header, and pairing each row's cells with it."""

import csv
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from tiergate_config.yaml_file import FileError
from tiergate_console.items.columns import Known
from tiergate_console.items.number_formats import as_shown
from tiergate_console.items.source import Opener, Row, readable
from tiergate_models.api.limits import MAX_ITEM_BYTES
from tiergate_models.errors import suggest

Cells = tuple[str, Sequence[Any]]
"""A row's place, and its cells."""

HEADER_WITHIN = 30
_SEPARATORS = ",;\t|"
# What spreadsheets save text in. Among all that chardet knows, a few accents pass for those of DOS or old Macs.
_ENCODINGS = [
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp874", "cp932", "cp949", "gb18030",
    "big5hkscs", "koi8-r", *(f"cp{page}" for page in range(1250, 1258)),
]  # fmt: skip
_TOTAL = re.compile(r"(?:(?:grand |sub-? ?)?totals?|sum|average|mean|overall):?", re.I)


def _text(cell: object) -> str:
    return "" if cell is None else str(cell).strip()


def _likeness(cells: Sequence[Any], known: Known) -> tuple[int, int]:
    """How much a row looks like the header."""
    return sum(known(_text(cell)) for cell in cells), sum(bool(_text(cell)) for cell in cells)


def _filled(rows: Iterable[Cells]) -> Iterator[Cells]:
    """The rows that are neither empty nor only dashes."""
    return (row for row in rows if any(_text(cell).strip("-") for cell in row[1]))


def _below_header(
    rows: Iterable[Cells], known: Known, notes: list[str], *, padded: bool, dots: bool = False
) -> Iterator[Row]:
    rows = _filled(rows)
    if not (top := list(islice(rows, HEADER_WITHIN))):
        return
    likeness = [_likeness(cells, known) for _, cells in top]
    most_known = max(count for count, _ in likeness)
    # Without a name that we know, the header is the first row that is more than a title.
    start = next((n for n, (count, filled) in enumerate(likeness) if count == most_known and (count or filled > 1)), 0)
    place, names = top[start][0], [_text(cell) for cell in top[start][1]]
    if start:
        notes.append(f"the header is at {place}, and the {start} rows above it are left out")
    if repeated := next((name for name, count in Counter(names).items() if name and count > 1), None):
        raise FileError(f'{place}: two columns are headed "{repeated}"')
    width = max(n for n, name in enumerate(names, 1) if name)
    for place, cells in chain(top[start + 1 :], rows):
        if any(map(_text, cells[width:])) or (len(cells) < width and not padded):
            raise FileError(
                f"{place}: has {len(cells)} cells under a header of {width}; quote a cell that holds the separator"
            )
        if [_text(cell) for cell in cells[:width]] == names[:width]:
            notes.append(f"{place} repeats the header, and is left out")
            continue
        sums_up = _TOTAL.fullmatch(next(filter(None, map(_text, cells)))) is not None
        yield Row(place, {name: cell for name, cell in zip(names, cells, strict=False) if name}, True, dots, sums_up)


def _best_separator(sample: list[str], known: Known, first: str) -> tuple[str, bool]:
    """The separator that gives the likeliest header, and whether a space follows it in that header."""

    def header(separator: str) -> list[str]:
        rows: list[list[str]] = [[]]
        with suppress(csv.Error):
            rows.extend(csv.reader(sample, delimiter=separator, skipinitialspace=True))
        return max(rows, key=lambda cells: _likeness(cells, known))

    def merit(separator: str) -> tuple[int, int]:
        count, _ = _likeness(header(separator), known)
        return count, 0 if count else sample[0].count(separator)

    separator = max(first + _SEPARATORS, key=merit)
    names = header(separator)
    return separator, len(names) > 1 and any(f"{separator} {names[1]}" in line.replace('"', "") for line in sample)


def _encoding(head: bytes) -> str:
    import chardet  # Slow to import, and other files need none of it.

    telling = re.sub(rb"(?m)^[\x01-\t\x0b-\x7f]*$\n?", b"", head)  # Lines of ASCII would drown the others.
    return chardet.detect(telling, include_encodings=_ENCODINGS)["encoding"] or "utf-8"


def delimited(path: Path, opener: Opener, known: Known) -> Iterator[Row]:
    csv.field_size_limit(MAX_ITEM_BYTES)
    source = opener.lines(path, _encoding)
    if not (sample := list(islice(source, HEADER_WITHIN))):
        return
    if declared := re.fullmatch(r'"?sep=(.)"?\n', sample[0]):  # Excel's hint.
        sample[0] = "\n"
    separator, spaced = _best_separator(
        sample, known, declared[1] if declared else "\t" if path.suffix.lower() == ".tsv" else ","
    )
    reader = csv.reader(chain(sample, source), delimiter=separator, skipinitialspace=spaced, strict=True)

    def rows() -> Iterator[Cells]:
        line = 1
        try:
            for cells in reader:
                yield f"{path}:{line}", cells
                line = reader.line_num + 1
        except csv.Error as error:
            cause = (
                "a cell is too long"
                if "limit" in str(error)
                else "a quote is left open, or one inside a cell is not doubled"
            )
            raise FileError(f"{path}:{line}: {cause}") from None

    yield from _below_header(rows(), known, opener.notes, padded=False, dots=separator == ";")


def _sheet_rows(path: Path, values: Any, formulas: Any) -> Iterator[Cells]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some writers state a wrong size, which would cut rows off.
    for number, (cells, sources) in enumerate(zip(values.iter_rows(), formulas.iter_rows(), strict=True), 1):
        for cell, source in zip(cells, sources, strict=True):
            unsaved = source.data_type == "f" and cell.value is None and cell.data_type != "str"
            if unsaved or (cell.data_type == "e" and cell.value != "#N/A"):
                cause = (
                    "a formula with no saved value; save the file from Excel" if unsaved else f"the error {cell.value}"
                )
                raise FileError(f"{path}[{values.title}]:{number}: cell {source.coordinate} holds {cause}")
        shown = [None if cell.data_type == "e" else as_shown(cell.value, cell.number_format) for cell in cells]
        yield f"{path}[{values.title}]:{number}", shown


def _choose_sheet(path: Path, book: Any, wanted: str | None, known: Known) -> str:
    titles = [sheet.title for sheet in book.worksheets]
    if wanted:
        if found := [title for title in titles if title.casefold() == wanted.casefold()]:
            return str(found[0])
        raise FileError(f'{path}: has no sheet "{wanted}"{suggest(wanted, titles)}')
    tops = {sheet.title: list(sheet.iter_rows(max_row=HEADER_WITHIN, values_only=True)) for sheet in book.worksheets}
    headed = [title for title, top in tops.items() if any(_likeness(cells, known)[0] for cells in top)]
    filled = [title for title, top in tops.items() if any(_likeness(cells, known)[1] for cells in top)]
    if len(choices := headed or filled or titles[:1]) > 1:
        raise FileError(f"{path}: has items on several sheets; choose one of {', '.join(choices)} with --sheet")
    return str(choices[0])


def _refuse_a_huge_cell(path: Path) -> None:
    """Raise if a cell is too large. A small workbook can unpack to a huge one, which openpyxl would hold in memory."""
    with zipfile.ZipFile(path) as archive:
        for part in (each for each in archive.infolist() if each.file_size > MAX_ITEM_BYTES):
            with archive.open(part) as xml:
                untagged = 0
                for chunk in iter(partial(xml.read, 1 << 16), b""):
                    if (untagged := 0 if b"<" in chunk else untagged + len(chunk)) > MAX_ITEM_BYTES:
                        raise FileError(f"{path}: a cell in {part.filename} is larger than {MAX_ITEM_BYTES >> 20} MB")


def workbook(path: Path, sheet: str | None, known: Known, notes: list[str]) -> Iterator[Row]:
    import openpyxl

    try:
        with readable(path):
            _refuse_a_huge_cell(path)
            books = [openpyxl.load_workbook(path, read_only=True, data_only=saved) for saved in (True, False)]
        with closing(books[0]), closing(books[1]):
            title = _choose_sheet(path, books[0], sheet, known)
            if len(books[0].worksheets) > 1:
                notes.append(f'reading the sheet "{title}"')
            yield from _below_header(_sheet_rows(path, books[0][title], books[1][title]), known, notes, padded=True)
    except FileError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise.
        raise FileError(f"{path}: is not a readable .xlsx workbook ({error})") from None
