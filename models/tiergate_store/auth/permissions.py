"""What each role may do. Whatever is not listed is refused."""

from enum import StrEnum
from typing import NamedTuple


class Role(StrEnum):
    submit = "submit"
    reviewer = "reviewer"
    lead = "lead"
    admin = "admin"
    monitor = "monitor"


class Permission(StrEnum):
    """Each value ends the sentence that refuses it."""

    READ = "read jobs"
    EVALUATE = "submit jobs"
    LABEL = "label jobs"
    REVIEW = "review jobs in the dashboard"
    READ_METRICS = "read metrics"
    NAME_SUITES = "point a name at a suite"
    MANAGE_REVIEWERS = "manage keys"
    REMOVE_MODELS = "remove a trained judge"
    ERASE = "erase work, or say how long it is kept"
    SEE_FLEET = "see the fleet"
    SEE_ALL_JOBS = "see every team's jobs"
    ACT_FOR_TEAMS = "act for another team"
    MANAGE_KEYS = "manage keys other than reviewers', or budgets"
    MANAGE_HOOKS = "manage webhooks"
    TRUST_SUITES = "store a suite with commands or plug-ins"
    SEE_SECRETS = "see a suite's commands and credentials"
    READ_AUDIT = "read the audit record"


_SUBMIT = {Permission.READ, Permission.EVALUATE, Permission.LABEL, Permission.READ_METRICS}
_LEAD = {Permission.NAME_SUITES, Permission.MANAGE_REVIEWERS, Permission.REMOVE_MODELS, Permission.ERASE}
PERMISSIONS: dict[str, set[Permission]] = {
    Role.submit: _SUBMIT,
    Role.reviewer: {Permission.READ, Permission.LABEL, Permission.REVIEW},
    Role.lead: _SUBMIT | _LEAD | {Permission.REVIEW},
    Role.monitor: {Permission.READ_METRICS, Permission.SEE_FLEET},
    Role.admin: set(Permission),
}


class Caller(NamedTuple):
    name: str
    role: str
    team: str

    def may(self, permission: Permission) -> bool:
        return permission in PERMISSIONS.get(self.role, ())

    def refusal(self, permission: Permission) -> str:
        if self.role == Role.monitor:
            return "a monitor key may read only /metrics and the fleet"
        roles = [role for role, allowed in PERMISSIONS.items() if permission in allowed]
        listed = " or ".join(filter(None, [", ".join(roles[:-1]), roles[-1]]))
        return f"only {'an' if listed[0] == 'a' else 'a'} {listed} key may {permission}"

    @property
    def scope(self) -> str | None:
        """The team whose jobs it may see; None for all of them."""
        return None if self.may(Permission.SEE_ALL_JOBS) else self.team


OPERATOR = Caller("an operator, by the database", Role.admin, "")
