"""A commands worker's folders, and the locks that share them between its threads and processes."""

import fcntl
import hashlib
import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


@contextmanager
def locked(path: Path) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextmanager
def free_slot(folder: Path) -> Iterator[tuple[Path, int]]:
    """A folder for this caller alone, and its lock. Slots are reused, since what `setup` installs names its path."""
    for number in count():
        (slot := folder / f"slot-{number}").mkdir(parents=True, exist_ok=True)
        with slot.with_suffix(".lock").open("a") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            yield slot, lock.fileno()
            return


def remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    if folder.is_symlink():
        folder.unlink()
    elif folder.exists():  # Tests leave folders that are read-only.
        subprocess.run(["chmod", "-R", "u+rwX", folder], capture_output=True)
        shutil.rmtree(folder)
