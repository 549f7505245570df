"""Evaluating from a test: finding a service, or starting one, and failing with the scorecard."""

import atexit
import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import Any

from tiergate._client import Client
from tiergate._errors import Refused, Unreachable
from tiergate._flows import AnyItem
from tiergate._http import connection_options
from tiergate._suites import AnySuite, GivenSuite
from tiergate_models.scorecard import titled_scorecard
from tiergate_models.verdict import Verdict

_starting = threading.Lock()


class _Keeper:
    """A process that holds the local stack for as long as this one lives, and starts what each suite needs."""

    def __init__(self) -> None:
        argv = [sys.executable, "-P", "-m", "tiergate_console.runs.keeper"]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(argv, stdin=pipe, stdout=pipe, text=True, bufsize=1, start_new_session=True)
        self._asking = threading.Lock()
        self._provided: set[str] = set()
        atexit.register(self._stop)
        self.address = self._answer()

    def _answer(self) -> Any:
        assert self._process.stdout is not None
        try:
            answer = json.loads(self._process.stdout.readline() or '{"error": "the local stack has stopped"}')
        except BaseException:  # The keeper's late answer would be mistaken for its answer to the next request.
            self._process.terminate()
            raise
        if "error" in answer:
            raise Unreachable(answer["error"])
        return answer

    def _send(self, line: str) -> None:
        with suppress(BrokenPipeError):
            print(line, file=self._process.stdin)

    def provide(self, suite: GivenSuite) -> None:
        wanted = json.dumps(suite.resolved.content() if suite.resolved else str(suite.given))
        with self._asking:
            if wanted not in self._provided:
                self._send(wanted)
                self._answer()
                self._provided.add(wanted)

    def _stop(self) -> None:
        self._send("")  # Closing the pipe is not enough, since a forked child may hold it open.
        with suppress(KeyboardInterrupt, subprocess.TimeoutExpired):  # The stack stops whether it is waited for or not.
            self._process.communicate(timeout=60)


class _KeptClient(Client):
    def __init__(self, keeper: _Keeper) -> None:
        # The stack is on loopback, whatever proxy the environment names.
        self._connect(connection_options(**keeper.address) | {"trust_env": False})
        self._keeper = keeper

    def _given(self, suite: AnySuite) -> GivenSuite:
        """Models are fetched here, before any timeout has begun."""
        given = GivenSuite(suite, local=True)
        with suppress(Refused):  # The call itself reports a bad suite.
            self._keeper.provide(given)
        return given


@cache
def _keeper(home: str | None) -> _Keeper:
    return _Keeper()


def client_for_tests() -> Client:
    """The thin client has no stack to start, and can only find one that is running."""
    if os.environ.get("TIERGATE_URL", "").strip() or not find_spec("tiergate_console"):
        return Client()
    with _starting:
        return _KeptClient(_keeper(os.environ.get("TIERGATE_HOME")))


def assert_passes(
    suite: AnySuite, item: AnyItem, *, timeout: float | None = None, client: Client | None = None
) -> Verdict:
    """Raise AssertionError with the scorecard, unless the item passes. An inconclusive item has not passed."""
    __tracebackhide__ = True
    if client is None:
        with client_for_tests() as own:
            return assert_passes(suite, item, timeout=timeout, client=own)
    if not isinstance(client, Client):
        raise TypeError("assert_passes waits for its verdict, so `client` must be a tiergate.Client")
    if (verdict := client.evaluate(suite, item, timeout)).outcome != "pass":
        raise AssertionError(titled_scorecard(verdict))
    if verdict.unconfirmed:
        raise AssertionError(f"the pass is unconfirmed, in {verdict.unconfirmed}\n{titled_scorecard(verdict)}")
    return verdict
