"""Jobs and runs, as the API shows them."""

from datetime import datetime
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, computed_field

from tiergate_models.scoring.intervals import share
from tiergate_models.verdict import Verdict

Status = Literal["queued", "running", "done"]
Entry = TypeVar("Entry")


class Job(BaseModel):
    id: str
    status: Status
    suite: str
    suite_version: str
    item_id: str | None = None
    run_id: str | None = None
    correlation_id: str | None = None
    previous_job_id: str | None = None
    created_at: datetime
    deadline_at: datetime | None = None
    verdict: Verdict | None = None


class Correlation(BaseModel):
    """The jobs of one query, oldest first: its stages, and the attempts at each."""

    id: str
    score: float | None
    stages: dict[str, float | None]
    jobs: list[Job]


class Summary(BaseModel):
    """A run's verdicts so far. `mean_score` is over the `scored` items alone."""

    total: int
    submitted: int
    done: int
    passed: int
    failed: int
    inconclusive: int
    needs_review: int
    escalated: int
    fallbacks: int
    scored: int
    mean_score: float | None
    total_cost: float
    cost_avoided: float
    labelled: int
    """Of the items that passed or failed."""
    agreed: int
    labelled_without_review: int
    agreed_without_review: int

    @computed_field  # type: ignore[prop-decorator]
    @property
    def pass_rate(self) -> dict[str, float] | None:
        """Among the items that passed or failed: its `value`, and the `low` and `high` of a 95% interval."""
        rate = share(self.passed, self.passed + self.failed)
        return rate._asdict() if rate else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def not_scored(self) -> int:
        return self.total - self.scored


class Run(BaseModel):
    id: str
    name: str | None = None
    status: Status
    suite: str
    suite_version: str
    created_at: datetime
    summary: Summary


class SuiteVersion(BaseModel):
    name: str
    version: str
    built_in: bool = False


class Page(BaseModel, Generic[Entry]):
    items: list[Entry]
    next: str | None = None
