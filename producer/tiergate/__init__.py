"""tiergate's public face: the clients, the contracts that they exchange, and the plug-in decorators."""

from tiergate._client import AsyncClient, Client
from tiergate._errors import Refused, Timeout, Unreachable
from tiergate_models.errors import Error
from tiergate_models.item import Item
from tiergate_models.jobs import Job
from tiergate_models.registry import check, judge, tier
from tiergate_models.verdict import CheckResult, Escalation, Finding, TierResult, TierScore, Verdict, Vote

__all__ = [
    "AsyncClient",
    "CheckResult",
    "Client",
    "Error",
    "Escalation",
    "Finding",
    "Item",
    "Job",
    "Refused",
    "TierResult",
    "TierScore",
    "Timeout",
    "Unreachable",
    "Verdict",
    "Vote",
    "check",
    "judge",
    "tier",
]
