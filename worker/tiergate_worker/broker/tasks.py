"""The Celery tasks. They differ in name only, so that Flower tells the kinds of step apart."""

import logging
from typing import Any

from celery import Celery

from tiergate_worker.broker.canvas import chain_leads_to, publish, task_name
from tiergate_worker.broker.transport import turns
from tiergate_worker.steps.payloads import PAYLOADS
from tiergate_worker.steps.runner import Next, Runner

log = logging.getLogger(__name__)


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
        app.task(name=task_name(kind), bind=True, trail=False, shared=False)(step)
