"""The retry policy: which faults send a step back to its queue, and which are its result."""

from collections.abc import Callable
from typing import TypeVar

from tiergate_models.errors import Error
from tiergate_models.interruptions import Abandoned, TryAgain
from tiergate_models.item.expressions import allowance
from tiergate_models.steps import MAX_ATTEMPTS

Result = TypeVar("Result")


def attempted(attempt: int, work: Callable[[], Result], failed: Callable[[Exception], Result]) -> Result:
    """What `work` gives, or what `failed` makes of a final fault. Raises only Abandoned and TryAgain."""
    if attempt > MAX_ATTEMPTS:  # Do not run the work again: it may be what kills its workers.
        return failed(Error(f"gave up after {MAX_ATTEMPTS} attempts, whose workers died"))
    try:
        with allowance():
            return work()
    except Abandoned:
        raise
    except Exception as error:
        if isinstance(error, TryAgain) and (attempt < MAX_ATTEMPTS or not error.counts):
            raise
        return failed(error)
