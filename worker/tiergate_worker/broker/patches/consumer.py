"""Celery's consumer, made to connect again every second, and to say why it cannot."""

import logging
from typing import Any

from celery.worker import consumer, state

from tiergate_worker.broker.liveness import contact

log = logging.getLogger(__name__)


class Consumer(consumer.Consumer):
    def ensure_connected(self, connection: Any) -> Any:
        """Retry every second. Celery's own method pauses for up to half a minute between tries."""

        def failed(error: Exception, _: float) -> None:
            contact.note_fault(error)
            log.warning("Redis is unavailable: %s", error)

        return connection.ensure_connection(
            failed, interval_start=1, interval_step=0, interval_max=1, callback=state.maybe_shutdown
        )

    def on_connection_error_after_connected(self, error: Exception) -> None:
        contact.note_fault(error)
        super().on_connection_error_after_connected(error)
