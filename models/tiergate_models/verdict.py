"""What an evaluation produces, from one check up to the verdict."""

from contextlib import suppress
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, JsonValue, StrictBool, StrictFloat, model_validator

Outcome = Literal["pass", "fail", "inconclusive"]
Action = Literal["continue", "warn", "block"]
TierStatus = Literal["passed", "failed", "error", "skipped"]
FeedbackMode = Literal["targeted_fix", "full_regeneration", "alternative_approach"]


def unquoted(value: object) -> object:
    """A number in quotes, as templates and environment variables give one. A boolean stays no number."""
    with suppress(ValueError):
        return float(value) if isinstance(value, str) else value
    return value


Score = Annotated[float, Field(ge=0, le=1, strict=True, allow_inf_nan=False), BeforeValidator(unquoted)]


class CheckResult(BaseModel):
    """One check's finding. A plug-in sets `passed`, and may add `score`, `message` and `evidence`."""

    id: str = ""
    dimension: str | None = None
    severity: str = "medium"
    passed: StrictBool | None
    """Null when the check could not be made (see `error`), or was skipped."""
    skipped: bool = False
    """There was nothing to check, so it counts neither for the item nor against it. `message` says why."""
    applies: bool = True
    """False if it was skipped because its `when` does not hold."""
    score: Score | None = None
    message: str | None = None
    evidence: JsonValue = None
    error: str | None = None
    source_hash: str | None = None

    @model_validator(mode="after")
    def _score_follows_passed(self) -> Self:
        if self.skipped:
            self.passed = self.score = None
        elif self.score is None and self.passed is not None:
            self.score = float(self.passed)
        return self


class Finding(BaseModel):
    """A judge's written account of one dimension, or of one sentence."""

    dimension: str
    reasoning: str
    evidence: str | None = None
    recommendation: str | None = None
    sentence: str | None = None
    """As it stands in the judged text, from the character at `start` up to that at `end`."""
    start: int | None = None
    end: int | None = None


class Vote(BaseModel):
    """One judge's scores. A plug-in sets `scores` and `confidence`, and may add `critique` and `findings`."""

    judge: str = ""
    model: str | None = None
    digest: str | None = None
    method: str | None = None
    scores: dict[str, StrictFloat] = {}
    entry_scores: dict[str, list[float]] = {}
    """For a dimension whose rubric scores `each` entry of a list."""
    orders: dict[str, tuple[float, float]] = {}
    """For a pairwise vote on each dimension: the chance that `output` is better when shown first, and when second."""
    confidence: StrictFloat | None = None
    critique: str | None = None
    findings: list[Finding] = []
    persuasion: str | None = None
    """Where the item speaks to the judge, which a language model may have obeyed."""
    error: str | None = None
    fallback: bool = False
    cached: bool = False
    tokens: int = 0
    cost: float = 0.0
    duration_ms: int = 0
    source_hash: str | None = None


class TierScore(BaseModel):
    """What a plug-in tier returns. The suite's threshold decides whether it passes."""

    score: Score
    dimensions: dict[str, Score] = {}
    message: str | None = None
    evidence: JsonValue = None


class Escalation(BaseModel):
    """Why a panel was doubted, and what the escalation judge made of it."""

    trigger: str
    vote: Vote
    review: str | None = None
    trust: dict[str, float] = {}


class Count(BaseModel):
    passed: int
    total: int
    """Without the skipped ones."""


class TierResult(BaseModel):
    name: str
    status: TierStatus
    score: float | None = None
    confidence: float | None = None
    needs_review: bool = False
    cost: float = 0.0
    duration_ms: int = 0
    message: str | None = None
    dimensions: dict[str, float] = {}
    entry_scores: dict[str, list[float]] = {}
    counts: dict[str, Count] = {}
    """Of each dimension's checks."""
    checks: list[CheckResult] = []
    votes: list[Vote] = []
    escalation: Escalation | None = None
    evidence: JsonValue = None
    source_hash: str | None = None


def restored_paths(tier: TierResult) -> list[str]:
    """Those whose changes a command tier undid before it ran."""
    paths = tier.evidence.get("restored") if isinstance(tier.evidence, dict) else None
    return list(map(str, paths)) if isinstance(paths, list) else []


class FeedbackIssue(BaseModel):
    tier: str
    dimension: str | None = None
    issue: str
    fix: str


class Feedback(BaseModel):
    """How to revise a failed item. `text` says it all in a form for a planner's prompt."""

    mode: FeedbackMode
    issues: list[FeedbackIssue]
    text: str


class Verdict(BaseModel):
    """The one answer that an accepted job gets."""

    job_id: str | None = None
    item_id: str | None = None
    row: int | None = None
    """Its item's number in a run, from 1."""
    repeat: int | None = None
    """Which of its item's repeats it is, from 1, in a run that has them."""
    suite: str
    suite_version: str | None = None
    outcome: Outcome
    action: Action
    reason: str | None = None
    reason_code: str | None = None
    failed_at: str | None = None
    passed_tiers: list[str] = []
    score: float | None = None
    rating: float | None = None
    grade: str | None = None
    confidence: float | None = None
    needs_review: bool = False
    unconfirmed: str | None = None
    """For a pass: what the suite asks for and could not be done. A pass that is merely in doubt has none."""
    total_cost: float = 0.0
    cost_avoided: float = 0.0
    duration_ms: int = 0
    partial: bool = False
    """Only a part of the suite was run."""
    flags: list[str] = []
    tags: dict[str, str] = {}
    feedback: Feedback | None = None
    tiers: list[TierResult] = []


class VoteRecord(BaseModel):
    """A vote, with what the record keeps beside it."""

    vote: Vote
    replies: list[str] = []
    """The model's raw replies, in order."""
    trust: dict[str, float] = {}
    """An escalation judge's trust in each of the panel's judges."""
    unfit_item: bool = False
    """The vote's error is the item's fault, so a fallback model would not help."""
    paid: float = 0.0
    """For its calls, at the operator's prices or the judge's own, whichever is higher."""
    over_budget: bool = False
    """The vote's error is that a cap stopped it."""
    to_cache: dict[str, str] = Field({}, exclude=True)
    """New entries for the vote cache, as JSON text by key."""
    cache_keys: set[str] = Field(set(), exclude=True)
    """Of the entries that it has read or written, which go when its job is erased."""
