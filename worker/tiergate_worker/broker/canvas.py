"""Publishing a job's ready steps, with the rest of its tiers chained behind them."""

import logging
from typing import Any

from celery import Celery, chain, chord
from celery.canvas import Signature
from kombu.exceptions import KombuError
from redis import RedisError

from tiergate_models.steps import CONTROL, Dispatch, Step
from tiergate_models.suite import Suite
from tiergate_worker.steps.plan import tier_step

log = logging.getLogger(__name__)


def task_name(kind: str) -> str:
    return f"tiergate.{kind}"


def _canvas(app: Celery, suite: Suite, dispatch: Dispatch) -> Any:
    def signature(step: Step) -> "Signature[Any]":
        # Flower cuts this column short, and its search finds the job's id wherever that stands.
        options = {"queue": step.queue, "priority": dispatch.priority, "argsrepr": f"{step.key} | {dispatch.job_id}"}
        return Signature(task_name(step.kind), (dispatch.job_id, step.key), options=options, immutable=True, app=app)

    first = dispatch.steps[0]
    rest = [signature(tier_step(suite, position)) for position in range(first.position + 1, len(suite.tiers))]
    if "callback" not in first.work:
        return chain(signature(first), *rest, app=app) if rest else signature(first)
    callback = signature(Step(first.work["callback"], "aggregate", first.position, CONTROL))
    members = [signature(step) for step in dispatch.steps if step.kind != "aggregate"]
    return chord(members, chain(callback, *rest, app=app) if rest else callback, app=app)


def publish(app: Celery, suite: Suite, dispatch: Dispatch) -> bool:
    """False if Redis is away. The steps are committed already, so the reconciler will find them."""
    try:
        _canvas(app, suite, dispatch).apply_async()
    except (KombuError, RedisError, OSError) as error:
        log.warning("could not publish: %s", error, extra={"job_id": dispatch.job_id})
        return False
    return True
