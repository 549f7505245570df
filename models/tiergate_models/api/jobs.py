"""Jobs and runs, as the API shows them."""

from datetime import datetime
from itertools import islice
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, computed_field, model_validator

from tiergate_models.api.limits import MAX_ITEMS_PER_RUN
from tiergate_models.item.item import Identifier, Item
from tiergate_models.scoring.intervals import share
from tiergate_models.verdict import Verdict

Status = Literal["queued", "running", "done"]
Entry = TypeVar("Entry")


class Job(BaseModel):
    id: str
    status: Status
    owner: str | None = None
    """The team that submitted it."""
    suite: str
    suite_version: str
    item_id: str | None = None
    run_id: str | None = None
    correlation_id: str | None = None
    previous_job_id: str | None = None
    replaced: bool = False
    """A retry has taken its place in its run, so it counts in no figure."""
    created_at: datetime
    deadline_at: datetime | None = None
    tags: dict[str, str] = {}
    verdict: Verdict | None = None
    item: dict[str, Any] | None = None
    """Only where it was asked for."""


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
    app_errors: int = 0
    """Of the inconclusive items: those that the application gave no output for."""
    erased: int = 0
    """Positions whose jobs have been erased. No other count includes them."""
    repeats: int = 1
    """How often each item is evaluated. The other counts are of all the repeats."""
    flaky: int = 0
    """Items that passed in one repeat and failed in another."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def pass_rate(self) -> dict[str, float] | None:
        """Among the items that passed or failed: its `value`, and the `low` and `high` of a 95% interval."""
        rate = share(self.passed, self.passed + self.failed, self.repeats)
        return rate._asdict() if rate else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def not_scored(self) -> int:
        return self.total - self.scored


class Slice(BaseModel):
    """The jobs that share one value of a tag."""

    value: str | None
    """Null where the jobs are not grouped."""
    total: int
    passed: int
    failed: int
    inconclusive: int
    needs_review: int
    mean_score: float | None
    pass_rate: dict[str, float] | None
    """Among those that passed or failed: its `value`, and the `low` and `high` of a 95% interval."""
    inconclusive_rate: dict[str, float] | None
    """Among those that have a verdict, in the same form."""


class UnderWay(BaseModel):
    """The jobs of a run that workers have in hand in one tier."""

    tier: str
    doing: str | None = None
    """`setup` or `baseline`, while a command tier is getting ready."""
    jobs: int


class Run(BaseModel):
    id: str
    name: str | None = None
    status: Status
    suite: str
    suite_version: str
    created_at: datetime
    app: str | None = None
    """What gave its outputs, if they did not come with the items."""
    app_version: str | None = None
    owner: str | None = None
    """The team that submitted it."""
    tags: dict[str, str] = {}
    max_cost: float | None = None
    cancelled: bool = False
    partial: bool = False
    """It runs only a part of its suite, so it counts in no figure but its own summary."""
    summary: Summary
    under_way: list[UnderWay] = []
    """Listings leave this empty."""


def unfinished(run: Run) -> str | None:
    """How far the run has come, if any item still lacks its verdict."""
    summary = run.summary
    done = f"{summary.done} of {summary.total} done{', and cancelled' * run.cancelled}"
    return done if summary.done < summary.total else None


def cut_short(run: Run) -> bool:
    """Whether it was cancelled, and no retry has since made up for that."""
    return run.cancelled and run.summary.passed + run.summary.failed < run.summary.total


class Body(BaseModel):
    """A request's body, or an object within one."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _with_few_unknown_keys(cls, given: Any) -> Any:
        """Each gets an error of its own, and a million errors would hold up every other caller."""
        if not isinstance(given, dict) or len(given) <= len(cls.model_fields):
            return given
        unknown = islice((key for key in given if key not in cls.model_fields), 2)
        return {key: given[key] for key in (*cls.model_fields, *unknown) if key in given}


class PlacedItem(Body):
    """An item at its position in a run."""

    position: int = Field(ge=0, lt=MAX_ITEMS_PER_RUN)
    item: Item
    app_error: str | None = Field(None, min_length=1, max_length=2000, pattern=r"^[^\x00]*$")
    """Why the application gave it no output. It is then inconclusive, and no tier sees it."""
    job_id: Identifier | None = None
    """The job that holds it. Sent along to another run, it has the copy erased together with that job."""


class SuiteVersion(BaseModel):
    name: str
    version: str
    built_in: bool = False
    team: str | None = Field(None, exclude_if=lambda team: team is None)
    """For a name that only one team sees."""


class Page(BaseModel, Generic[Entry]):
    items: list[Entry]
    next: str | None = None
