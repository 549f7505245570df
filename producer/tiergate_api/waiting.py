"""Long polling. All waiting callers share one listening connection, and none holds a thread."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tiergate_store.database import Database, StoreUnavailable
from tiergate_store.jobs import announcements


class Waiters:
    def __init__(self) -> None:
        self.closing = False
        self._events: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    def _wake(self, ids: list[str]) -> None:
        for each in ids:
            for event in self._events.get(each, ()):
                event.set()

    def close(self) -> None:
        """Send every caller away with what there is, so that the server can stop."""
        self.closing = True
        self._wake(list(self._events))

    async def listen(self, db: Database) -> None:
        while True:
            with suppress(StoreUnavailable):
                async for ids in announcements(db):
                    # On connecting, anybody's verdict may have been missed.
                    self._wake(ids or list(self._events))
            await asyncio.sleep(0.5)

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
