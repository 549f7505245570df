"""Evaluating many items as one run."""

import math
import os
import time
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar
from uuid import uuid4

from tiergate._errors import Refused, Timeout, Unreachable
from tiergate._flows import POLL, WAIT_PATIENCE, AnyItem, as_fields
from tiergate._http import Flow, encoded, request
from tiergate._suites import GivenSuite
from tiergate_models.api.jobs import Job, Page, Run
from tiergate_models.verdict import Verdict

Entry = TypeVar("Entry")

ITEMS_PER_REQUEST = 1000
BYTES_PER_REQUEST = 2 << 20


def portions(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    """Split the entries into lists that are each small enough for one request."""
    portion: list[Entry] = []
    size = 0
    for entry in entries:
        length = len(encoded(entry))
        if portion and (len(portion) == ITEMS_PER_REQUEST or size + length > BYTES_PER_REQUEST):
            yield portion
            portion, size = [], 0
        portion.append(entry)
        size += length
    if portion:
        yield portion


def _submit(suite: GivenSuite, items: list[Any], terms: dict[str, Any]) -> Flow[Run]:
    first, *rest = portions(items)
    post = partial(request, "POST", "/v1/runs", idempotency_key=uuid4().hex)
    body = {"items": first, "total": len(items)} | {key: value for key, value in terms.items() if value is not None}
    run = Run.model_validate((yield from suite.used(lambda reference: post(body={"suite": reference, **body}))))
    offset = len(first)
    try:
        for portion in rest:
            yield from request("POST", f"/v1/runs/{run.id}/jobs", body={"items": portion, "offset": offset})
            offset += len(portion)
    except (Refused, Unreachable) as error:
        with suppress(Refused, Unreachable):
            yield from request("POST", f"/v1/runs/{run.id}/cancel")
        error.args = (f"after the first {offset} items: {error}",)
        raise
    return run


def _warn_of_checks_never_made(verdicts: list[Verdict]) -> None:
    checks = [(tier.name, check) for verdict in verdicts for tier in verdict.tiers for check in tier.checks]
    made = {(tier, check.id) for tier, check in checks if check.applies}
    for tier, name in sorted({(tier, check.id) for tier, check in checks} - made):
        warnings.warn(f'the check "{name}" of tier "{tier}" was never made: its `when` held for no item', stacklevel=4)


def run(
    suite: GivenSuite, items: Iterable[AnyItem], timeout: float | None, terms: dict[str, Any]
) -> Flow[list[Verdict]]:
    if isinstance(items, str | bytes | os.PathLike | Mapping):
        raise Refused(f"`items` should be a list of items, not a {type(items).__name__}")
    until = math.inf if timeout is None else time.monotonic() + timeout
    if not (listed := list(map(as_fields, items))):
        return []
    found = yield from _submit(suite, listed, terms)
    get = partial(request, "GET", patience=WAIT_PATIENCE)
    while found.status != "done":
        if (left := until - time.monotonic()) <= 0:
            raise Timeout(f"run {found.id} has {found.summary.done} of {len(listed)} verdicts, and the time is up")
        limit = None if timeout is None else until + 1
        found = Run.model_validate(
            (yield from get(f"/v1/runs/{found.id}", params={"wait": min(left, POLL)}, until=limit))
        )
    verdicts: list[Verdict] = []
    cursor: str | None = "0"
    while cursor:
        answer = yield from get(f"/v1/runs/{found.id}/jobs", params={"cursor": cursor, "limit": 250})
        page = Page[Job].model_validate(answer)
        verdicts += [job.verdict for job in page.items if job.verdict]
        cursor = page.next
    if len(verdicts) != len(listed):  # A shorter list would pair verdicts with the wrong items.
        raise Refused(f"run {found.id} was retried or cancelled while its verdicts were being read", 409)
    _warn_of_checks_never_made(verdicts)
    return verdicts
