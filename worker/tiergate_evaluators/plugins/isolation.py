"""Running checks and plug-ins in child processes, which unlike threads can be timed out and reloaded."""

import atexit
import multiprocessing
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from tiergate_models.interruptions import Abandoned, TryAgain
from tiergate_models.registry import PluginError, Registry

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

IMPORT_TIMEOUT = 120.0
MAX_IDLE = 16
# The child interrupts its own call on time; this much later it is killed instead.
KILL_MARGIN = 2.0
GIVES_WAY_AFTER, NICENESS = 0.5, 12


class _Child:
    def __init__(self, plugins: tuple[str, ...]) -> None:
        self.plugins, self.gave_way = plugins, False
        self.pipe, theirs = multiprocessing.Pipe()
        with theirs:
            argv = [sys.executable, "-P", "-m", "tiergate_evaluators.plugins.child", str(theirs.fileno()), *plugins]
            self.process = subprocess.Popen(argv, pass_fds=[theirs.fileno()], stdin=subprocess.DEVNULL)

    def _give_way(self) -> None:
        """Lower the child's priority, so that a few endless calls cannot take most of the host's CPU."""
        self.gave_way = True
        with suppress(OSError):  # It has just died, or is lower already.
            os.setpriority(os.PRIO_PROCESS, self.process.pid, NICENESS)

    def answer(self, timeout: float, wanted: Callable[[], bool], *, untrusted: bool = False) -> tuple[str, Any]:
        limit = (started := time.monotonic()) + timeout + KILL_MARGIN
        while not self.pipe.poll(0.25):
            if not wanted():
                raise Abandoned
            if untrusted and not self.gave_way and time.monotonic() - started > GIVES_WAY_AFTER:
                self._give_way()
            if time.monotonic() > limit:
                raise PluginError(f"timed out after {timeout:g} s")
        status, value = self.pipe.recv()
        if status == "error":
            raise PluginError(value)
        return status, value

    def stop(self) -> int:
        self.process.kill()
        self.pipe.close()
        return self.process.wait()


_idle: list[_Child] = []
_lock = threading.Lock()


def _take_idle(plugins: tuple[str, ...]) -> _Child | None:
    with _lock:
        child = next((child for child in reversed(_idle) if child.plugins == plugins), None)
        if child:
            _idle.remove(child)
    return child


def _keep(child: _Child) -> None:
    with _lock:
        _idle.append(child)
        # A child whose priority was lowered is not reused, since only root could raise it again.
        surplus = _idle.pop() if child.gave_way else _idle.pop(0) if len(_idle) > MAX_IDLE else None
    if surplus:
        surplus.stop()


@atexit.register
def stop_idle() -> None:
    while _idle:
        _idle.pop().stop()


def isolated(
    plugins: Sequence[str],
    function: Callable[Concatenate[Registry, Arguments], Result],
    timeout: float,
    wanted: Callable[[], bool] = lambda: True,
    *,
    untrusted: bool = False,
) -> Callable[Arguments, Result]:
    """`function`, run in a process that has imported `plugins` as they are on disk now, and handed their registry."""

    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        while True:
            warm = _take_idle(tuple(plugins))
            child = warm or _Child(tuple(plugins))
            if warm and child.process.poll() is not None:
                child.stop()
                continue
            try:
                if not warm:
                    child.answer(IMPORT_TIMEOUT, wanted)
                child.pipe.send((function, args, kwargs, timeout))
                status, value = child.answer(timeout, wanted, untrusted=untrusted)
            except (EOFError, OSError):
                with suppress(subprocess.TimeoutExpired):
                    child.process.wait(1)
                raise TryAgain(f"the process that runs plug-ins died with status {child.stop()}") from None
            except BaseException:
                child.stop()
                raise
            if status == "stale":
                child.stop()
                continue
            _keep(child)
            return value  # type: ignore[no-any-return]

    return call
