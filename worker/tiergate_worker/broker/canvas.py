"""Drawing the plan as Celery's chains and chords, and publishing it."""

import logging
from typing import Any

from celery import Celery, chain, chord
from celery.canvas import Signature

from tiergate_models.steps import Dispatch, Step
from tiergate_models.suite import Suite
from tiergate_worker.steps.plan import route

log = logging.getLogger(__name__)


def task_name(kind: str) -> str:
    return f"tiergate.{kind}"


def _canvas(app: Celery, suite: Suite, dispatch: Dispatch) -> Any:
    def signature(step: Step) -> "Signature[Any]":
        # The key goes first, since Flower cuts this column short. Its search still finds the job's id.
        options = {"queue": step.queue, "priority": dispatch.priority, "argsrepr": f"{step.key} | {dispatch.job_id}"}
        return Signature(task_name(step.kind), (dispatch.job_id, step.key), options=options, immutable=True, app=app)

    together, in_turn = route(suite, dispatch.steps)
    rest: Any = chain(*map(signature, in_turn), app=app) if len(in_turn) > 1 else signature(in_turn[0])
    return chord(list(map(signature, together)), rest, app=app) if together else rest


def chain_leads_to(links: list[dict[str, Any]] | None, dispatch: Dispatch) -> bool:
    """Whether the next link of a task's chain is these steps. Celery keeps the next one last."""
    return [tuple(link["args"]) for link in (links or [])[-1:]] == [
        (dispatch.job_id, step.key) for step in dispatch.steps
    ]


def publish(app: Celery, suite: Suite, dispatch: Dispatch) -> bool:
    """False if it was not sent. The steps are committed already, so the reconciler will find them.

    Raises only if the job's own chain or chord cannot be built.
    """
    canvas = _canvas(app, suite, dispatch)
    try:
        canvas.apply_async()
    except Exception as error:
        log.warning("could not publish: %s", error, extra={"job_id": dispatch.job_id})
        return False
    return True
