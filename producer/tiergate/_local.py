"""Finding the local stack that is running, for a client that was given no URL."""

import os
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import Any

import httpx

from tiergate._errors import Unreachable


def _state() -> dict[str, Any]:
    with suppress(ImportError, OSError, RuntimeError):  # Windows has no such locks, and a service may have no home.
        from tiergate_config.home import Home, default_home, read_json

        home = Home(Path(os.environ.get("TIERGATE_HOME") or default_home()).expanduser())
        if home.running and "url" in (state := read_json(home.state) or {}):
            return state
    raise Unreachable("no local stack is running; set TIERGATE_URL to a service's address, or run `tiergate up`")


class LocalStack(httpx.Auth):
    """Sends each request to the local stack. The port is read every time, since a restarted stack has another."""

    def auth_flow(self, request: httpx.Request) -> Generator[httpx.Request, httpx.Response, None]:
        state = _state()
        request.url = request.url.copy_with(port=httpx.URL(state["url"]).port)
        request.headers["Host"] = request.url.netloc.decode()
        request.headers.setdefault("Authorization", f"Bearer {state['api_key']}")
        yield request
