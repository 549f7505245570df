"""HTTP to a model server under one deadline for the whole call, where httpx has one for each read."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import httpx

from tiergate_worker.inference.server import CallFailed, CallTimedOut, ServerBusy, ServerDown, ServerFault

CONNECT_TIMEOUT = 3.0
_deadline: ContextVar[float] = ContextVar("deadline")


class _TimedStream(httpx.SyncByteStream):
    def __init__(self, stream: httpx.SyncByteStream) -> None:
        self._stream = stream

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._stream:
            if time.monotonic() > _deadline.get():
                raise httpx.ReadTimeout("the reply is still arriving")
            yield chunk

    def close(self) -> None:
        self._stream.close()


class TimedTransport(httpx.HTTPTransport):
    """Use inside `model_call`."""

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        remaining = max(_deadline.get() - time.monotonic(), 0.001)
        request.extensions["timeout"] = httpx.Timeout(remaining, connect=CONNECT_TIMEOUT).as_dict()
        response = super().handle_request(request)
        assert isinstance(response.stream, httpx.SyncByteStream)
        response.stream = _TimedStream(response.stream)
        return response


class Endpoint:
    """One URL that JSON is posted to. It is worked out once, where httpx would do so for every call."""

    def __init__(self, client: httpx.Client, path: str) -> None:
        self._client, self._url = client, client.build_request("POST", path).url

    def post(self, body: object) -> httpx.Response:
        client = self._client
        return client.send(httpx.Request("POST", self._url, headers=client.headers, cookies=client.cookies, json=body))


@contextmanager
def model_call(timeout: float) -> Iterator[None]:
    _deadline.set(time.monotonic() + timeout)
    try:
        yield
    except (httpx.ConnectError, httpx.ConnectTimeout, ConnectionError):
        raise ServerDown("the model server does not answer") from None
    except httpx.TimeoutException:
        raise CallTimedOut(f"the model gave no answer within the {timeout:.3g} s that were left") from None
    except httpx.HTTPError as error:
        raise ServerFault(f"the call to the model server broke: {error}") from None
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise ServerFault(f"the model server's reply is malformed ({type(error).__name__})") from None


def refusal(status: int, text: str, retry_after: float | None = None) -> Exception:
    message = f"the model server answered {status}: {text[:300]}".replace("\x00", "")
    if status in (429, 503):
        return ServerBusy(message, retry_after)
    # A 404 is a model removed just now, which another host may have.
    return ServerFault(message) if status >= 500 or status in (404, 408) else CallFailed(message)
