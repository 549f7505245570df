"""Webhooks, as the API shows them."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

Event = Literal["fail", "inconclusive", "needs_review", "pass", "run_done"]


class Failure(BaseModel):
    """A delivery whose last try failed."""

    type: str
    job_id: str | None
    run_id: str | None
    attempts: int
    error: str
    next_at: datetime | None
    """Null once it has been given up."""


class Hook(BaseModel):
    id: str
    url: str
    owner: str | None
    suite: str | None
    on: list[Event]
    created_at: datetime
    delivered: int = 0
    waiting: int = 0
    given_up: int = 0
    failures: list[Failure] = []
    """The latest few."""
