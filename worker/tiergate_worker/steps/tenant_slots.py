"""Keeping submit keys' own suites from filling a control worker with slow checks."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from tiergate_models.interruptions import TryAgain

SLOW = 2.0


class Crowding:
    def __init__(self, slots: int) -> None:
        self._most = slots - 1
        self._starts: defaultdict[str, list[float]] = defaultdict(list)
        self._changed = threading.Condition()

    @contextmanager
    def room_for(self, owner: str) -> Iterator[None]:
        """Keep the last slot for a key name with no step here. Any other waits briefly, then hands its step back."""
        with self._changed:
            while (starts := self._starts[owner]) and sum(map(len, self._starts.values())) >= self._most:
                if (left := starts[-1] + SLOW - time.monotonic()) <= 0:
                    raise TryAgain(
                        "its name has slow steps on this worker, which has no slot to spare", delay=SLOW, counts=False
                    )
                self._changed.wait(left)
            starts.append(started := time.monotonic())
        try:
            yield
        finally:
            with self._changed:
                starts.remove(started)
                self._changed.notify_all()
