"""What the readers of all formats share: the rows that they yield, and how text files are opened."""

import codecs
import io
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from tiergate_config.yaml_file import FileError

SAMPLE_BYTES = 4 << 20


class Row(NamedTuple):
    place: str
    """`file:line`, or the like."""
    values: dict[str, Any]
    cells: bool = False
    """The values are a table's, and have yet to be given their types."""
    dots_group_digits: bool = False
    """The table may come from a locale in which 1.234 means 1234."""
    sums_up: bool = False
    """The row begins with a word such as Total."""


@contextmanager
def readable(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None


@dataclass(frozen=True)
class Opener:
    """Opens text files, and notes what is worth telling about them."""

    encoding: str | None = None
    notes: list[str] = field(default_factory=list)

    def lines(self, path: Path, detect: Callable[[bytes], str] = json.detect_encoding) -> Iterator[str]:
        with readable(path), io.BufferedReader(io.FileIO(path), SAMPLE_BYTES) as file:
            encoding, number = self.encoding or codecs.lookup(detect(file.peek())).name, 1
            if not (self.encoding or encoding.startswith("utf-8")):
                self.notes.append(f"reading it as {encoding}; if that is wrong, pass --encoding")
            try:
                for line in io.TextIOWrapper(file, encoding, errors="surrogateescape"):
                    line.encode()  # This fails on a byte that could not be decoded, whose line is then known.
                    yield line.removeprefix("\ufeff") if number == 1 else line
                    number += 1
            except UnicodeError:
                advice = "save the file as UTF-8, or name its encoding with --encoding"
                raise FileError(f"{path}:{number}: is not {encoding} text; {advice}") from None
