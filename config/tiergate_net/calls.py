"""How long a call is waited for, and the ways in which it fails."""

import time
from collections.abc import Callable

from tiergate_models.errors import Error

LONGEST_SPELL = 0.25


class ServerDown(Error):
    """Nothing was asked of the model: no connection could be made."""


class ServerFault(Error):
    """The call failed, but a retry may succeed."""


class ErrorStatus(ServerFault):
    """The server itself said that the call failed, so it is not billed."""


class ServerBusy(Error):
    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class RateLimited(ServerBusy):
    """The limit is the account's, so it holds for every worker."""


class CallFailed(Error):
    """The server refused the request. Asking the same again is no use."""


class OutOfCredit(CallFailed):
    """No call will succeed until the operator has paid."""


class CallTimedOut(CallFailed):
    pass


class Wait:
    """How long one call is waited for: some seconds, and only while its answer is wanted."""

    def __init__(self, seconds: float, wanted: Callable[[], bool] = lambda: True) -> None:
        self._seconds, self._until, self._wanted = seconds, time.monotonic() + seconds, wanted

    def renewed(self) -> "Wait":
        """The same seconds, from now."""
        return Wait(self._seconds, self._wanted)

    def timed_out(self) -> CallTimedOut:
        return CallTimedOut(f"the model gave no answer within the {self._seconds:.3g} s that were left")

    def left(self) -> float:
        """Raises once the wait is over."""
        if (left := self._until - time.monotonic()) <= 0 or not self._wanted():
            raise self.timed_out()
        return left

    def spell(self) -> float:
        """How long to block before asking again."""
        return min(self.left(), LONGEST_SPELL)
