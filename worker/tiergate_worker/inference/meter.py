"""What a judge or a tier spends, under the caps that hold for its job."""

import math
import random
import time
from collections.abc import Callable, Sequence
from typing import Any

from tiergate_config.servers import Price
from tiergate_inference.server import Reply, Request
from tiergate_models.caps import Cap, OverBudget
from tiergate_models.interruptions import Abandoned
from tiergate_models.scoring.numbers import rounded
from tiergate_models.steps import ClaimedStep
from tiergate_net.calls import CallFailed, CallTimedOut, ErrorStatus, ServerBusy, ServerDown
from tiergate_store.db.database import Database
from tiergate_store.queue import accounts

Patiently = Callable[[Callable[[], Any]], Any]
FREE = Price(input=0, output=0)
# English takes about four bytes for a token, and few texts take under two.
USUAL_BYTES, FEWEST_BYTES = 4, 2
LONGEST_PAUSE = 0.2


def _size(request: Request) -> int:
    return sum(len(message["content"].encode(errors="replace")) for message in request.messages)


class Meter:
    def __init__(
        self,
        db: Database,
        claim: ClaimedStep,
        patiently: Patiently = lambda call: call(),
        caps: Sequence[Cap] = (),
        flat: float = 0.0,
        per_token: float = 0.0,
    ) -> None:
        """`flat` and `per_token` are the suite's own prices."""
        self.db, self.claim, self.patiently = db, claim, patiently
        self._caps, self._accounts = caps, [cap.account for cap in caps]
        self._flat, self._per_token = flat, per_token
        self._begun, self._on_vote = False, True
        self._counted = 0.0

    def _refuse_if_spent(self, usual: float) -> None:
        spent = self.patiently(lambda: accounts.settled(self.db, self._accounts)) if self._caps else {}
        if full := next((cap for cap in self._caps if not cap.allows(spent.get(cap.account, 0.0), usual)), None):
            raise OverBudget(full.reason)

    def _reserve(self, usual: float, most: float) -> None:
        """Set `most` aside, once every cap has room for the `usual` price. Calls in flight may yet leave that room."""
        db, claim, names = self.db, self.claim, self._accounts
        while True:
            before = self.patiently(lambda: accounts.reserve(db, claim, names, most))
            if before and all(cap.allows(before[cap.account], usual) for cap in self._caps):
                return
            if not (self._settle(0.0, 0.0) or before) or not claim.wanted:
                raise Abandoned
            self._refuse_if_spent(usual)
            time.sleep(pause := random.uniform(0, LONGEST_PAUSE))
            claim.waited += pause

    def _settle(self, spent: float, paid: float) -> bool:
        self.claim.paid += paid
        return bool(self.patiently(lambda: accounts.settle(self.db, self.claim, self._accounts, spent, paid)))

    def begin(self) -> None:
        """Count the flat price, before the first work that is not cached. Raises OverBudget."""
        if self._caps and (self._flat or self._per_token) and not self._begun:
            self._reserve(self._flat, self._flat)
            self._settle(self._flat, 0.0)
            self._begun, self._counted = True, self._counted + self._flat

    def end(self, cost: float) -> None:
        """Bring the accounts in line with the `cost` on record, less what calls have been paid."""
        if self._caps and (amount := rounded(cost - self._counted)):
            self.patiently(lambda: accounts.correct(self.db, self._accounts, amount))
        self._counted = cost

    def resume(self, cost: float) -> None:
        """For a vote of an earlier attempt, which has been counted."""
        self._begun, self._counted = True, cost

    def for_no_vote(self) -> "Meter":
        """For a call that serves every job alike. It counts against the run's cap and the day's, and nowhere else."""
        meter = Meter(self.db, self.claim, self.patiently, self.claim.caps)
        meter._on_vote = False
        return meter

    def call(self, price: Price | None, request: Request, wait: Callable[[], None], ask: Callable[[], Reply]) -> Reply:
        """Pay for what `ask` does. A call that broke costs what was reserved, since the server may bill it.

        `wait` takes the call's turn. Nothing is reserved meanwhile, and a call that a cap would stop takes no turn.
        """
        per_token = self._per_token if self._caps else 0.0

        def cost(read: float, written: float) -> float:
            return max((price or FREE).of(read, written), per_token * (read + written))

        if not cost(1, 1):
            wait()
            return ask()
        self._refuse_if_spent(usual := cost((size := _size(request)) / USUAL_BYTES, 1))
        wait()
        spent = cost(math.ceil(size / FEWEST_BYTES), request.max_tokens)
        self._reserve(usual, spent)
        try:
            reply = ask()
        except (ServerDown, ServerBusy, ErrorStatus, CallFailed) as error:
            spent = spent if isinstance(error, CallTimedOut) else 0.0
            raise
        else:
            if reply.tokens_used:
                spent = cost(reply.tokens_used - reply.tokens_written, reply.tokens_written)
            elif not reply.thought:  # The server does not say what it used.
                spent = cost(size / USUAL_BYTES, len(reply.text.encode(errors="replace")) / USUAL_BYTES)
            return reply
        finally:
            self._settle(spent, spent if self._on_vote else 0.0)
