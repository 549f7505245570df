"""What each kind of step carries. Open steps outlive an upgrade, so a kind or a field is never renamed."""

from typing import ClassVar

from pydantic import BaseModel

from tiergate_models.steps import Step
from tiergate_models.verdict import CheckResult


class Payload(BaseModel):
    kind: ClassVar[str]

    def awaited_by(self) -> str | None:
        """The key of the callback that waits for this step."""
        return None


class TierPayload(Payload):
    """Runs a tier, or opens a panel."""

    kind = "tier"


class MemberPayload(Payload):
    """Casts the votes of one model's judges, or of one judge that has no model."""

    kind = "judges"
    judges: list[str]
    fallback: bool
    callback: str

    def awaited_by(self) -> str:
        return self.callback


class EscalationPayload(MemberPayload):
    """Casts the escalation judge's vote."""

    kind = "escalate"


class CallbackPayload(Payload):
    """Weighs a panel's votes."""

    kind = "aggregate"
    assertions: list[CheckResult]
    spent_ms: int


PAYLOADS = {each.kind: each for each in (TierPayload, MemberPayload, EscalationPayload, CallbackPayload)}


def payload_of(step: Step) -> Payload:
    return PAYLOADS[step.kind].model_validate(step.payload)
