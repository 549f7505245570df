"""Keys, erasures, retention and the audit record, as the API shows them."""

from datetime import datetime
from typing import Self

from pydantic import BaseModel

KEY_NAME = r"^[\w.@ -]{1,64}$"
_UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}


class Key(BaseModel):
    id: str
    name: str
    team: str
    role: str
    created_at: datetime
    revoked_at: datetime | None


class Erasure(BaseModel):
    """What was deleted, or for a dry run, what would be."""

    jobs: int = 0
    copies: int = 0
    """Of those, the ones that were not asked for, but hold an item of one that was."""
    originals: int = 0
    """Jobs that these were made from. They hold the same items, and are not deleted."""
    runs: int = 0
    votes: int = 0
    labels: int = 0
    cached_replies: int = 0
    held_traces: int = 0
    deliveries: int = 0
    teams: list[str] = []
    trained_judges: list[str] = []
    """Those that learnt from one of the items. They are not removed."""
    near_tags: list[str] = []
    """Tags in use that differ from the one given only in their spelling. Their jobs are not deleted."""
    next: str | None = None
    """If there is more to do, the `cursor` to go on from."""

    def __add__(self, later: Self) -> Self:
        sums = {name: value + getattr(later, name) for name, value in self if name != "next"}
        unique = {name: sorted(set(value)) for name, value in sums.items() if isinstance(value, list)}
        return type(self)(**sums | unique, next=later.next)


class Retention(BaseModel):
    team: str | None = None
    suite: str | None = None
    seconds: float
    keep_figures: bool = False
    by_admin: bool = False
    """Then the team's lead can neither change nor remove it."""

    @property
    def age(self) -> str:
        unit, seconds = next(each for each in _UNITS.items() if self.seconds >= each[1] or each[1] == 1)
        return f"{self.seconds / seconds:g} {unit}{'s' * (self.seconds != seconds)}"


class AuditEntry(BaseModel):
    at: datetime
    actor: str
    team: str | None
    """The one that it concerned."""
    action: str
    subject: str
