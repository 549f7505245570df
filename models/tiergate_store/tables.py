"""The tables. Documents are `json`, not `jsonb`, which would refuse NUL and reorder an item's fields."""

from datetime import date, datetime
from decimal import Decimal
from typing import Any

from sqlalchemy import ARRAY, JSON, BigInteger, Column, DateTime, ForeignKey, Identity, Index, String, func, text
from sqlmodel import Field, SQLModel

KEY_ID_LENGTH = 12


def _document() -> Any:
    return Field(sa_type=JSON)


def _moment() -> Any:
    return Field(default=None, sa_column=Column(DateTime(timezone=True)))


def _now(*, index: bool = False) -> Any:
    column = Column(DateTime(timezone=True), nullable=False, server_default=func.now(), index=index)
    return Field(default=None, sa_column=column)


def _sequence() -> Any:
    return Field(default=None, sa_column=Column(BigInteger, Identity(), nullable=False, unique=True))


def _job() -> Any:
    return Field(primary_key=True, foreign_key="jobs.id", ondelete="CASCADE")


def _default(value: str) -> Any:
    return Field(sa_column_kwargs={"server_default": text(value)})


class KeyRow(SQLModel, table=True):
    __tablename__ = "api_keys"

    hash: str = Field(primary_key=True)
    name: str
    team: str
    role: str
    created_at: datetime = _now()
    revoked_at: datetime | None = _moment()

    @property
    def id(self) -> str:
        return self.hash[:KEY_ID_LENGTH]


class TeamRow(SQLModel, table=True):
    """Only a team with settings of its own has a row."""

    __tablename__ = "teams"

    name: str = Field(primary_key=True)
    daily_budget: float | None


class SuiteVersionRow(SQLModel, table=True):
    __tablename__ = "suite_versions"

    version: str = Field(primary_key=True)
    name: str
    content: dict[str, Any] = _document()
    trusted: bool
    """An admin has stored it."""
    max_timeout: float | None
    """The cap on its tiers' timeouts, unless it is trusted."""
    unofficial: bool = _default("false")
    """Only submit keys have stored it, under the name of an admin's suite."""
    partial: bool = _default("false")
    created_at: datetime = _now()


class SuiteNameRow(SQLModel, table=True):
    __tablename__ = "suite_names"

    name: str = Field(primary_key=True)
    team: str = Field(primary_key=True, sa_column_kwargs={"server_default": ""})
    """Empty for a name that every team sees."""
    version: str = Field(foreign_key="suite_versions.version")


class SuiteUserRow(SQLModel, table=True):
    """A team that may read and run a version. An empty one stands for all."""

    __tablename__ = "suite_users"

    version: str = Field(primary_key=True, foreign_key="suite_versions.version")
    team: str = Field(primary_key=True)


class TrainedModelRow(SQLModel, table=True):
    __tablename__ = "trained_models"

    digest: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    team: str = Field(primary_key=True)
    training: dict[str, Any] = _document()
    file: bytes
    created_at: datetime = _now()


class RunRow(SQLModel, table=True):
    __tablename__ = "runs"
    __table_args__ = (Index("runs_idempotency", "owner", "idempotency_key", unique=True),)

    id: str = Field(primary_key=True)
    seq: int = _sequence()
    owner: str
    name: str | None
    suite_version: str = Field(foreign_key="suite_versions.version")
    total: int
    repeats: int = _default("1")
    """Each item fills this many positions in a row."""
    app: str | None
    app_version: str | None
    fingerprint: str | None
    tags: dict[str, str] | None = _document()
    max_cost: float | None
    cancelled: bool = _default("false")
    cache: bool = _default("true")
    idempotency_key: str | None
    request_hash: str | None
    created_at: datetime = _now()
    resumed_at: datetime | None = _moment()


class JobRow(SQLModel, table=True):
    __tablename__ = "jobs"
    __table_args__ = (
        Index(
            "jobs_idempotency", "owner", "idempotency_key", unique=True, postgresql_where="idempotency_key IS NOT NULL"
        ),
        Index("jobs_of_run", "run_id", "position", postgresql_where="run_id IS NOT NULL"),
        Index("jobs_by_time", "created_at"),
        Index("jobs_of_version", "suite_version", "seq"),
        Index("jobs_of_correlation", "correlation_id", postgresql_where="correlation_id IS NOT NULL"),
        Index("jobs_by_original", "copied_from", postgresql_using="gin", postgresql_where="copied_from IS NOT NULL"),
    )

    id: str = Field(primary_key=True)
    seq: int = _sequence()
    owner: str
    suite_version: str = Field(foreign_key="suite_versions.version")
    item_id: str | None
    item: dict[str, Any] = _document()
    tags: dict[str, str] | None = _document()
    label: int | None
    app_error: str | None
    """Why the application gave no output, so that there is nothing to judge."""
    run_id: str | None = Field(foreign_key="runs.id", ondelete="CASCADE")
    position: int | None
    replaced: bool = _default("false")
    """A retry has taken its place in the run."""
    cache: bool = _default("true")
    correlation_id: str | None
    copied_from: list[str] | None = Field(sa_column=Column(ARRAY(String)))
    """The jobs whose items its own was made from. Erasing one of them erases it too."""
    emptied: bool = _default("false")
    """Retention has dropped its text, and kept its figures."""
    span_id: str | None
    """For a job that was made from a trace: the span of its model call."""
    previous_job_id: str | None
    idempotency_key: str | None
    request_hash: str | None
    created_at: datetime = _now()
    deadline_at: datetime | None = _moment()


class ErasedPositionRow(SQLModel, table=True):
    """A place in a run whose job has been erased. The run no longer counts it, and it is never filled again."""

    __tablename__ = "erased_positions"

    run_id: str = Field(primary_key=True, foreign_key="runs.id", ondelete="CASCADE")
    position: int = Field(primary_key=True)


class TagRow(SQLModel, table=True):
    """One of a job's tags again, with what it is searched by."""

    __tablename__ = "job_tags"
    __table_args__ = (
        Index(
            "tags_by_value", "name", "value", "seq", unique=True, postgresql_include=["owner", "suite", "created_at"]
        ),
        Index("tags_by_time", "name", "suite", "created_at"),
    )

    seq: int = Field(sa_column=Column(BigInteger, ForeignKey("jobs.seq", ondelete="CASCADE"), primary_key=True))
    name: str = Field(primary_key=True)
    value: str
    owner: str
    suite: str
    created_at: datetime = _now()


class StepRow(SQLModel, table=True):
    """Only open steps have a row, and every job without a verdict has at least one."""

    __tablename__ = "steps"
    __table_args__ = (
        Index("steps_held", "line", "owner", "run_id", "seq", postgresql_where="sent_at IS NULL"),
        Index(
            "steps_sent",
            "queue",
            "priority",
            "sent_at",
            postgresql_where="sent_at IS NOT NULL AND claim IS NULL AND waiting = 0",
        ),
        Index("steps_of_owner", "owner", "run_id", "seq"),
        Index("steps_leased", "lease_until", postgresql_where="lease_until IS NOT NULL"),
        Index("steps_due", "deadline_at", postgresql_where="deadline_at IS NOT NULL"),
        Index("steps_suspect", "queue", postgresql_where="attempts >= 3"),
    )

    job_id: str = _job()
    key: str = Field(primary_key=True)
    seq: int = Field(sa_column=Column(BigInteger, Identity(), nullable=False))
    kind: str
    position: int
    queue: str
    fallback_queue: str | None
    priority: int
    owner: str
    run_id: str
    """`owner` and `run_id` are copied from the job, to save a join. Outside a run, `run_id` is empty or OBSERVED."""
    line: str | None
    """Null if its job takes no turns."""
    work: dict[str, Any] = _document()
    """The payload."""
    waiting: int = _default("0")
    attempts: int = _default("0")
    claim: str | None
    doing: str | None
    """What its holder is busy with, where that is not the tier itself."""
    paid: float = _default("0")
    """For calls that no recorded vote accounts for yet. The next vote takes it on, whichever worker casts it."""
    reserved: float | None
    """The part of `paid` that is set aside for the call in flight, from each of its `accounts`."""
    accounts: list[str] | None = Field(sa_column=Column(ARRAY(String)))
    lease_until: datetime | None = _moment()
    """With a claim, when it lapses. Without one, when the step may be tried again."""
    ready_at: datetime = _now()
    sent_at: datetime | None = _moment()
    """Null while it is held in its line."""
    deadline_at: datetime | None = _moment()


class TierResultRow(SQLModel, table=True):
    __tablename__ = "tier_results"

    job_id: str = _job()
    position: int = Field(primary_key=True)
    name: str
    status: str
    trigger: str | None
    cost: float
    duration_ms: int = Field(sa_type=BigInteger)
    body: dict[str, Any] = _document()


class VoteRow(SQLModel, table=True):
    __tablename__ = "votes"

    job_id: str = _job()
    position: int = Field(primary_key=True)
    judge: str = Field(primary_key=True)
    fallback: bool = Field(primary_key=True)
    model: str | None
    method: str | None
    failed: bool
    tokens: int
    cost: float = _default("0")
    duration_ms: int = Field(sa_type=BigInteger)
    body: dict[str, Any] = _document()
    """A VoteRecord: the vote and the raw replies behind it."""
    cache_keys: list[str] | None = Field(sa_column=Column(ARRAY(String)))
    """Of the cached replies that it read or wrote. Null for a vote from before these were kept."""


class VerdictRow(SQLModel, table=True):
    __tablename__ = "verdicts"
    __table_args__ = (
        Index("verdicts_in_doubt", "job_id", postgresql_where="needs_review"),
        Index("verdicts_by_doubt", "doubt", postgresql_where="doubt IS NOT NULL"),
    )

    job_id: str = _job()
    outcome: str
    score: float | None
    needs_review: bool
    escalated: bool
    doubt: float | None
    """Of its least sure judge, before any escalation. Null if all were sure."""
    fallbacks: int
    total_cost: float
    cost_avoided: float
    body: dict[str, Any] = _document()
    characters: int = _default("0")
    """Of the body, so that a page can be cut without unpacking it. Older rows say 0."""
    created_at: datetime = _now(index=True)


class WorkerRow(SQLModel, table=True):
    __tablename__ = "workers"

    name: str = Field(primary_key=True)
    role: str
    slots: int
    models: dict[str, Any] = _document()
    problem: str | None
    live_until: datetime | None = _moment()
    stopped: bool = _default("false")


class DutyRow(SQLModel, table=True):
    """How the reconciler's sweeping, or its feeding, last went."""

    __tablename__ = "duties"

    name: str = Field(primary_key=True)
    due_at: datetime | None = _moment()
    """Past this moment, it has stalled."""
    problem: str | None


class AccountRow(SQLModel, table=True):
    """What has been spent or reserved under one cap."""

    __tablename__ = "accounts"

    name: str = Field(primary_key=True)
    spent: Decimal
    changed_at: datetime = _now()


class RateLimitRow(SQLModel, table=True):
    __tablename__ = "rate_limits"

    server: str = Field(primary_key=True)
    next_at: datetime = _now()
    """When the next call to it may start."""


class CachedReplyRow(SQLModel, table=True):
    __tablename__ = "cached_replies"

    key: str = Field(primary_key=True)
    owner: str = Field(primary_key=True)
    job_id: str = Field(index=True, sa_column_kwargs={"server_default": ""})
    """The job that it was written for. Empty for an entry from before that was kept."""
    body: dict[str, Any] = _document()
    created_at: datetime = _now()


class PrunedTotalRow(SQLModel, table=True):
    """What pruned jobs added to the metrics. `totals.py` says what the columns mean."""

    __tablename__ = "pruned_totals"

    kind: str = Field(primary_key=True)
    owner: str = Field(primary_key=True)
    version: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    detail: str = Field(primary_key=True)
    bucket: int = Field(primary_key=True)
    count: int = Field(sa_type=BigInteger)
    amount: Decimal
    cost: Decimal


class ReviewerLabelRow(SQLModel, table=True):
    __tablename__ = "reviewer_labels"

    job_id: str = _job()
    reviewer: str = Field(primary_key=True)
    label: int
    note: str | None
    earlier_label: int | None
    """The label that this one replaced, which an undo brings back."""
    earlier_note: str | None
    created_at: datetime = _now()


class LabelRow(SQLModel, table=True):
    """The label that stands for a job, as it follows from its reviewers' own."""

    __tablename__ = "labels"

    job_id: str = _job()
    label: int | None
    """Null while its reviewers disagree and nobody has settled it."""
    settled_by: str | None
    note: str | None
    sampled: bool = _default("false")
    outlived: bool = _default("false")
    """Pruning kept this job only for its label, so it cannot count as a random draw."""
    created_at: datetime = _now()


class AssignmentRow(SQLModel, table=True):
    """A job that one reviewer has in hand, or has skipped."""

    __tablename__ = "handouts"
    __table_args__ = (Index("handouts_in_hand", "job_id", unique=True, postgresql_where="NOT skipped"),)

    job_id: str = _job()
    holder: str = Field(primary_key=True)
    suite: str
    sampled: bool
    skipped: bool = _default("false")
    until: datetime | None = _moment()


class SessionRow(SQLModel, table=True):
    __tablename__ = "sessions"

    hash: str = Field(primary_key=True)
    key_hash: str = Field(foreign_key="api_keys.hash", ondelete="CASCADE")
    expires_at: datetime | None = _moment()


class HookRow(SQLModel, table=True):
    __tablename__ = "hooks"

    id: str = Field(primary_key=True)
    url: str
    secret: str
    owner: str = Field(index=True)
    """Empty for every name's jobs."""
    suite: str | None
    events: list[str] = Field(sa_column=Column(ARRAY(String), nullable=False))
    format: str = _default("'webhook'")
    headers: dict[str, str] | None = _document()
    disabled: bool = _default("false")
    """Its receiver has answered 410."""
    created_at: datetime = _now()


class DeliveryRow(SQLModel, table=True):
    """The outbox. It has no foreign keys, so that removing a hook can never fail the commit of a verdict."""

    __tablename__ = "deliveries"
    __table_args__ = (
        Index("deliveries_waiting", "hook_id", "next_at", postgresql_where="state = 'waiting'"),
        Index("deliveries_early", "hook_id", "run_id", unique=True, postgresql_where="state = 'early'"),
        Index("deliveries_of_job", "job_id", postgresql_where="job_id IS NOT NULL"),
    )

    id: str = Field(primary_key=True, sa_column_kwargs={"server_default": text("gen_random_uuid()")})
    hook_id: str
    type: str
    job_id: str | None
    run_id: str | None
    data: dict[str, Any] | None = _document()
    """The run as it was when it ended. A verdict never changes, and is read from its own table."""
    state: str
    """`early` while its run is not done; then `waiting`; and at last `delivered` or `given up`."""
    attempts: int = _default("0")
    error: str | None
    next_at: datetime = _now()
    created_at: datetime = _now()


class TraceRow(SQLModel, table=True):
    """A trace that one team has lately sent to one suite."""

    __tablename__ = "traces"

    id: str = Field(primary_key=True)
    """Also that of its job, if it gets one."""
    trace_id: str
    owner: str
    suite_version: str = Field(foreign_key="suite_versions.version")
    state: str
    """`open`; then `done` once it has a job, or `skipped` until another span comes."""
    heard_at: datetime = _now()
    due_at: datetime = _now(index=True)
    """When it is next looked at, or if it is not open, forgotten."""


class SpanRow(SQLModel, table=True):
    __tablename__ = "spans"

    trace: str = Field(primary_key=True, foreign_key="traces.id", ondelete="CASCADE")
    id: str = Field(primary_key=True)
    body: str | None
    """Null once its trace is done. The row stays, so that a repeat is known."""


class TraceCountRow(SQLModel, table=True):
    __tablename__ = "trace_counts"

    owner: str = Field(primary_key=True)
    suite: str = Field(primary_key=True)
    result: str = Field(primary_key=True)
    day: date = Field(primary_key=True)
    count: int = Field(sa_type=BigInteger)


class WatchRow(SQLModel, table=True):
    """The evidence so far that one slice's pass rate has fallen. An empty name stands for the whole suite."""

    __tablename__ = "watches"

    owner: str = Field(primary_key=True)
    suite_version: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    value: str = Field(primary_key=True)
    state: dict[str, Any] = _document()
    last_job: int = Field(sa_type=BigInteger)
    changed_at: datetime = _now()


class RetentionRow(SQLModel, table=True):
    """An empty team or suite stands for all."""

    __tablename__ = "retention_rules"

    team: str = Field(primary_key=True)
    suite: str = Field(primary_key=True)
    keep_figures: bool = Field(primary_key=True)
    by_admin: bool = Field(primary_key=True)
    seconds: float


class AuditRow(SQLModel, table=True):
    __tablename__ = "audit"

    seq: int = Field(default=None, sa_column=Column(BigInteger, Identity(), primary_key=True))
    at: datetime = _now()
    actor: str
    team: str | None
    action: str
    subject: str
