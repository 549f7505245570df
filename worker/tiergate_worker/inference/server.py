"""What tiergate needs from a model server, whichever protocol it speaks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

from tiergate_config.settings import Settings
from tiergate_models.errors import Error

TOP_LOGPROBS = 20


class Model(NamedTuple):
    name: str
    """As its server spells it."""
    digest: str | None


@dataclass(frozen=True)
class Request:
    messages: list[dict[str, str]]
    max_tokens: int
    schema: dict[str, Any] | None = None
    probabilities: bool = True
    options: Mapping[str, Any] = field(default_factory=dict)


class Token(NamedTuple):
    text: str
    candidates: list[tuple[str, float]]
    """The likeliest tokens at its place, itself included, each with its log probability."""


def token(text: str, logprob: float, others: list[tuple[str, float]]) -> Token:
    return Token(text, others if any(other == text for other, _ in others) else [*others, (text, logprob)])


@dataclass(frozen=True)
class Reply:
    text: str
    tokens: list[Token]
    """Empty where the server gives no probabilities."""
    cut: bool
    tokens_used: int
    load_seconds: float = 0.0


class ServerDown(Error):
    """Nothing was asked of the model: no connection could be made."""


class ServerFault(Error):
    """The call broke, and another may not."""


class ServerBusy(Error):
    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class CallFailed(Error):
    """The server refused the request. Asking the same again is no use."""


class CallTimedOut(CallFailed):
    pass


class Ability(Enum):
    CHAT = "chat"
    PROBABILITIES = "give token probabilities"


class ModelServer(ABC):
    slots: int
    """How many calls it takes at once, unless the worker is told otherwise."""

    @abstractmethod
    def __init__(self, settings: Settings) -> None: ...

    @staticmethod
    @abstractmethod
    def named_in(settings: Settings) -> bool:
        """Whether the settings ask for this kind of server."""

    @abstractmethod
    def models(self) -> list[Model]: ...

    @abstractmethod
    def abilities(self, model: Model) -> set[Ability]: ...

    @abstractmethod
    def chat(self, model: Model, request: Request, timeout: float) -> Reply: ...
