"""Keeping Redis in step with PostgreSQL: feeding runs to the queues, and sending again what was lost."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

import redis
from celery import Celery

from tiergate_config.settings import Settings
from tiergate_models.steps import BATCH, CONTROL, Dispatch
from tiergate_models.store import dispatching
from tiergate_models.store.database import Database, StoreUnavailable
from tiergate_models.store.dispatching import CHUNK, Lane
from tiergate_models.store.endings import end_overdue
from tiergate_models.store.suites import suite_at
from tiergate_worker.canvas import publish
from tiergate_worker.transport import list_name, next_message_sent

log = logging.getLogger(__name__)

FEED_EVERY = 0.05


class Reconciler:
    def __init__(self, settings: Settings, db: Database, app: Celery) -> None:
        self._db, self._app = db, app
        self._redis = redis.Redis.from_url(settings.required("redis_url"), socket_timeout=5, socket_connect_timeout=2)
        self._lease = settings.lease
        self._sweep_every = settings.lease / 10
        self._grace = settings.lease / 4
        self._stop = threading.Event()
        self._new_run = threading.Event()
        self._threads = [
            threading.Thread(target=self._forever, args=[work], name=work.__name__, daemon=True)
            for work in (self._lead, self._feed)
        ]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._new_run.set()
        for thread in self._threads:
            thread.join(2)

    def feed_now(self) -> None:
        self._new_run.set()

    def _forever(self, work: Callable[[], None]) -> None:
        while not self._stop.is_set():
            try:
                work()
            except (StoreUnavailable, redis.RedisError) as error:
                log.warning("reconciler: %s", error)
            except Exception:
                log.exception("the reconciler broke, and starts again")
            self._stop.wait(self._sweep_every)

    def _send(self, dispatches: list[Dispatch]) -> bool:
        return all(publish(self._app, suite_at(self._db, each.suite_version), each) for each in dispatches)

    def _feed(self) -> None:
        """Runs enter the control queue a chunk at a time, so that jobs under way are not stuck behind all the rest."""
        while not self._stop.is_set():
            self._new_run.clear()
            if self._redis.llen(list_name(CONTROL, BATCH)) >= CHUNK // 2:
                self._stop.wait(FEED_EVERY)
            elif not ((dispatches := dispatching.take_unsent(self._db)) and self._send(dispatches)):
                self._new_run.wait(self._sweep_every)

    def _lead(self) -> None:
        with dispatching.leadership(self._db, idle_limit=2 * self._lease) as leadership:
            while not leadership.held():
                if self._stop.wait(self._sweep_every):
                    return
            # The database may have been away, and then no worker could renew.
            leases_count_from = time.monotonic() + self._lease
            gone: dict[Lane, float] = {}
            while not self._stop.wait(self._sweep_every) and leadership.held():
                while end_overdue(self._db, CHUNK) == CHUNK:
                    leadership.held()
                try:
                    gone = self._sweep(gone, leadership, lapsed=time.monotonic() > leases_count_from)
                except redis.RedisError as error:
                    log.warning("reconciler: Redis is unavailable: %s", error)

    def _sweep(self, gone: dict[Lane, float], leadership: dispatching.Leadership, *, lapsed: bool) -> dict[Lane, float]:
        """Send what needs sending. Returns, for each lane, the time before which all its messages have left it.

        Lists are served in order, so a step sent before the next message in line has none waiting. Acting on that
        a sweep later gives a worker that has just fetched it the time to claim it.
        """
        self._redis.ping()
        sources = {"handed back": partial(dispatching.take_released, self._db)}
        if lapsed:
            sources["whose lease lapsed"] = partial(dispatching.take_lapsed, self._db)
        for lane, before in gone.items():
            sources[f"lost from {list_name(*lane)}"] = partial(dispatching.take_lost, self._db, lane, before)
        for why, take in sources.items():
            while (dispatches := take()) and self._send(dispatches) and leadership.held():
                log.info("sent again the steps of %d jobs: %s", len(dispatches), why)

        found = {}
        for lane, backlog in dispatching.backlogs(self._db).items():
            in_line = next_message_sent(self._redis, *lane)
            before = min(backlog.now, backlog.now if in_line is None else in_line) - self._grace
            if backlog.oldest_sent < before:
                found[lane] = before
        return found
