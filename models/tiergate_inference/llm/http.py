"""Calling a model server over HTTP, and what its faults mean."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import httpx

from tiergate_models.errors import Error
from tiergate_net.calls import CallFailed, ErrorStatus, RateLimited, ServerBusy, ServerDown, ServerFault, Wait
from tiergate_net.http import bounded

LISTING_TIMEOUT = 5.0
TOO_LONG = re.compile(r"context[ _](length|size|window)|maximum model length", re.IGNORECASE)


class Endpoint:
    """A URL to post JSON to. It is resolved once, where httpx would resolve it for every call."""

    def __init__(self, client: httpx.Client, path: str | httpx.URL) -> None:
        self._client, self._url = client, client.build_request("POST", path).url

    def post(self, body: object) -> httpx.Response:
        client = self._client
        return client.send(httpx.Request("POST", self._url, headers=client.headers, cookies=client.cookies, json=body))


@contextmanager
def model_call(wait: Wait) -> Iterator[None]:
    try:
        with bounded(wait):
            yield
    except (httpx.ConnectError, httpx.ConnectTimeout, ConnectionError):
        raise ServerDown("the model server does not answer") from None
    except httpx.TimeoutException:
        raise wait.timed_out() from None
    except httpx.HTTPError as error:
        raise ServerFault(f"the call to the model server broke: {error}") from None
    except UnicodeEncodeError:
        raise CallFailed("the prompt holds half a surrogate pair, which is not text") from None
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise ServerFault(f"the model server's reply is malformed ({type(error).__name__})") from None


def refusal(status: int, text: str, pause: float | None = None) -> Error:
    message = f"the model server answered {status}: {text[:300]}".replace("\x00", "")
    if status in (429, 503):
        return (RateLimited if status == 429 else ServerBusy)(message, pause)
    # A 404 is a model removed just now, which another host may have.
    return ErrorStatus(message) if status >= 500 or status in (404, 408) else CallFailed(message)
