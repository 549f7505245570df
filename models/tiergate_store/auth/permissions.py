"""What each role may do. Whatever is not listed is refused."""

from enum import StrEnum
from typing import NamedTuple


class Role(StrEnum):
    submit = "submit"
    admin = "admin"
    monitor = "monitor"


class Permission(StrEnum):
    """Each value ends the sentence that refuses it."""

    EVALUATE = "submit jobs, and read those of its name"
    SEE_ALL_JOBS = "see every name's jobs"
    ACT_FOR_TEAMS = "act for another team"
    LABEL = "label jobs"
    READ_METRICS = "read metrics"
    SEE_FLEET = "see the fleet"
    MANAGE_HOOKS = "manage webhooks"
    NAME_SUITES = "point a name at a suite"
    TRUST_SUITES = "store a suite with commands or plug-ins"
    SEE_SECRETS = "see a suite's commands and credentials"


PERMISSIONS: dict[str, set[Permission]] = {
    Role.submit: {Permission.EVALUATE, Permission.READ_METRICS},
    Role.monitor: {Permission.READ_METRICS, Permission.SEE_FLEET},
    Role.admin: set(Permission),
}


class Caller(NamedTuple):
    name: str
    role: str

    def may(self, permission: Permission) -> bool:
        return permission in PERMISSIONS.get(self.role, ())

    @property
    def scope(self) -> str | None:
        """The owner whose jobs it may see; None for all of them."""
        return None if self.may(Permission.SEE_ALL_JOBS) else self.name
