"""Starting a worker in one role."""

import os
import socket
from collections.abc import Sequence
from typing import Any

from celery.worker import state

from tiergate_config.servers import Server
from tiergate_config.settings import Settings
from tiergate_config.suites.load import built_in_specialists
from tiergate_inference.encoders.server import Encoders
from tiergate_inference.server import ModelServer
from tiergate_models.api.fleet import SPECIALISTS, Worker
from tiergate_models.model_names import TRAINED, served_as
from tiergate_store.db.database import Database
from tiergate_worker.broker.celery_app import celery_app
from tiergate_worker.broker.liveness import contact
from tiergate_worker.broker.patches.events import BatchEvents
from tiergate_worker.broker.subscriptions import NO_MODEL, follow_models
from tiergate_worker.broker.tasks import register_tasks
from tiergate_worker.heartbeat import beating
from tiergate_worker.inference.served_models import ServedModels
from tiergate_worker.steps.context import Resources
from tiergate_worker.steps.runner import Runner

CONTROL_SLOTS = 4
MAX_CONNECTIONS = 5
# Few database connections: judge and specialists workers may be many, and mostly wait on a model.
CONNECTIONS_BESIDE_A_MODEL = 2


def _stopping() -> bool:
    return state.should_stop is not None or state.should_terminate is not None


def _server(settings: Settings, role: str, models: Sequence[str], listed: Server | None) -> ModelServer | None:
    if role == SPECIALISTS:
        return Encoders(settings, models)
    if listed is None:
        return None
    from tiergate_inference.llm.kinds import client_for  # Slow to import, and only judges need it.

    return client_for(listed, settings)


def run_worker(
    settings: Settings, role: str, concurrency: int | None, models: Sequence[str], listed: Server | None
) -> int:
    """Work until told to stop, and return the exit status. A judge worker serves the `listed` server."""
    app: Any = celery_app(settings.required("redis_url"))
    database_url = settings.required("database_url")
    if role == SPECIALISTS:
        models = [*map(served_as, models or built_in_specialists()), TRAINED]
    server = _server(settings, role, models, listed)
    slots = concurrency or (server.slots if server else {"control": CONTROL_SLOTS, "commands": 1}[role])
    connections = CONNECTIONS_BESIDE_A_MODEL if server else min(slots + 1, MAX_CONNECTIONS)
    db = Database(database_url, size=connections, by_key=True)
    served = ServedModels(server, slots, models, settings.servers if listed else None) if server else None
    app.steps["consumer"].add(BatchEvents)
    if served:
        served.refresh()  # So that its first heartbeat tells what it serves.
        app.steps["consumer"].add(follow_models(served))
    register_tasks(app, Runner(Resources(settings, db, served, _stopping), slots))
    title = f"{role}-{server.name}" if server and server.name else role
    me = Worker(name=f"{title}-{os.getpid()}@{socket.gethostname()}", role=role, slots=slots)
    worker = app.Worker(
        hostname=me.name,
        queues=[NO_MODEL if served else role],
        # Steps wait on a model, a child process or the database, so threads are enough.
        pool="threads",
        concurrency=slots + bool(served),
        quiet=True,
        without_mingle=True,
        without_gossip=True,
    )
    with beating(db, me, served, settings.lease, _stopping, contact.problem):
        worker.start()
    return worker.exitcode or 0
