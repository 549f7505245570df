"""Sending task events to Flower a few times a second, where Celery would publish each one by itself."""

from typing import Any

from celery import bootsteps

EVERY = 0.25


class BatchEvents(bootsteps.StartStopStep):
    requires = ("celery.worker.consumer.events:Events",)
    timer: Any = None

    def start(self, consumer: Any) -> None:
        consumer.event_dispatcher.on_send_buffered = None
        self.timer = consumer.timer.call_repeatedly(EVERY, consumer.event_dispatcher.flush)

    def stop(self, consumer: Any) -> None:
        if self.timer:
            self.timer.cancel()
