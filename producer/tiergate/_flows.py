"""The clients' operations, written once for both the blocking client and the asyncio one."""

import copy
import os
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from urllib.parse import quote
from uuid import uuid4

from tiergate._errors import Refused, Timeout
from tiergate._http import PATIENCE, Flow, request
from tiergate._refining import Attempt, Refinement
from tiergate._suites import GivenSuite
from tiergate_models.api.jobs import Correlation, Job
from tiergate_models.api.labels import JobLabels
from tiergate_models.api.teams import Erasure
from tiergate_models.errors import describe
from tiergate_models.item.item import Item, fields_of
from tiergate_models.verdict import Verdict

AnyItem = Item | Mapping[str, Any]

POLL = 25.0
"""Seconds of each long poll: under the idle limit of most proxies."""
WAIT_PATIENCE = 60.0
"""An accepted job outlives a restart of the service, so waiting for it should too."""
DEADLINE_MARGIN = 5.0
"""How long past a deadline to wait for the verdict that records it."""
FAIL_OPEN_PATIENCE = 1.0
FAIL_OPEN_TIMEOUT = 120.0


def switched_off() -> bool:
    return os.environ.get("TIERGATE_ENABLED", "").strip().lower() in ("false", "0", "no", "off")


def as_fields(item: AnyItem) -> Mapping[str, Any]:
    return fields_of(item) if isinstance(item, Item) else item


def submit(
    suite: GivenSuite,
    item: AnyItem,
    key: str | None,
    fields: Mapping[str, Any],
    until: float | None = None,
    patience: float = PATIENCE,
) -> Flow[Job]:
    given = {name: value for name, value in fields.items() if value is not None}
    body = {"item": as_fields(item), **given}
    # Every try carries the same key, so a retry finds the job that an earlier try made.
    post = partial(request, "POST", "/v1/jobs", idempotency_key=key or uuid4().hex, until=until, patience=patience)
    return Job.model_validate((yield from suite.used(lambda reference: post(body={"suite": reference, **body}))))


def _path(job: str | Job) -> str:
    return f"/v1/jobs/{quote(job.id if isinstance(job, Job) else job, safe='')}"


def wait(job: str | Job, timeout: float | None) -> Flow[Verdict]:
    until = None if timeout is None else time.monotonic() + timeout
    while True:
        left = POLL if until is None else max(min(until - time.monotonic(), POLL), 0)
        limit = until and until + 1
        answer = yield from request("GET", _path(job), params={"wait": left}, until=limit, patience=WAIT_PATIENCE)
        job = Job.model_validate(answer)
        if job.verdict:
            return job.verdict
        if until and time.monotonic() >= until:
            raise Timeout(f"job {job.id} is still {job.status}, and the time is up", job.id)


def cancel(job: str | Job) -> Flow[Job]:
    return Job.model_validate((yield from request("POST", f"{_path(job)}/cancel")))


def label(job: str | Job, label: int, note: str | None) -> Flow[JobLabels]:
    body = {"label": int(label) if isinstance(label, bool) else label, "note": note}
    return JobLabels.model_validate((yield from request("POST", f"{_path(job)}/labels", body=body)))


def erase(wanted: Mapping[str, object]) -> Flow[Erasure]:
    """A large erasure takes several requests."""
    total = Erasure()
    while True:
        body = {**wanted, "cursor": total.next and int(total.next)}
        total += Erasure.model_validate((yield from request("POST", "/v1/erasures", body=body)))
        if total.next is None:
            return total


def correlation(correlation_id: str) -> Flow[Correlation]:
    return Correlation.model_validate((yield from request("GET", f"/v1/correlations/{quote(correlation_id, safe='')}")))


@dataclass
class Evaluation:
    """One call of `evaluate`. It remembers its job, so that even a verdict made up on failing open can name it."""

    suite: GivenSuite
    item: AnyItem
    timeout: float | None
    fail_open: bool
    links: Mapping[str, Any]
    job: Job | None = None
    started: float = field(default_factory=time.monotonic)

    @property
    def disabled(self) -> Verdict | None:
        return self._inconclusive("disabled", "TIERGATE_ENABLED is false") if switched_off() else None

    def time_left(self, early_by: float = 1) -> float:
        """Seconds left for a call that fails open, less a margin so that it returns before its timeout."""
        limit = FAIL_OPEN_TIMEOUT if self.timeout is None else self.timeout
        return max(self.started + limit - early_by * min(limit / 20, 0.1) - time.monotonic(), 0)

    def flow(self) -> Flow[Verdict]:
        fields = {"deadline": self.timeout, **self.links}
        until = self.timeout and self.started + self.timeout
        patience = FAIL_OPEN_PATIENCE if self.fail_open else PATIENCE
        self.job = yield from submit(self.suite, self.item, None, fields, until, patience)
        # Stop polling just before the caller's limit, so that a busy service is not reported as unreachable.
        timeout = self.time_left(early_by=2) if self.fail_open else self.timeout and self.timeout + DEADLINE_MARGIN
        verdict = self.job.verdict or (yield from wait(self.job, timeout))
        if self.fail_open and verdict.outcome == "inconclusive":
            verdict.action = "continue"
        return verdict

    def failed_open(self, error: Exception) -> Verdict:
        if isinstance(error, TimeoutError):
            return self._inconclusive("unreachable", "tiergate did not answer in time")
        code = "deadline" if isinstance(error, Timeout) else "refused" if isinstance(error, Refused) else "unreachable"
        return self._inconclusive(code, describe(error))

    def _inconclusive(self, code: str, reason: str) -> Verdict:
        item_id = self.item.get("id") if isinstance(self.item, Item | Mapping) else None
        return Verdict(
            job_id=self.job and self.job.id,
            item_id=None if item_id is None else str(item_id),
            suite=self.job.suite if self.job else self.suite.name,
            suite_version=self.job and self.job.suite_version,
            outcome="inconclusive",
            action="continue",
            reason=reason,
            reason_code=code,
            duration_ms=round((time.monotonic() - self.started) * 1000),
        )


class Refining:
    """The state of a `refine` loop."""

    def __init__(self, max_attempts: int, correlation_id: str | None) -> None:
        if max_attempts < 1:
            raise Refused("max_attempts must be 1 or more")
        self.result = Refinement()
        self.links: dict[str, Any] = {"correlation_id": correlation_id}
        self._max_attempts = max_attempts

    def ends_with(self, item: AnyItem, verdict: Verdict) -> bool:
        """Record the attempt, and say whether to stop. Only a failure is revised, since it says what to change."""
        self.result.attempts.append(Attempt(copy.deepcopy(item), verdict))  # `revise` may change it in place.
        self.links["previous_job_id"] = verdict.job_id
        return verdict.outcome != "fail" or len(self.result.attempts) >= self._max_attempts
