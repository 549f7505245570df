"""Long polling. All waiting callers share one listening connection, and none holds a thread."""

import asyncio
import logging
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tiergate_config.logs import surviving
from tiergate_store.database import Database
from tiergate_store.verdicts import announcements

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
        """Send every caller away with what there is, so that the server can stop."""
        self.closing = True
        self._wake()

    def listen(self, db: Database) -> None:
        loop = asyncio.get_running_loop()

        def relay() -> None:
            while not self.closing:
                with surviving(log):
                    for ids in announcements(db):
                        # On connecting, anybody's verdict may have been missed.
                        loop.call_soon_threadsafe(self._wake, ids)
                time.sleep(0.5)

        threading.Thread(target=relay, name="verdicts", daemon=True).start()

    @contextmanager
    def watching(self, job_or_run: str) -> Iterator[asyncio.Event]:
        """An event that is set by each verdict for it. Enter before reading, or one could slip between."""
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
