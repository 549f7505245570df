"""HTTP calls that are bounded as a whole, in time and in bytes.

httpx has a time-out for each read, so a server that trickles never meets it. Its async calls can be cancelled, but
they cost a judge worker a third more CPU.
"""

import re
import select
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpcore
import httpx

from tiergate_net.calls import ServerFault, Wait

CONNECT_TIMEOUT = 3.0
# The longest reply that is asked for, with twenty candidates for each token, takes about half of this.
MOST_MEGABYTES = 32
# A socket that is ready takes this much without blocking.
PIECE = 16 << 10


@dataclass
class _Call:
    wait: Wait
    received: int = 0


_call: ContextVar[_Call] = ContextVar("call")


@contextmanager
def bounded(wait: Wait) -> Iterator[None]:
    token = _call.set(_Call(wait))
    try:
        yield
    finally:
        _call.reset(token)


class _Stream(httpcore.NetworkStream):
    def __init__(self, stream: httpcore.NetworkStream) -> None:
        self._stream = stream

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        call = _call.get()
        while True:
            with suppress(httpcore.ReadTimeout):
                data = self._stream.read(max_bytes, call.wait.spell())
                break
        call.received += len(data)
        if call.received > MOST_MEGABYTES << 20:
            raise ServerFault(f"its reply is over {MOST_MEGABYTES} MB")
        return data

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        """Poll the socket and write in pieces, since a write that has timed out cannot be resumed."""
        wait, ready = _call.get().wait, select.poll()
        ready.register(self._stream.get_extra_info("socket"), select.POLLOUT)
        for start in range(0, len(buffer), PIECE):
            while not ready.poll(wait.spell() * 1000):
                pass
            self._stream.write(buffer[start : start + PIECE], wait.left())

    def start_tls(self, *arguments: Any, **keys: Any) -> httpcore.NetworkStream:
        return _Stream(self._stream.start_tls(*arguments, **keys))

    def get_extra_info(self, info: str) -> Any:
        return self._stream.get_extra_info(info)

    def close(self) -> None:
        self._stream.close()


class _Network(httpcore.SyncBackend):
    def connect_tcp(self, *arguments: Any, **keys: Any) -> httpcore.NetworkStream:
        return _Stream(super().connect_tcp(*arguments, **keys))


def _proxy(url: str) -> str | None:
    """The proxy for an HTTPS URL, if any. Plain HTTP means a nearby server, which a proxy could not reach."""
    if not url.startswith("https://") or proxy_bypass(urlsplit(url).netloc):
        return None
    proxy = getproxies().get("https")
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"


class BoundedTransport(httpx.HTTPTransport):
    """Use inside `bounded`."""

    def __init__(self, url: str) -> None:
        super().__init__(proxy=_proxy(url))
        self._pool._network_backend = _Network()  # httpx does not pass this argument on.

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        request.extensions["timeout"] = {"connect": CONNECT_TIMEOUT, "pool": _call.get().wait.left()}
        request.headers["Accept-Encoding"] = "identity"
        response = super().handle_request(request)
        if response.headers.get("Content-Encoding", "identity") != "identity":  # It could unpack to any size.
            response.close()
            raise ServerFault("its reply is compressed, which was not asked for")
        return response


def retry_after(response: httpx.Response) -> float | None:
    """The header holds either seconds or a date."""
    value = response.headers.get("retry-after", "")
    if re.fullmatch(r"\d{1,9}(\.\d+)?", value):
        return float(value)
    with suppress(ValueError):
        return max(parsedate_to_datetime(value).timestamp() - time.time(), 0)
    return None
