"""Telling the fleet that this worker is alive, and what it serves."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tiergate_config.logs import surviving
from tiergate_models.api.fleet import Worker
from tiergate_store.db.database import Database
from tiergate_store.queue.workers import beat, leave, models_of_others
from tiergate_worker.inference.served_models import ServedModels

log = logging.getLogger(__name__)

BEATS_PER_LEASE = 10


def _report(
    db: Database, me: Worker, served: ServedModels | None, lease: float, stopping: bool, cut_off: str | None
) -> None:
    if stopping:
        me = me.model_copy(update={"problem": "finishing its steps before it stops"})
    elif served:
        models = {name: model.digest for name, model in served.current().items()}
        me = me.model_copy(update={"models": models, "problem": served.problem})
        served.served_elsewhere = models_of_others(db, me.name)
    beat(db, me.model_copy(update={"problem": cut_off}) if cut_off else me, lease)


@contextmanager
def beating(
    db: Database,
    me: Worker,
    served: ServedModels | None,
    lease: float,
    stopping: Callable[[], bool],
    cut_off: Callable[[], str | None],
) -> Iterator[None]:
    """`cut_off` says why the worker gets no messages, if so."""
    done = threading.Event()

    def keep_beating() -> None:
        while not done.is_set():
            with surviving(log):
                _report(db, me, served, lease, stopping(), cut_off())
            done.wait(lease / BEATS_PER_LEASE)
        with surviving(log):
            leave(db, me.name)

    thread = threading.Thread(target=keep_beating, name="heartbeat", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(2)
