"""Keeping a control worker's last slot from a name whose own suites have filled the others with slow checks."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from tiergate_worker.interruptions import TryAgain

SLOW = 2.0


class Crowding:
    def __init__(self, slots: int) -> None:
        self._most = max(slots - 1, 1)
        self._starts: defaultdict[str, list[float]] = defaultdict(list)
        self._changed = threading.Condition()

    @contextmanager
    def room_for(self, owner: str) -> Iterator[None]:
        """Waits for one of the name's other steps to end, unless all of them are slow."""
        with self._changed:
            while len(starts := self._starts[owner]) >= self._most:
                if (left := starts[-1] + SLOW - time.monotonic()) <= 0:
                    raise TryAgain("slow steps of this name fill the worker's other slots", delay=SLOW, counts=False)
                self._changed.wait(left)
            starts.append(started := time.monotonic())
        try:
            yield
        finally:
            with self._changed:
                starts.remove(started)
                self._changed.notify_all()
