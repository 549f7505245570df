"""Requests with retries, written once as generators and driven either blocking or by asyncio."""

import asyncio
import math
import os
import time
from collections.abc import Generator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import httpx

from tiergate._errors import Refused, Unreachable
from tiergate._local import LocalStack
from tiergate_models.problems import Problem
from tiergate_models.text.json_text import as_sent

Result = TypeVar("Result")

PATIENCE = 10.0
"""Seconds for which a request is retried."""
REPLY_TIMEOUT = 60.0
CONNECT_TIMEOUT = 3.0


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    options: dict[str, Any]


Flow = Generator[Call | float, Any, Result]
"""Yields a call to make, and is sent its response or its error; or yields seconds to sleep."""


def connection_options(url: str | None, api_key: str | None) -> dict[str, Any]:
    url = (url or os.environ.get("TIERGATE_URL", "")).strip()
    key = (api_key or os.environ.get("TIERGATE_API_KEY", "")).strip()
    try:
        base = httpx.URL(url)
    except httpx.InvalidURL:
        base = httpx.URL()  # Reported by the first call, which may be one that fails open.
    headers = {"Authorization": f"Bearer {key}".encode()} if key else {}
    # Each waiting caller holds a connection, and none should queue behind another's wait.
    options = {"headers": headers, "limits": httpx.Limits(max_connections=None, max_keepalive_connections=20)}
    local = {"base_url": "http://127.0.0.1", "auth": LocalStack(), "trust_env": False}
    return options | ({"base_url": base} if url else local)


def encoded(body: object) -> bytes:
    try:
        return as_sent(body)
    except (ValueError, TypeError, RecursionError) as error:
        raise Refused(f"the item cannot be written as JSON: {error}") from None


def _refusal(response: httpx.Response) -> Refused:
    with suppress(ValueError, LookupError, TypeError):
        document = response.json()
        problems = [Problem(tuple(each["loc"]), each["message"]) for each in document["errors"]]
        return Refused(document["detail"], response.status_code, problems)
    return Refused(f"the server answered {response.status_code}; is the URL tiergate's?", response.status_code)


def request(
    method: str,
    path: str,
    *,
    body: object = None,
    params: Mapping[str, Any] | None = None,
    idempotency_key: str | None = None,
    until: float | None = None,
    patience: float = PATIENCE,
) -> Flow[Any]:
    """The response's JSON. `until` bounds everything, on the monotonic clock. Only for requests safe to repeat."""
    options: dict[str, Any] = {
        "params": {name: value for name, value in (params or {}).items() if value is not None},
        "headers": {"Idempotency-Key": idempotency_key.encode()} if idempotency_key else {},
        "content": body if body is None or isinstance(body, bytes) else encoded(body),
    }
    pause, give_up = 0.05, None
    while True:
        limit = REPLY_TIMEOUT + options["params"].get("wait", 0)
        limit = limit if until is None else max(min(limit, until - time.monotonic()), 0.001)
        timeout = httpx.Timeout(limit, connect=min(limit, CONNECT_TIMEOUT))
        response = yield Call(method, path, options | {"timeout": timeout})
        if isinstance(response, httpx.UnsupportedProtocol):
            raise Unreachable("TIERGATE_URL, or the url given, should look like http://HOST:PORT")
        if isinstance(response, Exception):
            cause = str(response) or type(response).__name__
        elif response.status_code >= 500:
            cause = str(_refusal(response))
        elif not response.is_success:
            raise _refusal(response)
        else:
            with suppress(ValueError):
                return response.json() if response.content else None
            cause = "its answer is not JSON"
        give_up = give_up or min(time.monotonic() + patience, until or math.inf)
        if time.monotonic() + pause >= give_up:
            raise Unreachable(f"tiergate cannot be reached: {cause}")
        yield pause
        pause = min(pause * 2, 1.0)


def drive(http: httpx.Client, flow: Flow[Result]) -> Result:
    answer: object = None
    try:
        while True:
            step, answer = flow.send(answer), None
            if not isinstance(step, Call):
                time.sleep(step)
                continue
            try:
                answer = http.request(step.method, step.path, **step.options)
            except httpx.HTTPError as error:
                answer = error
    except StopIteration as finished:
        return finished.value  # type: ignore[no-any-return]


async def drive_async(http: httpx.AsyncClient, flow: Flow[Result]) -> Result:
    answer: object = None
    try:
        while True:
            step, answer = flow.send(answer), None
            if not isinstance(step, Call):
                await asyncio.sleep(step)
                continue
            try:
                answer = await http.request(step.method, step.path, **step.options)
            except httpx.HTTPError as error:
                answer = error
    except StopIteration as finished:
        return finished.value  # type: ignore[no-any-return]
