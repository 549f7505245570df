"""The workers and their queues, as an operator sees them."""

from pydantic import BaseModel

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


class Fleet(BaseModel):
    workers: list[Worker]
    queues: list[Queue]
    problems: list[str] = []
    """What keeps the reconciler from its work."""
