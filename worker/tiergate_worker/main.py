"""Starting a worker in one role."""

import os
import socket
from collections.abc import Sequence
from typing import Any

from celery.worker import state

from tiergate_config.settings import Settings
from tiergate_models.model_names import canonical
from tiergate_models.store.database import Database
from tiergate_worker.celery_app import celery_app
from tiergate_worker.following import NO_MODEL, follow_models
from tiergate_worker.judges.ollama import OllamaServer
from tiergate_worker.judges.server import ModelHost
from tiergate_worker.pipeline import Pipeline
from tiergate_worker.tasks import register_tasks

CONTROL_SLOTS = 4


def _stopping() -> bool:
    return state.should_stop is not None or state.should_terminate is not None


def run_worker(settings: Settings, role: str, concurrency: int | None, models: Sequence[str]) -> int:
    """Work until told to stop, and return the exit status."""
    app: Any = celery_app(settings.required("redis_url"))
    slots = concurrency or (1 if role == "judge" else CONTROL_SLOTS)
    db = Database(settings.required("database_url"), connections=slots + 1)
    host = None
    if role == "judge":
        named = {canonical(model) for model in models}
        server = OllamaServer(settings.ollama_host, settings.context_size_for)
        host = ModelHost(server, lambda name: not named or name in named)
        app.steps["consumer"].add(follow_models(host))
    register_tasks(app, Pipeline(settings, db, host, _stopping))
    worker = app.Worker(
        hostname=f"{role}-{os.getpid()}@{socket.gethostname()}",
        queues=[NO_MODEL if role == "judge" else role],
        # Steps wait on a model, a child process or the database, so threads are enough.
        pool="threads",
        concurrency=slots,
        quiet=True,
        without_mingle=True,
        without_gossip=True,
    )
    worker.start()
    return worker.exitcode or 0
