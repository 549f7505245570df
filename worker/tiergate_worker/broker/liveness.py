"""Whether Redis answers this worker's requests for work."""

import time

from tiergate_net.redis import TIMEOUT


class Contact:
    def __init__(self) -> None:
        self._fault: tuple[float, str] | None = None

    def note_fault(self, error: BaseException) -> None:
        self._fault = self._fault[0] if self._fault else time.monotonic(), str(error)

    def note_answer(self) -> None:
        self._fault = None

    def problem(self) -> str | None:
        if (fault := self._fault) and time.monotonic() - fault[0] > 2 * TIMEOUT:
            return f"it gets no work from Redis: {fault[1]}"
        return None


contact = Contact()
