"""A Python function as the application. It runs in a child process, so that a call can be stopped and can crash."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import closing, suppress
from itertools import count
from multiprocessing import Pipe
from pathlib import Path
from typing import Any

from tiergate_console.apps.app import App, AppError, Failed, Reply, is_retryable
from tiergate_console.terminal import say
from tiergate_models.text.json_text import as_sent
from tiergate_net.calls import LONGEST_SPELL, CallTimedOut, Wait

QUIET_IMPORT = 3.0


class _Died(Failed):
    pass


class _Host:
    def __init__(self, target: str, threads: int) -> None:
        self._pipe, theirs = Pipe()
        with theirs:
            # Its own session shields it from Ctrl-C, so calls can finish. Its prints go to stderr, not to the results.
            self._process = subprocess.Popen(
                [sys.executable, "-Pu", "-m", "tiergate_console.apps.host", str(theirs.fileno()), target, str(threads)],
                stdin=subprocess.DEVNULL,
                stdout=sys.__stderr__,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )
        self._numbers, self._sending = count(), threading.Lock()
        self._ready: Future[dict[str, Any]] = Future()
        self._answers: dict[int, Future[dict[str, Any]]] = {}
        self._ended: str | None = None
        self._stuck = False
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        with suppress(EOFError, OSError):
            self._ready.set_result(json.loads(self._pipe.recv_bytes()))
            while True:
                number, answer = json.loads(self._pipe.recv_bytes())
                if waiting := self._answers.get(number):
                    waiting.set_result(answer)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._kill()
        status = self._process.wait()
        self._ended = (
            f"its process {f'was killed by signal {-status}' if status < 0 else f'exited with status {status}'}"
        )
        if not self._ready.done():
            self._ready.set_result({"problem": self._ended})

    @property
    def usable(self) -> bool:
        return not (self._stuck or self._ended)

    def imported(self, timeout: float | None = None) -> dict[str, Any]:
        """What the process says of the function. It waits for the import."""
        return self._ready.result(timeout)

    def _answer(self, answer: Future[dict[str, Any]], wait: Wait) -> dict[str, Any]:
        while True:
            ended = self._ended
            with suppress(TimeoutError):
                return answer.result(0 if ended else wait.spell())
            if ended:
                raise _Died(ended)

    def call(self, item: dict[str, Any], wait: Wait, version: str | None) -> Reply:
        self._answers[number := next(self._numbers)] = Future()
        try:
            if problem := self.imported().get("problem"):
                raise Failed(f"it cannot be imported again: {problem}", retryable=True)
            if self.imported()["version"] != version:
                raise Failed("its code has changed since the run began")
            with self._sending, suppress(OSError):
                self._pipe.send_bytes(as_sent([number, item]))
            answer = self._answer(self._answers[number], wait.renewed())
        except CallTimedOut:
            self._stuck = True
            raise
        finally:
            del self._answers[number]
            if self._stuck and not self._answers:  # A thread can be stopped only with its process.
                self.close()
        if "cause" in answer:
            raise Failed(
                answer["cause"], retryable=is_retryable(answer["status"]) if answer["status"] else not answer["bug"]
            )
        return Reply(**answer)

    def _kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        if not self._ended:
            self._kill()
            self._reader.join(LONGEST_SPELL)


class FunctionApp(App):
    files: set[Path]

    def __init__(self, target: str) -> None:
        self.name = target
        self._hosts: list[_Host] = []
        self._choosing = threading.Lock()

    def _host(self) -> _Host:
        with self._choosing:
            if not (self._hosts and self._hosts[-1].usable):
                self._hosts.append(_Host(self.name, self.concurrency))
            return self._hosts[-1]

    def check(self, items: Iterable[dict[str, Any]]) -> None:
        try:
            found = self._host().imported(QUIET_IMPORT)
        except TimeoutError:
            say(f"Importing {self.name}")
            found = self._host().imported()
        if "problem" in found:
            raise AppError(f"--app {self.name}: {found['problem']}")
        self.files, self.version = set(map(Path, found["files"])), found["version"]

    def call(self, item: dict[str, Any], wait: Wait) -> Reply:
        reply = self._call(item, wait)
        self.files.update(map(Path, reply.read))
        return reply

    def _call(self, item: dict[str, Any], wait: Wait) -> Reply:
        with suppress(_Died):
            return self._host().call(item, wait, self.version)
        # Any of the calls under way may have brought the process down, so each is made again on its own.
        with closing(_Host(self.name, 1)) as alone:
            return alone.call(item, wait, self.version)

    def close(self) -> None:
        for host in self._hosts:
            host.close()
