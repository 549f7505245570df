"""Keeping Redis in step with PostgreSQL: feeding runs to the queues, and sending again what was lost."""

import logging
import threading
from collections.abc import Callable

import redis
from celery import Celery

from tiergate_config.settings import Settings
from tiergate_models.steps import BATCH, CONTROL, Dispatch
from tiergate_store import dispatching
from tiergate_store.database import Database, StoreUnavailable
from tiergate_store.dispatching import CHUNK
from tiergate_store.endings import end_overdue
from tiergate_store.suites import suite_at
from tiergate_worker.broker.canvas import publish
from tiergate_worker.broker.sweeps import Sweeps
from tiergate_worker.broker.transport import list_name

log = logging.getLogger(__name__)

FEED_EVERY = 0.05


class Reconciler:
    def __init__(self, settings: Settings, db: Database, app: Celery) -> None:
        self._settings, self._db, self._app = settings, db, app
        self._redis = redis.Redis.from_url(settings.required("redis_url"), socket_timeout=5, socket_connect_timeout=2)
        self._sweep_every = settings.lease / 10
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
        with dispatching.leadership(self._db, idle_limit=2 * self._settings.lease) as leadership:
            while not leadership.held():
                if self._stop.wait(self._sweep_every):
                    return
            sweeps = Sweeps(
                self._settings, self._db, self._redis, lambda found: self._send(found) and leadership.held()
            )
            while not self._stop.wait(self._sweep_every) and leadership.held():
                while end_overdue(self._db, CHUNK) == CHUNK:
                    leadership.held()
                try:
                    sweeps.sweep()
                except redis.RedisError as error:
                    log.warning("reconciler: Redis is unavailable: %s", error)
