"""tiergate's public face: the clients, their contracts, `assert_passes`, and the plug-in decorators."""

from tiergate._client import AsyncClient, Client
from tiergate._errors import Refused, Timeout, Unreachable
from tiergate._observing import Observed
from tiergate._refining import Attempt, Refinement
from tiergate._testing import assert_passes
from tiergate_models.api.jobs import Correlation, Job
from tiergate_models.api.labels import JobLabels
from tiergate_models.errors import Error
from tiergate_models.item.item import Item
from tiergate_models.registry import check, judge, tier
from tiergate_models.verdict import CheckResult, Escalation, Feedback, Finding, TierResult, TierScore, Verdict, Vote

__all__ = [
    "AsyncClient",
    "Attempt",
    "CheckResult",
    "Client",
    "Correlation",
    "Error",
    "Escalation",
    "Feedback",
    "Finding",
    "Item",
    "Job",
    "JobLabels",
    "Observed",
    "Refinement",
    "Refused",
    "TierResult",
    "TierScore",
    "Timeout",
    "Unreachable",
    "Verdict",
    "Vote",
    "assert_passes",
    "check",
    "judge",
    "tier",
]
