"""Observing live traffic: items wait in a bounded buffer, and a background thread sends them in batches."""

import atexit
import hashlib
import logging
import os
import random
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple
from uuid import uuid4

import httpx
from pydantic_core import to_json

from tiergate._errors import Refused
from tiergate._flows import AnyItem, as_fields, switched_off
from tiergate._http import Flow, drive, encoded, request
from tiergate._suites import AnySuite, GivenSuite
from tiergate_models.api.limits import MAX_ITEM_BYTES
from tiergate_models.errors import Unavailable, describe

log = logging.getLogger("tiergate")

MOST_ITEMS, MOST_BYTES = 10_000, 32 << 20
BATCH_ITEMS, BATCH_BYTES = 500, 2 << 20
LINGER, IDLE = 0.2, 30.0
SEND_TIMEOUT, LONGEST_PAUSE = 20.0, 5.0
EXIT_LIMIT = 5.0
WARN_EVERY = 60.0


@dataclass(frozen=True)
class Observed:
    """What has become of the items that this process gave to `observe`, apart from those that sampling left out."""

    sent: int
    waiting: int
    dropped: int
    last_error: str | None


class _Entry(NamedTuple):
    suite: AnySuite
    job: bytes


class Route(NamedTuple):
    options: dict[str, Any]
    """The httpx options for the sending thread's own client."""
    given: Callable[[AnySuite], GivenSuite]


class _Buffer:
    """One process's buffer of observed items. An entry stays until the service has accepted or refused it."""

    def __init__(self, route: Route) -> None:
        self._route, self._pid = route, os.getpid()
        self._entries: deque[_Entry] = deque()
        self._changed = threading.Condition()
        self._running = self._hurry = False
        self._bytes = self._sent = self._dropped = self._added = self._settled = self._failures = 0
        self._last_error: str | None = None
        self._next_warning = 0.0
        self.random = random.Random()

    @property
    def full(self) -> bool:
        return len(self._entries) >= MOST_ITEMS or self._bytes >= MOST_BYTES

    @property
    def counts(self) -> Observed:
        with self._changed:
            return Observed(self._sent, len(self._entries), self._dropped, self._last_error)

    def _note(self, problem: str) -> None:
        self._last_error = problem
        if (now := time.monotonic()) >= self._next_warning:
            self._next_warning = now + WARN_EVERY
            log.warning("observe: %s (dropped so far: %d)", problem, self._dropped)

    def drop(self, cause: str, count: int = 1) -> None:
        with self._changed:
            self._dropped += count
        self._note(cause)

    def add(self, entry: _Entry) -> None:
        with self._changed:
            if not self._running:
                threading.Thread(target=self._send_until_idle, name="tiergate-observe", daemon=True).start()
                self._running = True
                _flush_at_exit(self)
            self._entries.append(entry)
            self._bytes += len(entry.job)
            self._added += 1
            if len(self._entries) in (1, BATCH_ITEMS):
                self._changed.notify_all()

    def flush(self, timeout: float | None, *, only_while_it_works: bool = False) -> bool:
        if self._pid != os.getpid():  # After a fork, only the parent sends the items that it buffered.
            return True
        with self._changed:
            due, failures, self._hurry = self._added, self._failures, True
            self._changed.notify_all()
            self._changed.wait_for(
                lambda: self._settled >= due or (only_while_it_works and self._failures > failures), timeout
            )
            return self._settled >= due

    def _next_batches(self) -> list[list[_Entry]]:
        """The oldest entries, grouped by suite. Empty after IDLE seconds without any, which ends the thread."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._entries, IDLE):
                self._running = False
                _sending.discard(self)
                return []
            self._changed.wait_for(lambda: self._hurry or len(self._entries) >= BATCH_ITEMS, LINGER)
            batches: dict[object, list[_Entry]] = {}
            size = 0
            for entry in islice(self._entries, BATCH_ITEMS):
                if (size := size + len(entry.job)) > BATCH_BYTES and batches:
                    break
                batches.setdefault(repr(entry.suite), []).append(entry)
            return list(batches.values())

    def _post(self, http: httpx.Client, suite: GivenSuite, batch: list[_Entry]) -> None:
        """Retry until the service accepts or refuses the batch. One idempotency key prevents duplicates."""
        key, pause, jobs = uuid4().hex, 0.1, b",".join(entry.job for entry in batch)

        def post(reference: str) -> Flow[Any]:
            body, until = b'{"suite":%b,"jobs":[%b]}' % (encoded(reference), jobs), time.monotonic() + SEND_TIMEOUT
            return request("POST", "/v1/jobs/batch", body=body, idempotency_key=key, until=until, patience=0)

        while True:
            try:
                drive(http, suite.used(post))
                return
            except (Unavailable, Refused) as error:
                if isinstance(error, Refused) and error.status not in (408, 429):
                    raise
                self._note(describe(error))
            with self._changed:
                self._failures, self._hurry = self._failures + 1, False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._hurry, pause := min(2 * pause, LONGEST_PAUSE))

    def _send(self, http: httpx.Client, suite: GivenSuite, batch: list[_Entry]) -> None:
        try:
            self._post(http, suite, batch)
            self._sent += len(batch)
        except Refused as error:
            if error.status not in (400, 413, 422) or len(batch) == 1:
                self.drop(describe(error), len(batch))
                return
            for half in (batch[: len(batch) // 2], batch[len(batch) // 2 :]):  # One bad item must not cost the others.
                self._send(http, suite, half)

    def _send_until_idle(self) -> None:
        http = None
        while batches := self._next_batches():
            for batch in batches:
                before = self._sent
                try:
                    http = http or httpx.Client(**self._route.options)
                    suite = self._route.given(batch[0].suite)
                    _ = suite.resolved  # Raise here for a bad suite, or `_send` would split the batch.
                    self._send(http, suite, batch)
                except Exception as error:
                    self.drop(describe(error), len(batch) - (self._sent - before))
            with self._changed:
                for _ in range(sum(map(len, batches))):
                    self._bytes -= len(self._entries.popleft().job)
                    self._settled += 1
                self._hurry &= bool(self._entries)
                self._changed.notify_all()
        if http:
            http.close()


_sending: set[_Buffer] = set()
_registered: set[int] = set()


def _flush_all() -> None:
    until = time.monotonic() + EXIT_LIMIT
    while _sending:
        buffer = _sending.pop()
        if not buffer.flush(max(until - time.monotonic(), 0), only_while_it_works=True):
            log.warning("observe: %d items were not sent before the process ended", buffer.counts.waiting)


def _flush_at_exit(buffer: _Buffer) -> None:
    _sending.add(buffer)
    if os.getpid() not in _registered:
        _registered.add(os.getpid())
        atexit.register(_flush_all)
        if processes := sys.modules.get("multiprocessing.util"):  # Its child processes skip `atexit`.
            processes.Finalize(None, _flush_all, exitpriority=0)


def _share_of(correlation_id: str) -> float:
    """Hash the id to a number from 0 to 1, so that every process samples a query's stages alike."""
    return int.from_bytes(hashlib.sha256(correlation_id.encode(errors="replace")).digest()[:6]) / 2**48


class Observer:
    def __init__(self, route: Route) -> None:
        self._route = route
        self._buffers: dict[int, _Buffer] = {}

    @property
    def buffer(self) -> _Buffer:
        """This process's buffer. A forked child gets a new one, since threads and locks do not survive a fork."""
        pid = os.getpid()
        return self._buffers.get(pid) or self._buffers.setdefault(pid, _Buffer(self._route))

    def observe(
        self, suite: AnySuite, item: AnyItem, sample: float, tags: Mapping[str, object] | None, correlation_id: object
    ) -> None:
        if switched_off():
            return
        buffer = self.buffer
        try:
            if isinstance(sample, str) or not 0 <= sample <= 1:
                raise Refused(f"`sample` is a number from 0 to 1, not {sample!r}")
            query = None if correlation_id in (None, "") else str(correlation_id)
            if sample < 1 and (_share_of(query) if query else buffer.random.random()) >= sample:
                return
            if buffer.full:
                buffer.drop("the buffer is full")
                return
            # Written out now, since the caller may change the item. This encoder is several times as fast as json's.
            job = to_json({"item": as_fields(item), "tags": tags or {}, "correlation_id": query})
            if len(job) > MAX_ITEM_BYTES:
                raise Refused(f"the item is larger than {MAX_ITEM_BYTES >> 20} MB")
            buffer.add(_Entry(suite, job))
        except Exception as error:
            buffer.drop(describe(error))
