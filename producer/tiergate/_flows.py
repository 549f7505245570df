"""What the clients do, apart from how they wait."""

import time
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote
from uuid import uuid4

from tiergate._errors import Timeout
from tiergate._http import Flow, request
from tiergate_models.item import Item, fields_of
from tiergate_models.jobs import Job
from tiergate_models.verdict import Verdict

AnyItem = Item | Mapping[str, Any]

POLL = 25.0
"""Seconds of each long poll: under the idle limit of most proxies."""
DEADLINE_MARGIN = 5.0
"""How long past a deadline to wait for the verdict that records it."""


def submit(suite: str, item: AnyItem, key: str | None, until: float | None = None, **fields: Any) -> Flow[Job]:
    given = {name: value for name, value in fields.items() if value is not None}
    body = {"suite": suite, "item": fields_of(item) if isinstance(item, Item) else item, **given}
    # Every try carries the same key, so a retry finds the job that an earlier try made.
    answer = yield from request("POST", "/v1/jobs", body=body, idempotency_key=key or uuid4().hex, until=until)
    return Job.model_validate(answer)


def _path(job: str | Job) -> str:
    return f"/v1/jobs/{quote(job.id if isinstance(job, Job) else job, safe='')}"


def wait(job: str | Job, timeout: float | None) -> Flow[Verdict]:
    until = None if timeout is None else time.monotonic() + timeout
    while True:
        left = POLL if until is None else max(min(until - time.monotonic(), POLL), 0)
        answer = yield from request("GET", _path(job), params={"wait": left}, until=until and until + 1)
        job = Job.model_validate(answer)
        if job.verdict:
            return job.verdict
        if until and time.monotonic() >= until:
            raise Timeout(f"job {job.id} is still {job.status} after {timeout:.3g} s", job.id)


def cancel(job: str | Job) -> Flow[Job]:
    return Job.model_validate((yield from request("POST", f"{_path(job)}/cancel")))


def evaluate(suite: str, item: AnyItem, timeout: float | None) -> Flow[Verdict]:
    job = yield from submit(suite, item, None, timeout and time.monotonic() + timeout, deadline=timeout)
    return job.verdict or (yield from wait(job, timeout and timeout + DEADLINE_MARGIN))
