"""Giving the local stack a specialists worker, with its runtime and its models."""

import fcntl
import math
import time
from collections.abc import Collection, Sequence

from tiergate_config.settings import Settings
from tiergate_config.suites.load import built_in_specialists
from tiergate_console.stack.attach import Stack
from tiergate_console.stack.parts import START_TIMEOUT
from tiergate_console.stack.programs import StackError, specialists_python
from tiergate_console.terminal import say
from tiergate_inference.encoders.catalog import ENGLISH_COMPANIONS
from tiergate_inference.encoders.files import NoModel, folder_at_hand, model_folder
from tiergate_inference.encoders.process import has_runtime
from tiergate_inference.encoders.server import LOADING, RETRY_AFTER
from tiergate_models.api.fleet import SPECIALISTS
from tiergate_models.errors import Error
from tiergate_models.model_names import TRAINED, canonical, model_queue, served_as
from tiergate_models.suite import Judge
from tiergate_store.db.database import Database
from tiergate_store.queue.workers import unserved_queues, workers


def with_runtime(settings: Settings) -> Settings:
    """PyTorch is installed if this machine has none."""
    if has_runtime(settings):
        return settings
    return settings.model_copy(update={"specialists_python": specialists_python()})


def _fetch(models: Collection[str]) -> dict[str, Error]:
    """Download missing models here, where the user sees the progress. Returns the error for each that failed."""
    failures: dict[str, Error] = {}
    for model in models:
        try:
            if not folder_at_hand(model):
                say(f"Fetching {model}")
                model_folder(model)
        except NoModel as error:
            failures[model] = error
    return failures


def fetch_companions(judges: Sequence[Judge]) -> None:
    """Those that English items need. The worker would fetch them too, but out of the user's sight."""
    wanted = (name for judge in judges for name in ENGLISH_COMPANIONS.get((judge.kind, judge.model), ()))
    for failure in _fetch(dict.fromkeys(wanted)).values():
        say(f"warning: {failure}", "yellow")


def _await_loading(stack: Stack, models: Sequence[str]) -> dict[str, Error]:
    db, limit = Database(stack.database_url), time.monotonic() + START_TIMEOUT + 60 * len(models)
    try:
        while True:
            live = [worker for worker in workers(db) if worker.live and worker.role == SPECIALISTS]
            lacking = [model for model in models if not any(canonical(model) in worker.models for worker in live)]
            problems = [worker.problem for worker in live if worker.problem and LOADING not in worker.problem]
            why = {
                model: next((each for each in problems if canonical(model) in each.lower()), "") for model in lacking
            }
            if all(why.values()):
                return {model: NoModel(reason) for model, reason in why.items()}
            if time.monotonic() > limit or not stack.running:
                raise StackError(f"the specialists worker did not start; see {stack.home.path / 'logs'}")
            time.sleep(0.1)
    finally:
        db.close()


def start_specialists(stack: Stack, settings: Settings, models: Sequence[str]) -> dict[str, Error]:
    """Returns once the models are served, with the reason for each that cannot be."""
    models = list(dict.fromkeys(map(served_as, models)))
    with (stack.home.path / "run/specialists.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        served = {canonical(model) for grant in stack.grants().values() for model in grant.get("models", ())}
        served |= {TRAINED} if served else set()
        failures = _fetch([model for model in models if canonical(model) not in {*served, TRAINED}])
        # A worker's list is fixed, so models that a later suite brings get a worker of their own.
        if new := [model for model in models if canonical(model) not in served and model not in failures]:
            python = with_runtime(settings).specialists_python
            wish = f"{SPECIALISTS}-{len(stack.grants())}"
            stack.need(wish, models=new, python=str(python or ""), device=settings.device or "")
    return failures | _await_loading(stack, [model for model in models if model not in failures])


class OnDemand:
    """Under `tiergate up`, built-in specialists and trained judges get a worker when a job first waits for one."""

    def __init__(self, stack: Stack, settings: Settings, db: Database) -> None:
        self._stack, self._settings, self._db = stack, settings, db
        self._unstarted, self._next_look = [built_in_specialists(), [TRAINED]], 0.0

    def tend(self) -> None:
        if time.monotonic() < self._next_look:
            return
        try:
            unserved = unserved_queues(self._db, workers(self._db))
            wanted = [each for each in self._unstarted if unserved & set(map(model_queue, each))]
            if not wanted:
                return
            if not (failures := list(start_specialists(self._stack, self._settings, wanted[0]).values())):
                self._unstarted.remove(wanted[0])
        except Error as error:
            failures = [error]
        for failure in failures:
            say(f"warning: {failure}", "yellow")
        self._next_look = time.monotonic() + (RETRY_AFTER if failures else 0 if self._unstarted else math.inf)
