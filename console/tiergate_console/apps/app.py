"""What a run needs from an application, whichever way it is called."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tiergate_console.runs.connection import Connection
from tiergate_models.errors import Error
from tiergate_net.calls import Wait


class AppError(Error):
    """The application cannot be called at all."""


class Failed(Error):
    """One call gave no output."""

    def __init__(self, cause: str, *, retryable: bool = False, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retryable, self.retry_after = retryable, retry_after


class Reply(NamedTuple):
    value: Any
    seconds: float
    read: Sequence[str] = ()
    """The files that it has opened, where that is known."""


def is_retryable(status: int) -> bool:
    """Whether the same request could get another answer."""
    return status >= 500 or status in (408, 429)


class App(ABC):
    name: str
    title: str
    """The name, made unique among the command's applications. It is stored with the run, so it holds no secret."""
    version: str | None = None
    """Changes with its code or its weights, where those can be seen. It is known once the app is prepared."""
    files: Collection[Path] = ()
    """The user's files that it is made of, once it has been checked, and those that its calls have read."""
    concurrency = 4
    """How many calls it is given at once, unless the user says otherwise."""

    @property
    def identity(self) -> str:
        """All that must be the same for a run to be resumed."""
        return self.name

    def check(self, items: Iterable[dict[str, Any]]) -> None:  # noqa: B027
        """Raises AppError if no call could work. It comes before any service is started."""

    def prepare(self, connection: Connection) -> None:  # noqa: B027
        """Start or fetch whatever the application needs from the local stack."""

    @abstractmethod
    def call(self, item: dict[str, Any], wait: Wait) -> Reply:
        """Raises Failed, or CallTimedOut once the wait is over. Several threads call it at once."""

    def close(self) -> None:  # noqa: B027
        """Release the application's resources. This may be called twice."""
