"""What a step's handler works with, and what it hands back."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from tiergate_config.settings import Settings
from tiergate_models.scoring.jobs import Ending
from tiergate_models.steps import ClaimedStep, Step
from tiergate_models.suite import Tier
from tiergate_models.verdict import TierResult, VoteRecord
from tiergate_store.db.database import Database, StoreUnavailable
from tiergate_worker.inference.served_models import ServedModels
from tiergate_worker.steps.deadlines import Deadlines

log = logging.getLogger(__name__)
Result = TypeVar("Result")
SomeTier = TypeVar("SomeTier", bound=Tier)


@dataclass(frozen=True)
class Resources:
    """What a worker has for its steps."""

    settings: Settings
    db: Database
    served: ServedModels | None
    """Only a judge worker has one."""
    stopping: Callable[[], bool]
    deadlines: Deadlines = field(default_factory=Deadlines)

    def patiently(self, call: Callable[[], Result]) -> Result:
        """Outwait a database outage: giving up would drop a message, or work already paid for."""
        while True:
            try:
                return call()
            except StoreUnavailable as error:
                if self.stopping():
                    raise
                log.warning("%s", error)
                time.sleep(1)


def as_it_applies(tier: SomeTier, claim: ClaimedStep) -> SomeTier:
    """The tier for this job: without the dimensions that its item turns off, and within the cap on its timeout."""
    if claim.max_timeout is not None and tier.timeout > claim.max_timeout:
        tier = tier.model_copy(update={"timeout": claim.max_timeout})
    return tier.for_item(claim.item)


@dataclass(frozen=True)
class Progress:
    """A finished step: its tier's result, or else the steps that carry the tier on."""

    result: TierResult | None = None
    successors: list[Step] = field(default_factory=list)
    vote: VoteRecord | None = None
    """A member's last vote, which is committed together with the step."""
    callback: str | None = None
    """The key of the step that waits for this one."""
    end: Ending | None = None
    """Set if the job ends here, whatever its results are."""
