"""Submitting an application's results as they arrive, such that none is lost to Ctrl-C or to an outage."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tiergate._runs import portions
from tiergate_console.apps.calls import Calls, Entry
from tiergate_console.apps.unsent import Unsent
from tiergate_console.runs.connection import Connection
from tiergate_console.runs.progress import Meter, meter
from tiergate_console.runs.submission import place
from tiergate_console.terminal import say
from tiergate_models.api.jobs import Run
from tiergate_models.errors import Error

FAILURES_SHOWN = 3
# Signals this many seconds apart count as one: `make` or `uv run` repeats the terminal's own signal.
SAME_SIGNAL = 0.15
_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextmanager
def _stopping_gently(calls: Calls) -> Iterator[list[float]]:
    """The first signal lets the calls under way finish, and a later one interrupts. Yields when the first came."""
    first: list[float] = []

    def on_signal(*_: object) -> None:
        if not first:
            first.append(time.monotonic())
            calls.stop()
        elif time.monotonic() - first[0] > SAME_SIGNAL:
            raise KeyboardInterrupt

    heeded = [number for number in _SIGNALS if signal.getsignal(number) is not signal.SIG_IGN]
    before = {number: signal.signal(number, on_signal) for number in heeded}
    try:
        yield first
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


class _Delivery:
    def __init__(self, connection: Connection, run: Run, calls: Calls, shown: Meter, done: int) -> None:
        self._connection, self._run, self._calls, self._shown, self._done = connection, run, calls, shown, done
        self.failed = 0

    def _send(self, entries: list[Entry]) -> None:
        place(self._connection, self._run, entries)
        self._calls.taken(entries)
        self._done += len(entries)
        for entry in entries:
            self.failed += "app_error" in entry
            if "app_error" in entry and self.failed <= FAILURES_SHOWN:
                say(f"warning: {entry['item']['id']}: {entry['app_error']}", "yellow")

    def until_done(self, signalled: list[float]) -> None:
        told = False
        while self._calls.busy or self._calls.held():
            for entries in portions(self._calls.held(wait=0.1)):
                self._send(entries)
            self._shown.update(self._done, f"{self.failed} failed" if self.failed else "")
            if signalled and not told:
                told = True
                say("Stopping once the calls under way have finished. Press Ctrl-C again to give them up.")


def _keep(unsent: Unsent, calls: Calls) -> None:
    if outputs := [entry for entry in calls.held() if "app_error" not in entry]:
        try:
            say(f"{len(outputs)} outputs were not submitted. They are kept in {unsent.keep(outputs)}")
        except OSError as error:
            say(f"{len(outputs)} outputs are lost, since TIERGATE_HOME cannot hold them: {error.strerror}", "red")


def deliver(connection: Connection, run: Run, calls: Calls, unsent: Unsent, done: int) -> None:
    """`done` is how many of the run's positions have their outputs already."""
    with _stopping_gently(calls) as signalled, meter("Calling the app", run.summary.total) as shown:
        try:
            calls.start()
            _Delivery(connection, run, calls, shown, done).until_done(signalled)
        except Error:
            calls.stop()
            calls.join()
            raise
        finally:
            calls.abandon()
            _keep(unsent, calls)
    if calls.retried:
        say(f"{len(calls.retried)} calls were made again after a fault")
    if signalled:
        raise KeyboardInterrupt
