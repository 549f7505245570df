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

from tiergate_models.interruptions import Abandoned
from tiergate_privacy.masking import masked
from tiergate_worker.tiers.command.limits import Meter

TAIL_BYTES = 8000
_PAUSE = 0.1
# Colours, cursor moves and links.
ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()][A-Z0-9])")
_REAPER = [sys.executable, "-I", "-S", str(Path(__file__).with_name("reaper.py"))]


class Finished(NamedTuple):
    status: int | None
    tail: str
    stopped: str | None = None
    """The limit that it passed, in which case it has no status."""


def run_command(
    argv: Sequence[str],
    cwd: Path,
    env: Mapping[str, str],
    timeout: float,
    wanted: Callable[[], bool],
    lock: int,
    meter: Meter | None = None,
) -> Finished:
    """`lock` is a descriptor that stays open until the last of its processes has gone, even if this worker dies."""
    tail, limit, next_count, stopped = b"", time.monotonic() + timeout, 0.0, None
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    # Leaving the block closes the warden's standard input, and waits for it.
    with subprocess.Popen(
        [*_REAPER, *argv], cwd=cwd, env=env, start_new_session=True, pass_fds=[lock], **streams
    ) as reaper:  # type: ignore[call-overload]
        while not stopped:
            if not wanted():
                raise Abandoned
            if time.monotonic() > limit:
                stopped = f"timed out after {timeout:g} s"
            elif meter and time.monotonic() > next_count:
                stopped, next_count = meter.excess(reaper.pid), time.monotonic() + _PAUSE
            elif select.select([reaper.stdout], [], [], _PAUSE)[0]:
                if not (chunk := os.read(reaper.stdout.fileno(), 1 << 16)):
                    break
                tail = (tail + chunk)[-3 * TAIL_BYTES :]
    stopped = stopped or (meter.excess(reaper.pid, ended=True) if meter else None)
    # Masked before it is cut, since a key that has lost its beginning could not be known.
    shown = masked(ESCAPES.sub("", tail.decode(errors="replace"))).encode()[-TAIL_BYTES:].decode(errors="ignore")
    return Finished(None if stopped else reaper.returncode, shown, stopped)
