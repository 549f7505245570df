"""What a client raises."""

from collections.abc import Sequence

from tiergate_models.errors import Error, Unavailable
from tiergate_models.problems import Problem


class Unreachable(Unavailable):
    """The service gave no usable answer, even after retries."""


class Refused(Error):
    """The request is at fault, and nothing was submitted. `status` is the HTTP status."""

    def __init__(self, message: str, status: int = 422, problems: Sequence[Problem] = ()) -> None:
        super().__init__(message)
        self.status = status
        self._problems = list(problems)


class Timeout(Error):
    """The job had no verdict in time. It may still get one: `job_id` finds it."""

    def __init__(self, message: str, job_id: str | None = None) -> None:
        super().__init__(message)
        self.job_id = job_id
