"""Long polling. All waiting callers share one listening connection, and none holds a thread."""

import asyncio
import logging
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tiergate_config.logs import surviving
from tiergate_store.db.database import Database
from tiergate_store.jobs.verdicts import announcements

log = logging.getLogger(__name__)


class Waiters:
    def __init__(self) -> None:
        self.closing = False
        self._events: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    def _wake(self, ids: list[str] | None = None) -> None:
        for each in ids or list(self._events):
            for event in self._events.get(each, ()):
                event.set()

    def close(self) -> None:
        """Make every long poll return at once, so that the server can stop."""
        self.closing = True
        self._wake()

    def listen(self, db: Database) -> None:
        loop = asyncio.get_running_loop()

        def relay() -> None:
            while not self.closing:
                with surviving(log):
                    for ids in announcements(db):
                        # The empty list sent on connecting wakes every waiter, since verdicts may have been missed.
                        loop.call_soon_threadsafe(self._wake, ids)
                time.sleep(0.5)

        threading.Thread(target=relay, name="verdicts", daemon=True).start()

    @contextmanager
    def watching(self, job_or_run: str) -> Iterator[asyncio.Event]:
        """An event set by each verdict of this job or run. Enter before reading its state, or one could be missed."""
        event = asyncio.Event()
        self._events[job_or_run].add(event)
        try:
            yield event
        finally:
            self._events[job_or_run].discard(event)
            if not self._events[job_or_run]:
                del self._events[job_or_run]


async def woken(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
    was_set = event.is_set()
    event.clear()
    return was_set
