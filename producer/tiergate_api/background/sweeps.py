"""The reconciler's rounds: finding the open steps that no worker will get to, and sending them on."""

import logging
import time
from collections.abc import Callable
from functools import partial

import redis

from tiergate_config.settings import Settings
from tiergate_models.model_names import QUEUE_PREFIX
from tiergate_models.steps import Dispatch
from tiergate_store.db.database import Database
from tiergate_store.queue import redelivery
from tiergate_store.queue.redelivery import Backlog, Lane
from tiergate_store.queue.workers import slots_by_queue, workers
from tiergate_worker.broker.patches.transport import PRIORITIES, list_name, next_message_sent

log = logging.getLogger(__name__)


class Sweeps:
    """Created each time that this replica becomes leader, since its state is not valid after a database outage."""

    def __init__(
        self, settings: Settings, db: Database, client: redis.Redis, send: Callable[[list[Dispatch]], bool]
    ) -> None:
        self._settings, self._db, self._redis, self._send = settings, db, client, send
        # While the database was away no worker could renew a lease or report in.
        self._trust_from = time.monotonic() + settings.lease
        self._gone_before: dict[Lane, float] = {}
        self._unserved_since: dict[str, float] = {}
        self._wanted_at: dict[str, float] = {}

    def sweep(self) -> None:
        self._resend("handed back", partial(redelivery.take_released, self._db))
        for lane, before in self._gone_before.items():
            self._resend(f"lost from {list_name(*lane)}", partial(redelivery.take_lost, self._db, lane, before))
        if time.monotonic() > self._trust_from:
            self._resend("whose lease lapsed", partial(redelivery.take_lapsed, self._db))
        backlogs = redelivery.backlogs(self._db)
        unserved = self._move_stranded(backlogs)
        self._find_losses({lane: backlog for lane, backlog in backlogs.items() if lane.queue not in unserved})

    def _resend(self, why: str, take: Callable[[], list[Dispatch]]) -> None:
        while (dispatches := take()) and self._send(dispatches):
            log.info("sent on the steps of %d jobs: %s", len(dispatches), why)

    def _find_losses(self, backlogs: dict[Lane, Backlog]) -> None:
        """Note the lanes with lost steps. Lists are served in order, so a step sent before the next message has none.

        They are resent a sweep later, so that a worker that has just fetched one has time to claim it.
        """
        self._gone_before = {}
        for lane, backlog in backlogs.items():
            in_line = next_message_sent(self._redis, *lane)
            before = min(backlog.now, backlog.now if in_line is None else in_line) - self._settings.lease / 4
            if backlog.oldest_sent < before:
                self._gone_before[lane] = before

    def _empty(self, queue: str) -> None:
        """Delete an unserved queue's messages. If a worker does come, their steps are found as lost and resent."""
        self._redis.delete(*(list_name(queue, priority) for priority in PRIORITIES))

    def _move_stranded(self, backlogs: dict[Lane, Backlog]) -> set[str]:
        """Returns the model queues that nobody has served for a lease."""
        wanted = {lane.queue: backlog.now for lane, backlog in backlogs.items() if lane.queue.startswith(QUEUE_PREFIX)}
        served = list(slots_by_queue(workers(self._db))) if wanted or self._unserved_since else []
        now, wait, unserved = time.monotonic(), self._settings.model_wait, set()
        # A queue is forgotten when it is served, or has had nothing waiting for a whole wait.
        self._wanted_at |= dict.fromkeys(wanted, now)
        for queue, last in list(self._wanted_at.items()):
            if queue in served or now - last >= wait:
                del self._wanted_at[queue]
                self._unserved_since.pop(queue, None)
                if queue not in served:
                    self._empty(queue)
        for queue, clock in wanted.items():
            if queue in served:
                continue
            waited = now - self._unserved_since.setdefault(queue, now)
            if waited >= min(self._settings.lease, wait) and now > self._trust_from:
                unserved.add(queue)
                self._empty(queue)
                before = clock - wait if waited >= wait else None
                self._resend(
                    f"nobody serves {queue}", partial(redelivery.take_stranded, self._db, queue, served, before)
                )
        return unserved
