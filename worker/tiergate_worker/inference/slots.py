"""How many steps use a model server at once."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

QUICK_STEP = 1.0


class Slots:
    def __init__(self, count: int) -> None:
        self._count = count
        self._free = threading.Semaphore(count)
        self._step_seconds = 2 * QUICK_STEP

    @contextmanager
    def held(self) -> Iterator[bool]:
        """Hold a slot for a whole step, so that no other job evicts its cached prefix. Yields whether it waited."""
        if waited := not self._free.acquire(blocking=False):
            self._free.acquire()
        started = time.monotonic()
        try:
            yield waited
        finally:
            self._step_seconds = 0.7 * self._step_seconds + 0.3 * (time.monotonic() - started)
            self._free.release()

    @property
    def steps_to_hold(self) -> int:
        """One more than the slots where steps are quick, so that the server does not idle while the next is fetched.

        Where they are slow that gap is nothing, and a held step would only keep a more urgent one waiting.
        """
        return self._count + (self._step_seconds < QUICK_STEP)
