"""HTTP calls that are bounded as a whole, in time and in bytes.

httpx has a time-out for each read, so a server that trickles never meets it. Only its async calls can be cancelled.
"""

import asyncio
import re
import threading
import time
from collections.abc import Iterator
from concurrent import futures
from contextlib import aclosing, contextmanager, suppress
from contextvars import ContextVar
from email.utils import parsedate_to_datetime
from functools import cache
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx

from tiergate_net.calls import ServerFault, Wait

CONNECT_TIMEOUT = 3.0
# The longest reply that is asked for, with twenty candidates for each token, takes about half of this.
MOST_MEGABYTES = 32

_wait: ContextVar[Wait] = ContextVar("wait")


@contextmanager
def bounded(wait: Wait) -> Iterator[None]:
    token = _wait.set(wait)
    try:
        yield
    finally:
        _wait.reset(token)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    threading.Thread(target=(loop := asyncio.new_event_loop()).run_forever, name="http", daemon=True).start()
    return loop


def _proxy(url: str) -> str | None:
    """The proxy for an HTTPS URL, if any. Plain HTTP means a nearby server, which a proxy could not reach."""
    if not url.startswith("https://") or proxy_bypass(urlsplit(url).netloc):
        return None
    proxy = getproxies().get("https")
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"


async def _body(response: httpx.Response) -> bytes:
    if response.headers.get("Content-Encoding", "identity") != "identity":  # It could unpack to any size.
        raise ServerFault("its reply is compressed, which was not asked for")
    body = bytearray()
    async for piece in response.aiter_raw():
        body += piece
        if len(body) > MOST_MEGABYTES << 20:
            raise ServerFault(f"its reply is over {MOST_MEGABYTES} MB")
    return bytes(body)


class BoundedTransport(httpx.BaseTransport):
    """Use inside `bounded`."""

    def __init__(self, url: str, *, reads_body: bool = True) -> None:
        self._pool, self._loop, self._reads_body = httpx.AsyncHTTPTransport(proxy=_proxy(url)), _loop(), reads_body

    async def _send(self, request: httpx.Request) -> httpx.Response:
        async with aclosing(await self._pool.handle_async_request(request)) as response:
            body = await _body(response) if self._reads_body else b""
            return httpx.Response(response.status_code, headers=response.headers, content=body)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        request.extensions["timeout"] = {"connect": CONNECT_TIMEOUT}
        request.headers["Accept-Encoding"] = "identity"
        spell = _wait.get().spell()
        call = asyncio.run_coroutine_threadsafe(self._send(request), self._loop)
        try:
            while not futures.wait([call], spell).done:
                spell = _wait.get().spell()
            return call.result()
        finally:
            call.cancel()

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._pool.aclose(), self._loop)


def retry_after(response: httpx.Response) -> float | None:
    """The header holds either seconds or a date."""
    value = response.headers.get("retry-after", "")
    if re.fullmatch(r"\d{1,9}(\.\d+)?", value):
        return float(value)
    with suppress(ValueError):
        return max(parsedate_to_datetime(value).timestamp() - time.time(), 0)
    return None
