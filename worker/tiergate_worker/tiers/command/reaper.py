"""Runs one command, and sees to it that none of its processes outlives it.

It is a process of its own so that it survives `kill -9` of the worker, which it notices as the end of its standard
input. It imports nothing of tiergate, and starts in a few milliseconds.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36
CANNOT_START = 126


def _children() -> list[int]:
    found = []
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(status.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(status.parent.name))
    return found


def _kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def main() -> int:
    if sys.platform == "linux":  # A process that leaves its group and its parent then becomes our child.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)
    try:
        command = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, start_new_session=True)
    except OSError as error:
        print(f"{sys.argv[1]}: {error.strerror}")
        return CANNOT_START

    def stop_when_told() -> None:
        os.read(0, 1)
        _kill_group(command.pid)

    threading.Thread(target=stop_when_told, daemon=True).start()
    status = command.wait()
    _kill_group(command.pid)
    while strays := _children():
        for pid in strays:
            os.kill(pid, signal.SIGKILL)
        for pid in strays:
            os.waitpid(pid, 0)
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main())
