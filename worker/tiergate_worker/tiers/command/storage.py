"""A commands worker's folders, and the locks that share them between its threads and processes."""

import fcntl
import hashlib
import json
import logging
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

log = logging.getLogger(__name__)

CHECKOUT, SCRATCH, SETUPS = "checkout", "scratch", "setups"


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


@contextmanager
def locked(path: Path) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _cleared(slot: Path) -> bool:
    try:
        for path in slot.iterdir() if slot.is_dir() else [slot]:
            if path.name != SETUPS:
                remove(path)
    except OSError as error:
        log.warning("%s is passed over, since a job left something there that cannot be removed: %s", slot, error)
        return False
    return True


@contextmanager
def free_slot(folder: Path) -> Iterator[tuple[Path, int]]:
    """A clean folder for this caller alone, and its lock. Slots are reused, since `setup` installs by their paths."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in count():
        slot = folder / f"slot-{number}"
        with slot.with_suffix(".lock").open("a") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            if not _cleared(slot):
                continue
            slot.mkdir(exist_ok=True)
            try:
                yield slot, lock.fileno()
            finally:
                _cleared(slot)
            return


def remove(path: Path) -> None:
    """Tests leave folders that are read-only, or nested more deeply than Python can follow. Raises OSError."""
    if os.path.lexists(path) and subprocess.run(["rm", "-rf", "--", path], capture_output=True).returncode:
        subprocess.run(["chmod", "u+rwx", "--", path.parent], capture_output=True)
        if not path.is_symlink():
            subprocess.run(["chmod", "-R", "u+rwX", "--", path], capture_output=True)
        if (done := subprocess.run(["rm", "-rf", "--", path], capture_output=True)).returncode:
            raise OSError(done.stderr.decode(errors="replace")[-300:].strip())
