"""People's labels, as the API shows them."""

from typing import Any

from pydantic import BaseModel

MAX_NOTE = 2000


class GivenLabel(BaseModel):
    reviewer: str
    """The name of the key that gave it."""
    label: int
    note: str | None = None


class JobLabels(BaseModel):
    job_id: str
    item_id: str | None = None
    label: int | None
    """The label that stands. Null while those who gave one disagree, and nobody has settled it."""
    settled_by: str | None = None
    sampled: bool
    """The job is a part of review's random sample."""
    given: list[GivenLabel]
    item: dict[str, Any] | None = None
    """Only if it was asked for."""
