"""Telling the fleet that this worker is alive, and what it serves."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tiergate_config.logs import surviving
from tiergate_models.fleet import Worker
from tiergate_store.database import Database
from tiergate_store.workers import beat, leave, models_of_others
from tiergate_worker.inference.offer import Offer

log = logging.getLogger(__name__)

BEATS_PER_LEASE = 10


def _report(db: Database, me: Worker, offer: Offer | None, lease: float, stopping: bool, cut_off: str | None) -> None:
    if stopping:
        me = me.model_copy(update={"problem": "finishing its steps before it stops"})
    elif offer:
        models = {name: model.digest for name, model in offer.current().items()}
        me = me.model_copy(update={"models": models, "problem": offer.problem})
        offer.served_elsewhere = models_of_others(db, me.name)
    beat(db, me.model_copy(update={"problem": cut_off}) if cut_off else me, lease)


@contextmanager
def beating(
    db: Database,
    me: Worker,
    offer: Offer | None,
    lease: float,
    stopping: Callable[[], bool],
    cut_off: Callable[[], str | None],
) -> Iterator[None]:
    """`cut_off` says why the worker gets no messages, if so."""
    done = threading.Event()

    def keep_beating() -> None:
        while not done.is_set():
            with surviving(log):
                _report(db, me, offer, lease, stopping(), cut_off())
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
