"""Running a command with a bound on its time and on how much of its output is kept."""

import os
import re
import select
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tiergate_worker.interruptions import Abandoned

TAIL_BYTES = 8000
# Colours, cursor moves and links.
ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()][A-Z0-9])")
_WARDEN = [sys.executable, "-I", "-S", str(Path(__file__).with_name("warden.py"))]


class Finished(NamedTuple):
    status: int | None
    """None if it ran out of time."""
    tail: str


def run_command(
    argv: Sequence[str], cwd: Path, env: Mapping[str, str], timeout: float, wanted: Callable[[], bool], lock: int
) -> Finished:
    """`lock` is a descriptor that stays open until the last of its processes has gone, even if this worker dies."""
    tail, limit, timed_out = b"", time.monotonic() + timeout, False
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    # Leaving the block closes the warden's standard input, and waits for it.
    with subprocess.Popen(
        [*_WARDEN, *argv], cwd=cwd, env=env, start_new_session=True, pass_fds=[lock], **streams
    ) as warden:  # type: ignore[call-overload]
        while not (timed_out := time.monotonic() > limit):
            if not wanted():
                raise Abandoned
            if select.select([warden.stdout], [], [], 0.25)[0]:
                if not (chunk := os.read(warden.stdout.fileno(), 1 << 16)):
                    break
                tail = (tail + chunk[-TAIL_BYTES:])[-TAIL_BYTES:]
    return Finished(None if timed_out else warden.returncode, ESCAPES.sub("", tail.decode(errors="replace")))
