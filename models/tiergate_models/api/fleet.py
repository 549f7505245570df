"""The workers and their queues, as an operator sees them."""

from collections.abc import Iterable, Iterator, Sequence

from pydantic import BaseModel, computed_field

from tiergate_models.model_names import QUEUE_PREFIX, TRAINED
from tiergate_models.steps import CONTROL

# The roles whose workers consume their models' queues, and none of their own.
JUDGE = "judge"
SPECIALISTS = "specialists"


class Worker(BaseModel):
    name: str
    role: str
    slots: int
    models: dict[str, str | None] = {}
    """Those that it takes work for, each with its digest."""
    problem: str | None = None
    live: bool = True
    """False once it has been silent for a lease."""


class Queue(BaseModel):
    name: str
    depth: int
    oldest_wait: float
    slots: int
    """Of the live workers that consume it."""


def unserved_pause(queue: str) -> str:
    if (model := queue.removeprefix(QUEUE_PREFIX)) == TRAINED:
        return "Work is paused for trained judges, which no worker serves; start `tiergate worker --role specialists`"
    mend = (
        f"start `tiergate worker --role {model}`"
        if model == queue
        else f"run `tiergate pull {model}` on a judge's host, or if it is a specialist,"
        f" start `tiergate worker --role specialists --models {model}`"
    )
    return f"Work is paused for {model}, which no worker serves; {mend}"


def pauses(problems: Iterable[str], workers: Sequence[Worker]) -> Iterator[str]:
    """Why no job at all can finish, if that is so."""
    yield from (f"Work is paused: {problem}" for problem in problems)
    if not any(worker.live and worker.role == CONTROL for worker in workers):
        yield "Work is paused: no control worker is live; start `tiergate worker --role control`"


class Fleet(BaseModel):
    workers: list[Worker]
    queues: list[Queue]
    problems: list[str] = []
    """What keeps the reconciler from its work."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def paused(self) -> list[str]:
        """Each reason why jobs are not getting their verdicts. Empty when all is well."""
        unserved = [queue.name for queue in self.queues if queue.depth and not queue.slots and queue.name != CONTROL]
        return [*pauses(self.problems, self.workers), *map(unserved_pause, unserved)]
