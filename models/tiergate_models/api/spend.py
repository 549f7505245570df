"""What evaluations have cost, as the API shows it."""

from pydantic import BaseModel


class Budget(BaseModel):
    team: str
    daily: float
    spent_today: float


class Spend(BaseModel):
    """Retried jobs and partial runs count here, since they were paid for. Each mapping has the dearest first."""

    total: float
    by_model: dict[str, float]
    """Tiers' flat costs, and judges without a model, are in the total alone."""
    by_team: dict[str, float]
    by_tag: dict[str, float]
    """By each value of the tag that was asked for."""
    budgets: list[Budget]
