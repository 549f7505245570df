"""Webhooks, as the API shows them."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

Event = Literal["fail", "inconclusive", "needs_review", "pass", "run_done", "pass_rate_fell"]
FALL = "pass_rate_fell"
Format = Literal["webhook", "otlp"]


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
    format: Format = "webhook"
    disabled: bool = False
    """Its receiver has answered 410. A test that is delivered enables it again."""
    created_at: datetime
    delivered: int = 0
    waiting: int = 0
    given_up: int = 0
    failures: list[Failure] = []
    """The latest few."""
