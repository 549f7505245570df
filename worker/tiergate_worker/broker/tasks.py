"""The Celery tasks. They differ in name only, so that Flower tells the kinds of step apart."""

import logging
from functools import cached_property
from typing import Any

from celery import Celery, Task, uuid

from tiergate_worker.broker.canvas import chain_leads_to, publish, task_name
from tiergate_worker.broker.patches.chords import ChordCounter
from tiergate_worker.broker.patches.transport import turns
from tiergate_worker.steps.payloads import PAYLOADS
from tiergate_worker.steps.runner import Next, Runner

log = logging.getLogger(__name__)


class _StepTask(Task):  # type: ignore[type-arg]
    @cached_property
    def backend(self) -> ChordCounter:  # type: ignore[override]
        return ChordCounter(app=self.app, url=self.app.conf.broker_url)

    def apply_async(  # type: ignore[override]
        self,
        args: tuple[str, str],
        kwargs: object = None,
        *,
        queue: str,
        priority: int,
        task_id: str | None = None,
        producer: Any = None,
        **options: Any,
    ) -> None:
        """Send a standard Celery message, but skip Celery's slow routing: the plan has chosen the queue already."""
        app: Any = self.app
        if parent := app.current_worker_task:
            options = {"parent_id": parent.request.id, "root_id": parent.request.root_id} | options
        headers, properties, body, _ = app.amqp.as_task_v2(
            task_id or uuid(), self.name, args, ignore_result=True, kwargsrepr="{}", **options
        )
        with app.producer_or_acquire(producer) as sender:
            # No retry: the pool replaces a dead connection, and the reconciler resends what an outage lost.
            sender.publish(body, queue, priority=priority, headers=headers, serializer="json", **properties)


def register_tasks(app: Celery, runner: Runner) -> None:
    def step(task: Any, job_id: str, key: str) -> str:
        try:
            following = runner.run(job_id, key)
        except Exception as error:
            # A chord member that raises loses the callback. The lease lapses, and the step is tried again.
            log.exception("step %r broke", key, extra={"job_id": job_id})
            following = Next(f"broke: {type(error).__name__}")
        if following.worked:
            turns.note_work()
        if not (following.onward and chain_leads_to(task.request.chain, following.onward[1])):
            task.request.chain = None
            # Not `task.replace`, which reuses this task's id and so overwrites its row in Flower.
            if following.onward:
                publish(app, *following.onward)
        return following.note

    for kind in PAYLOADS:
        app.task(name=task_name(kind), base=_StepTask, bind=True, trail=False, shared=False)(step)
