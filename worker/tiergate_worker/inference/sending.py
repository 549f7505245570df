"""Getting one call through to a model: in its turn, within its time, and again after a fault."""

import time
from collections.abc import Callable
from typing import TypeVar

from tiergate_inference.server import Model, Reply, Request
from tiergate_models.interruptions import Abandoned, TryAgain
from tiergate_models.model_names import canonical
from tiergate_net.calls import (
    LONGEST_SPELL,
    CallFailed,
    CallTimedOut,
    ErrorStatus,
    OutOfCredit,
    RateLimited,
    ServerBusy,
    ServerDown,
    ServerFault,
    Wait,
)
from tiergate_store.queue import rate_limits
from tiergate_worker.inference.meter import Meter
from tiergate_worker.inference.served_models import ServedModels

Answer = TypeVar("Answer")

BUSY_PAUSE = 1.0
LONGEST_PAUSE = 600.0


class Sender:
    def __init__(
        self, served: ServedModels, model: Model, meter: Meter, time_up: float, *, optional: bool, own_options: bool
    ) -> None:
        """`optional` calls get only spare time, so their timeouts are not counted against the server."""
        self._served, self._model, self._meter, self._claim = served, model, meter, meter.claim
        self._time_up, self._optional, self._own_options = time_up, optional, own_options

    def _until(self) -> float:
        """Waiting for a turn is a backlog, which is no failure. But a job's deadline leaves critiques only so long."""
        return self._time_up + (0 if self._optional and self._claim.deadline else self._claim.waited)

    def time_left(self) -> float:
        """Raises if there is none, or if the job has ended."""
        if not self._claim.wanted:
            raise Abandoned
        if (left := min(self._until(), self._claim.deadline or self._until()) - time.monotonic()) <= 0:
            raise CallFailed("the tier's timeout ran out before this judge had answered")
        return left

    def _pause(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while self._claim.wanted and (left := until - time.monotonic()) > 0:
            time.sleep(min(left, LONGEST_SPELL))

    def _take_turn(self) -> None:
        meter, server = self._meter, self._served.server
        if name := server.name:
            wait = max(meter.patiently(lambda: rate_limits.take_turn(meter.db, name, server.rpm)), 0)
            self._claim.waited += wait
            if self._optional and time.monotonic() + wait > self._until():
                raise CallFailed("its turn comes too late")
            self._pause(wait)
            self.time_left()

    def chat(self, request: Request, *, on_vote: bool = True) -> Reply:
        def ask() -> Reply:
            return self._served.server.chat(self._model, request, self._wait())

        def paid() -> Reply:
            reply = (self._meter if on_vote else self._meter.for_no_vote()).call(
                self._model.price, request, self._take_turn, ask
            )
            if reply.broken_off:
                raise reply.broken_off
            return reply

        if why := self._served.out_of_credit:
            raise OutOfCredit(why)
        reply = self._retried(paid)
        self._served.note_load(self._model, reply.load_seconds)
        return reply

    def send(self, call: Callable[[Wait], Answer]) -> Answer:
        return self._retried(lambda: call(self._wait()))

    def _wait(self) -> Wait:
        return Wait(self.time_left(), lambda: self._claim.wanted)

    def _timed_out(self, error: CallTimedOut) -> Exception:
        if not self._claim.wanted:
            return Abandoned()
        if self._optional:
            return error
        if not self._claim.untrusted:  # Otherwise a submit key's short timeout could sideline a healthy host.
            self._served.note_call(self._model, ok=False)
        # Hand the step back if the whole server has hung, or if it is a first try and another host may do.
        elsewhere = canonical(self._model.name) in self._served.served_elsewhere and self._claim.attempt == 1
        return TryAgain(str(error)) if elsewhere or not self._served.models else error

    def _outwait(self, error: ServerBusy) -> None:
        """Waiting here keeps the slot taken, which is what a busy server asks for."""
        meter, pause = self._meter, min(error.retry_after or BUSY_PAUSE, LONGEST_PAUSE)
        if isinstance(error, RateLimited) and (name := self._served.server.name):
            meter.patiently(lambda: rate_limits.pause(meter.db, name, pause))
        if pause >= self._until() - time.monotonic():
            raise TryAgain(str(error), delay=pause) from None
        self._pause(pause)

    def _retried(self, call: Callable[[], Answer]) -> Answer:
        faulted = False
        while True:
            self.time_left()
            try:
                answer = call()
            except ServerDown as error:
                self._served.note_outage(error)
                raise TryAgain(str(error), counts=faulted) from None  # It may be this item that brought it down.
            except OutOfCredit as error:
                self._served.note_no_credit(error)
                raise
            except CallTimedOut as error:
                raise self._timed_out(error) from None
            except ServerBusy as error:
                self._outwait(error)
            except ServerFault as error:
                if not (self._claim.untrusted and self._own_options):  # The suite may be to blame.
                    self._served.note_call(self._model, ok=False)
                if faulted or (self._model.price and not isinstance(error, ErrorStatus)):  # Each try may be billed.
                    raise TryAgain(str(error)) from None
                faulted = True
            else:
                self._served.note_call(self._model, ok=True)
                return answer
