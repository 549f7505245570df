"""Celery's Redis transport, mended where the stock one loses a worker."""

import json
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty
from typing import Any

import redis
from kombu.transport import redis as kombu_redis
from redis.exceptions import NoPermissionError, OutOfMemoryError

from tiergate_models.steps import BATCH, SINGLE
from tiergate_net.redis import Connection, TlsConnection
from tiergate_worker.broker.liveness import contact

log = logging.getLogger(__name__)

PRIORITIES = [SINGLE, BATCH]
SEPARATOR = "|"
# A batch's message is preferred after this many steps of work, so single jobs cannot starve a run.
BATCH_TURN = 5
_STAMP = "tiergate_sent"


class Turns:
    """Which lane this worker looks at first. Steps that were dropped unworked do not count towards a turn."""

    def __init__(self) -> None:
        self._worked = 0

    def note_work(self) -> None:
        self._worked += 1

    def lanes(self) -> list[int]:
        if self._worked < BATCH_TURN:
            return PRIORITIES
        self._worked = 0
        return PRIORITIES[::-1]


turns = Turns()


class Channel(kombu_redis.Channel):
    # Leases bring back a dead worker's steps, so Redis need not keep a copy of each message being worked on.
    ack_emulation = False
    connection_class, connection_class_ssl = Connection, TlsConnection
    _queue_cycle: Any
    _shared_client: Any = None
    _may_subscribe = True

    @contextmanager
    def conn_or_acquire(self, client: Any = None) -> Iterator[Any]:
        # The stock channel builds a client for every command.
        if client is None and getattr(self._shared_client, "connection_pool", None) is not self.pool:
            self._shared_client = self.Client(connection_pool=self.pool)
        yield client or self._shared_client

    def _connparams(self, asynchronous: bool = False) -> Any:
        # The stock channel raises AttributeError here when Redis has gone, and that ends the worker.
        if self.connection is None or self.connection.client is None:
            raise redis.ConnectionError("the connection to Redis is closed")
        return super()._connparams(asynchronous)  # type: ignore[misc]

    def _put(self, queue: str, message: dict[str, Any], **kwargs: Any) -> None:
        message["headers"].setdefault(_STAMP, time.time())
        super()._put(queue, message, **kwargs)

    def _queue_bind(self, *args: Any) -> None:
        # Steps need no bindings, and a worker must be able to start on a full Redis in order to drain it.
        with suppress(OutOfMemoryError):
            super()._queue_bind(*args)  # type: ignore[misc]

    def _put_fanout(self, *args: Any, **kwargs: Any) -> None:
        # Only Flower reads these, and Celery would keep every refused one to send again.
        with suppress(NoPermissionError):
            super()._put_fanout(*args, **kwargs)  # type: ignore[misc]

    def _receive(self) -> Any:
        try:
            return super()._receive()  # type: ignore[misc]
        except NoPermissionError:
            log.warning("this Redis user may use no channels, so Flower will not see this worker")
            self._may_subscribe = False
            return False

    def _subscribe(self) -> None:
        if self._may_subscribe:
            super()._subscribe()  # type: ignore[misc]

    def _brpop_read(self, **options: Any) -> Any:
        try:
            found = super()._brpop_read(**options)  # type: ignore[misc]
        except Empty:
            contact.note_answer()
            raise
        contact.note_answer()
        return found

    def _brpop_start(self, timeout: float | None = None) -> None:
        lanes = turns.lanes()
        if queues := self._queue_cycle.consume(len(self.active_queues)):
            keys = [list_name(queue, priority) for priority in lanes for queue in queues]
            self._in_poll = self.client.connection
            self._brpop_sent_at = time.monotonic()
            self.client.connection.send_command("BRPOP", *keys, timeout or self.brpop_timeout)


class Transport(kombu_redis.Transport):
    Channel = Channel
    # Reconnect on any error from Redis. The stock transport would exit or stop taking work.
    connection_errors = (*kombu_redis.Transport.connection_errors, redis.ResponseError)


def list_name(queue: str, priority: int) -> str:
    return f"{queue}{SEPARATOR}{priority}" if priority else queue


def next_message_sent(client: redis.Redis, queue: str, priority: int) -> float | None:
    """When the message that will be served next was published. None if the list is empty."""
    message: Any = client.lindex(list_name(queue, priority), -1)
    return None if message is None else float(json.loads(message)["headers"].get(_STAMP, 0))
