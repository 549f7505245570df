"""Holding a sandboxed command to its share of memory, disk and processes.

A worker is seldom given a cgroup to divide, so the command's processes are counted several times a second.
"""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

MB = 1 << 20
# The kernel's own limits stop what would grow too fast between two counts. That on processes counts threads too.
_SET_AND_RUN = """
import os, resource, signal, sys
for kind, most in zip((resource.RLIMIT_NPROC, resource.RLIMIT_FSIZE, resource.RLIMIT_CORE), map(int, sys.argv[1:4])):
    hard = resource.getrlimit(kind)[1]
    resource.setrlimit(kind, (most if hard < 0 else min(most, hard),) * 2)
for number in (signal.SIGPIPE, signal.SIGXFSZ):
    signal.signal(number, signal.SIG_DFL)
os.execvp(sys.argv[4], sys.argv[4:])
"""
_THREADS_EACH = 8
_OWN_PROCESSES = 2


@dataclass(frozen=True)
class Limits:
    memory_mb: int
    disk_mb: int
    processes: int

    def applied_to(self, argv: Sequence[str]) -> list[str]:
        """To be run inside the sandbox, where the kernel counts its processes apart from the worker's."""
        most = (self.processes * _THREADS_EACH, 2 * self.disk_mb * MB, 0)
        return [sys.executable, "-I", "-S", "-c", _SET_AND_RUN, *map(str, most), *argv]


def _descendants(root: int) -> dict[int, int]:
    """Each with its resident bytes."""
    children = defaultdict(list)
    for name in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
        with suppress(OSError, IndexError):
            fields = Path(f"/proc/{name}/stat").read_bytes().rpartition(b")")[2].split()
            if fields[0] != b"Z" or fields[17] != b"1":  # One that has ended waits only to be reaped.
                children[int(fields[1])].append((int(name), int(fields[21]) * os.sysconf("SC_PAGE_SIZE")))
    found = children.pop(root, [])
    for pid, _ in found:
        found += children.pop(pid, [])
    return dict(found)


def _share_of_memory(pid: int, resident: int) -> int:
    """Forked processes share most of their pages, which their resident sizes count again for each."""
    with suppress(OSError):
        if found := re.search(rb"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_bytes(), re.MULTILINE):
            return int(found[1]) * 1024
    return resident


def _nameless_files(pids: Iterable[int]) -> Counter[bool]:
    """The bytes of those that are held open, by whether they are in memory. No folder shows them."""
    found = {}
    for pid in pids:
        with suppress(OSError):
            for link in Path(f"/proc/{pid}/fd").iterdir():
                with suppress(OSError):
                    if not (file := link.stat()).st_nlink:
                        found[file.st_dev, file.st_ino] = str(link.readlink()).startswith("/memfd:"), file.st_blocks
    sizes = Counter[bool]()
    for in_memory, blocks in found.values():
        sizes[in_memory] += blocks * 512
    return sizes


class Meter:
    """What one command has used, from the moment that this is made."""

    def __init__(self, limits: Limits, folders: Sequence[Path]) -> None:
        self._limits, self._folders = limits, folders
        self._at_first = self._measured = self._size()
        self._used_then = shutil.disk_usage(folders[0]).used

    def _size(self) -> int:
        listing = subprocess.run(["du", "-sk", "--", *self._folders], capture_output=True).stdout
        return sum(int(size) for size in re.findall(rb"^\d+", listing, re.MULTILINE)) * 1024

    def _disk_is_over(self, *, ended: bool) -> bool:
        """Walking the folders is slow, so that waits until the whole disk has grown by enough."""
        most, used = self._at_first + self._limits.disk_mb * MB, shutil.disk_usage(self._folders[0]).used
        self._used_then = min(self._used_then, used)
        if ended or self._measured + used - self._used_then > most:
            self._measured, self._used_then = self._size(), used
        return self._measured > most

    def excess(self, root: int, *, ended: bool = False) -> str | None:
        """The limit that the command's processes have passed, if any."""
        limits, processes = self._limits, {} if ended else _descendants(root)
        if len(processes) > limits.processes + _OWN_PROCESSES:
            return f"had more than {limits.processes:,} processes (TIERGATE_SANDBOX_PROCESSES)"
        nameless, most = _nameless_files(processes), limits.memory_mb * MB
        shares = (_share_of_memory(*each) for each in processes.items())
        if nameless[True] > most or (sum(processes.values()) > most and sum(shares) > most):
            return f"used more than {limits.memory_mb:,} MB of memory (TIERGATE_SANDBOX_MEMORY)"
        if self._disk_is_over(ended=ended) or nameless[False] > limits.disk_mb * MB:
            return f"wrote more than {limits.disk_mb:,} MB to disk (TIERGATE_SANDBOX_DISK)"
        return None
