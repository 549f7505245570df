"""A part: one child process that can be started, restarted and stopped, and that does not outlive its parent."""

import ctypes
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tiergate_console.stack.programs import StackError

LOOPBACK = "127.0.0.1"
START_TIMEOUT = 120.0
MAX_LOG_BYTES = 20 << 20
_PR_SET_PDEATHSIG = 1
_libc = ctypes.CDLL(None)


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def tiergate(*arguments: str) -> list[str]:
    """The command line of this installation's `tiergate`."""
    return [sys.executable, "-P", "-m", "tiergate_console", *arguments]


@dataclass
class Part:
    name: str
    argv: Sequence[str | Path]
    log: Path | None
    """With None, the part writes to the parent's standard output and error."""
    env: Mapping[str, str] = field(default_factory=dict)
    ready: Callable[[], bool] = lambda: True
    stop_signal: signal.Signals = signal.SIGTERM
    orphan_signal: signal.Signals = signal.SIGKILL
    popen: Mapping[str, Any] = field(default_factory=dict)
    process: subprocess.Popen[bytes] | None = None

    def _end_with_parent(self) -> None:
        if sys.platform == "linux":
            _libc.prctl(_PR_SET_PDEATHSIG, self.orphan_signal)

    def start(self) -> None:
        """Call from a thread that lasts: on Linux the part ends with the thread that started it."""
        self.kill()
        output = self.log.open("ab") if self.log else None
        self.process = subprocess.Popen(
            self.argv,
            env={**os.environ, **self.env},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            process_group=0,
            preexec_fn=self._end_with_parent,
            **self.popen,
        )
        if output:
            output.close()

    @property
    def alive(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def wait_ready(self) -> None:
        limit = time.monotonic() + START_TIMEOUT
        while not self.ready():
            if not self.alive or time.monotonic() > limit:
                tail = self.log.read_text(errors="replace").splitlines()[-5:] if self.log else []
                raise StackError("\n".join([f"{self.name} did not start; the end of {self.log} says:", *tail]))
            time.sleep(0.02)

    def trim_log(self) -> None:
        if self.log and self.log.exists() and self.log.stat().st_size > MAX_LOG_BYTES:
            self.log.with_suffix(".old").write_bytes(self.log.read_bytes())
            os.truncate(self.log, 0)

    def kill(self) -> None:
        """Kill the part and every process that it started, such as Ollama's runners."""
        if self.process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None


def stop(parts: Iterable[Part], patience: float | None) -> None:
    """Ask them all to stop, and kill those still there after `patience` seconds."""
    running = [(part, part.process) for part in parts if part.process]
    for part, process in running:
        process.send_signal(part.stop_signal)
    limit = patience and time.monotonic() + patience
    for part, process in running:
        with suppress(subprocess.TimeoutExpired):
            process.wait(limit and max(limit - time.monotonic(), 0))
        part.kill()
