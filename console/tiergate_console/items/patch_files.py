"""A patch as a file of one item."""

import sys
from collections.abc import Iterator
from pathlib import Path

from tiergate_config.yaml_file import FileError
from tiergate_console.items.source import Row, readable
from tiergate_models.api.limits import MAX_ITEM_BYTES

SUFFIXES = (".diff", ".patch")


def patch_file(path: Path) -> Iterator[Row]:
    """`-` is standard input. Read as bytes, since a diff's line ends are part of what it says."""
    name = "stdin" if str(path) == "-" else path.name
    with readable(path), sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
        data = file.read(MAX_ITEM_BYTES + 1)
    try:
        diff = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(f"{name}:{line}: is not UTF-8 text; mark such files `binary` for `git diff --binary`") from None
    if diff.strip():
        yield Row(name, {"id": name, "diff": diff})
