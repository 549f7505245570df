"""What the readers of all formats share: the rows that they yield, and how text files are opened."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from tiergate_config.yaml_file import FileError

_UNDECODABLE = re.compile("[\udc80-\udcff]")


class Row(NamedTuple):
    place: str
    """`file:line`, or the like."""
    values: dict[str, Any]
    cells: bool = False
    """The values are a table's, and have yet to be given their types."""
    dots_group_digits: bool = False
    """The table comes from where 1.234 may be a thousand."""


@contextmanager
def readable(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None


def lines(path: Path) -> Iterator[str]:
    with readable(path), path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
        for number, line in enumerate(file, 1):
            if _UNDECODABLE.search(line):
                raise FileError(f"{path}:{number}: is not UTF-8 text; save the file as UTF-8")
            yield line
