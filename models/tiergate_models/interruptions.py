"""The two ways in which work on a step stops without a result."""

from tiergate_models.errors import Error


class TryAgain(Error):
    """A fault that may pass. The step goes back to its queue, and the fault is final only on the last attempt."""

    def __init__(self, message: str, *, delay: float = 0.0, counts: bool = True) -> None:
        super().__init__(message)
        self.delay = delay
        self.counts = counts


class Abandoned(Exception):
    """Nobody wants the result any more: the job has ended, or the step has passed to another worker."""
