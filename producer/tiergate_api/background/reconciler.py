"""Keeping Redis in step with PostgreSQL: feeding the queues, and sending again what was lost."""

import logging
import re
import threading
import time
from collections.abc import Callable

import redis
from celery import Celery

from tiergate_api.background.feed import Feed
from tiergate_api.background.sweeps import Sweeps
from tiergate_config.settings import Settings
from tiergate_models.scoring.jobs import broken
from tiergate_models.steps import MAX_ATTEMPTS, Dispatch
from tiergate_net.redis import redis_client, try_writing
from tiergate_store.db.database import Database, StoreUnavailable
from tiergate_store.jobs.cancellation import end_jobs, end_overdue
from tiergate_store.queue.leadership import leadership, note_round
from tiergate_store.queue.redelivery import CHUNK, hopeless_jobs
from tiergate_store.suites import suite_at
from tiergate_worker.broker.canvas import publish

log = logging.getLogger(__name__)

SHORTEST_PAUSE, LONGEST_PAUSE = 0.02, 0.1
STALLED_AFTER_LEASES = 3
FEEDING, SWEEPING = "feeding the queues", "its sweeps"
_ADDRESS = re.compile(r"\S+:\d+")


class Reconciler:
    def __init__(self, settings: Settings, app: Celery) -> None:
        self._settings, self._app = settings, app
        # Its own, so that callers who fill the API's pool cannot hold it up.
        self._db = Database(settings.required("database_url"), size=2, by_key=True)
        self._redis = redis_client(settings.required("redis_url"))
        self._sweep_every = settings.lease / 10
        self._stop = threading.Event()
        self._new_work = threading.Event()
        self._threads = [
            threading.Thread(target=self._forever, args=[work], name=work.__name__, daemon=True)
            for work in (self._lead, self._feed)
        ]

    def start(self) -> None:
        for duty in (FEEDING, SWEEPING):
            self._note(duty)
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._new_work.set()
        for thread in self._threads:
            thread.join(2)

    def feed_now(self) -> None:
        self._new_work.set()

    def _note(self, duty: str, problem: str | None = None) -> None:
        note_round(self._db, duty, STALLED_AFTER_LEASES * self._settings.lease, problem)

    def _forever(self, work: Callable[[], None]) -> None:
        while not self._stop.is_set():
            try:
                work()
            except StoreUnavailable as error:
                log.warning("reconciler: %s", error)
            except Exception:
                log.exception("the reconciler broke, and starts again")
            self._stop.wait(self._sweep_every)

    def _send_one(self, dispatch: Dispatch) -> bool:
        try:
            return publish(self._app, suite_at(self._db, dispatch.suite_version), dispatch)
        except StoreUnavailable:
            raise
        except Exception as error:  # It would break every round, for everybody.
            log.exception("the job's steps cannot be sent", extra={"job_id": dispatch.job_id})
            end_jobs(self._db, [dispatch.job_id], broken(f"its steps cannot be sent: {type(error).__name__}"))
            return True

    def _send(self, dispatches: list[Dispatch]) -> bool:
        return all(map(self._send_one, dispatches))

    def _feed(self) -> None:
        """Every replica runs the feed, since PostgreSQL counts the queued steps. So no run waits for a new leader."""
        feed, pause, noted = Feed(self._settings, self._db, self._send), SHORTEST_PAUSE, 0.0
        while not self._stop.is_set():
            self._new_work.clear()
            pause = SHORTEST_PAUSE if feed.feed() else min(1.25 * pause, LONGEST_PAUSE)
            if time.monotonic() - noted > self._sweep_every:
                self._note(FEEDING)
                noted = time.monotonic()
            self._new_work.wait(pause)

    def _lead(self) -> None:
        with leadership(self._db, idle_limit=2 * self._settings.lease) as leader:
            while not leader.held():
                if self._stop.wait(self._sweep_every):
                    return
            sweeps = Sweeps(self._settings, self._db, self._redis, lambda found: self._send(found) and leader.held())
            while not self._stop.wait(self._sweep_every) and leader.held():
                self._end_what_cannot_finish()
                try:
                    try_writing(self._redis)
                    sweeps.sweep()
                except redis.RedisError as error:
                    log.warning("reconciler: Redis takes no messages: %s", error)
                    # Anyone can read this at /health, so Redis's address stays in the log.
                    self._note(SWEEPING, f"Redis takes no messages: {_ADDRESS.sub('it', str(error))}")
                else:
                    self._note(SWEEPING)

    def _end_what_cannot_finish(self) -> None:
        until = time.monotonic() + self._sweep_every
        while end_overdue(self._db, CHUNK) and time.monotonic() < until:
            pass
        # Workers give up after MAX_ATTEMPTS. This ends the jobs whose step kills a worker before it can do so.
        if hopeless := hopeless_jobs(self._db, MAX_ATTEMPTS + 2):
            end_jobs(self._db, hopeless, broken("no worker could take up its next step"))
