"""Calling an application from several threads, with retries. A result is held until it has been taken."""

import random
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from tiergate_console.apps.app import App, Failed, Reply
from tiergate_models.errors import describe
from tiergate_net.calls import CallTimedOut, Wait
from tiergate_privacy.masking import Masker

FIRST_PAUSE, LONGEST_PAUSE = 0.5, 60.0
MOST_HELD = 256
"""With this many results waiting for the service, no further call is made."""

Entry = dict[str, Any]
"""An item at its position, as the API takes it."""


class Task(NamedTuple):
    position: int
    fields: dict[str, Any]
    given: dict[str, Any]
    """The fields that the application may see."""


@dataclass(frozen=True)
class Limits:
    timeout: float
    retries: int


class Calls:
    def __init__(
        self, app: App, tasks: Iterator[Task], limits: Limits, fill: Callable[[dict[str, Any], Reply], dict[str, Any]]
    ) -> None:
        self._app, self._tasks, self._limits, self._fill = app, tasks, limits, fill
        self._held: dict[int, Entry] = {}
        self._next, self._news = threading.Lock(), threading.Event()
        self._abandoned = False
        self._stopped = threading.Event()
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(app.concurrency)]
        self.retried: list[int] = []

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def _result(self, task: Task) -> Entry | None:
        """The entry to submit, with an output or an `app_error`. None if the calls were stopped first."""
        for attempt in count(1):
            try:
                reply = self._app.call(task.given, Wait(self._limits.timeout, lambda: not self._abandoned))
                return {"position": task.position, "item": self._fill(task.fields, reply)}
            except CallTimedOut:
                failure = Failed(f"no reply within {self._limits.timeout:g} s; see --app-timeout and --app-concurrency")
            except Exception as error:
                failure = error if isinstance(error, Failed) else Failed(describe(error))
            if self._abandoned or not failure.retryable or attempt > self._limits.retries:
                break
            pause = failure.retry_after or FIRST_PAUSE * 4 ** (attempt - 1) * random.uniform(0.75, 1.25)
            if self._stopped.wait(min(pause, LONGEST_PAUSE)):
                return None
            self.retried.append(task.position)
        said = Masker(task.fields).text(describe(failure))
        cause = said[:1900].replace("\0", "") + f" (tried {attempt} times)" * (attempt > 1)
        return None if self._abandoned else {"position": task.position, "item": task.fields, "app_error": cause}

    def _take(self) -> Task | None:
        with self._next:
            while len(self._held) >= MOST_HELD and not self._stopped.wait(0.05):
                pass
            return None if self._stopped.is_set() else next(self._tasks, None)

    def _work(self) -> None:
        while task := self._take():
            if entry := self._result(task):
                self._held[task.position] = entry
                self._news.set()
        self._news.set()

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def held(self, wait: float = 0) -> list[Entry]:
        if not self._held:
            self._news.wait(wait)
        self._news.clear()
        return list(self._held.copy().values())

    def taken(self, entries: list[Entry]) -> None:
        for entry in entries:
            del self._held[entry["position"]]

    def stop(self) -> None:
        """Begin no further call."""
        self._stopped.set()

    def join(self) -> None:
        for thread in self._threads:
            thread.join()

    def abandon(self) -> None:
        """Give up on the calls under way too."""
        self._abandoned = True
        self.stop()
