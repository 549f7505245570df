"""The files that a command writes: never over one that it reads, and never in part."""

import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from tiergate_models.errors import Error


def _same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return one.resolve() == other.resolve()


def _is_standard_output(path: Path) -> bool:
    with suppress(OSError, ValueError):
        output = os.fstat(sys.stdout.fileno())
        return stat.S_ISREG(output.st_mode) and os.path.samestat(output, path.stat())
    return False


def _refusal(target: Path, read: Path) -> str | None:
    if not read.is_dir():
        return f"this command reads {read}" if read.is_file() and _same(target, read) else None
    if any(target.suffix.lower() == ".json" and _same(each.parent, read) for each in (target, target.resolve())):
        return f"every .json file in {read} is read as an item"
    return next(filter(None, (_refusal(target, each) for each in read.glob("*.json") if each.is_file())), None)


def refuse_overwriting(targets: Mapping[str, Path | None], reads: Iterable[Path]) -> None:
    """`targets` has the file that each option names. `reads` may hold folders of items."""
    files, inputs = {option: path for option, path in targets.items() if path}, list(reads)
    for option, target in files.items():
        refusals = [_refusal(target, read) for read in inputs]
        refusals += [
            f"{other} writes it too" for other, path in files.items() if other != option and _same(target, path)
        ]
        # An application or a plug-in may import any module, and only once it is called.
        refusals += ["it is Python source"] * (target.resolve().suffix == ".py" and target.exists())
        if why := next(filter(None, refusals), None):
            raise Error(f"{option} {target}: {why}; name another file")
    for read in (each for path in inputs for each in (path.glob("*.json") if path.is_dir() else [path])):
        if _is_standard_output(read):
            raise Error(f"standard output goes to {read}, which this command reads; send it elsewhere")


def write_whole(path: Path, content: str | bytes) -> None:
    """Raises OSError, and then leaves the earlier file as it was."""
    content = content.encode() if isinstance(content, str) else content
    if path.exists() and (not path.is_file() or path.is_relative_to("/dev")):  # Such as /dev/stdout.
        path.write_bytes(content)
        return
    with tempfile.TemporaryDirectory(prefix=".tiergate-", dir=(target := path.resolve()).parent) as folder:
        (draft := Path(folder, "draft")).write_bytes(content)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
