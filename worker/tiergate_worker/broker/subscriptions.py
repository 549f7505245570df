"""A judge worker consumes the queues of the models that its server has, as they come and go."""

import logging
import threading
import time
from typing import Any

from celery import bootsteps

from tiergate_config.logs import surviving
from tiergate_models.model_names import QUEUE_PREFIX, model_queue
from tiergate_worker.inference.served_models import ServedModels

log = logging.getLogger(__name__)

# Celery wants a worker to start with one queue at least.
NO_MODEL = "judge.idle"
LOOK_EVERY = 1.0


def _watch(served: ServedModels) -> None:
    before: object = None
    while True:
        with surviving(log):
            served.refresh_if_due()
        state = "; ".join(
            filter(None, [f"serving {', '.join(sorted(served.current())) or 'no model'}", served.problem])
        )
        if state != before:
            log.log(logging.WARNING if served.problem else logging.INFO, "%s", before := state)
        time.sleep(LOOK_EVERY)


def follow_models(served: ServedModels) -> type[bootsteps.StartStopStep]:
    """A step for Celery's consumer. A thread asks the server, so that a slow one cannot stall the event loop."""
    threading.Thread(target=_watch, args=[served], name="models", daemon=True).start()

    class FollowModels(bootsteps.StartStopStep):
        requires = ("celery.worker.consumer.tasks:Tasks",)
        timer: Any = None

        def start(self, consumer: Any) -> None:
            self.timer = consumer.timer.call_repeatedly(0.1, self.align, (consumer,))

        def stop(self, consumer: Any) -> None:
            if self.timer:
                self.timer.cancel()

        def align(self, consumer: Any) -> None:
            consumer.qos.value = served.slots.steps_to_hold
            wanted = {model_queue(name) for name in served.current()}
            consumed = {queue.name for queue in consumer.task_consumer.queues if queue.name.startswith(QUEUE_PREFIX)}
            for queue in wanted - consumed:
                consumer.add_task_queue(queue)
            for queue in consumed - wanted:
                consumer.cancel_task_queue(queue)

    return FollowModels
