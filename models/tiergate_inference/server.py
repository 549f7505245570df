"""What tiergate needs from a model server, whichever protocol it speaks."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, Any, NamedTuple

from tiergate_config.servers import Price
from tiergate_models.errors import Error
from tiergate_net.calls import Wait

if TYPE_CHECKING:
    from tiergate_inference.trained.judge import Judge

TOP_LOGPROBS = 20
# A rounded log probability can be a hair over 0.
MOST_LOGPROB = 0.01
MOST_TOKENS_PER_CALL = 10_000_000
# Replies are stored with their votes. This allows 64 characters for each token of the longest reply.
MOST_CHARACTERS = 1 << 18


class Scoring(Enum):
    """What a classifier's logits mean."""

    ONE_LABEL = "one label"
    SEVERAL_LABELS = "several labels"
    WORDS = "words"
    """Each is the log-odds of its label, for the word that most likely has it."""


class Model(NamedTuple):
    name: str
    """As its server spells it."""
    digest: str | None
    labels: tuple[str, ...] = ()
    """What a classifier's logits stand for."""
    files: str = ""
    """The digest of an encoder's files alone, by which its head is found."""
    scoring: Scoring = Scoring.ONE_LABEL
    price: Price | None = None
    origin: str = ""
    """Without a digest, its replies are cached under this, for `cache_days`."""
    cache_days: float | None = None
    states: bool = False
    """Whether a classifier is to give its hidden states, and not its logits."""
    tuned: str | None = None
    """The path of a trained judge's changes to its weights."""


class Thinking(Enum):
    """Where a model's thought is found, if it thinks before it answers."""

    NONE = "none"
    IN_TEXT = "in the text"
    APART = "apart"
    UNMARKED = "in the text, with no tags"


@dataclass(frozen=True)
class Request:
    messages: list[dict[str, str]]
    max_tokens: int
    schema: dict[str, Any] | None = None
    probabilities: bool = True
    options: Mapping[str, Any] = field(default_factory=dict)
    thinking: Thinking = Thinking.NONE
    labels: tuple[str | int, ...] = ()
    """The answers that the messages ask for. The cache keeps the probabilities of these alone."""


def options_key(options: Mapping[str, Any]) -> str:
    """A key for the options. What is learnt of a model under one suite's options must not apply under another's."""
    return hashlib.sha256(json.dumps(options, sort_keys=True).encode()).hexdigest()


class Token(NamedTuple):
    text: str
    candidates: list[tuple[str, float]]
    """The likeliest tokens at its place, itself included, each with its log probability."""


def tokens_in(logprobs: Any) -> list[Token]:
    """Read the tokens from a `logprobs` list, which has the same form in Ollama's protocol and OpenAI's."""

    def pair(entry: Any) -> tuple[str, float]:
        if not (logprob := float(entry["logprob"])) <= MOST_LOGPROB:
            raise ValueError("not a log probability")
        return str(entry["token"]), logprob

    tokens = []
    for entry in logprobs or ():
        own, others = pair(entry), [pair(top) for top in entry.get("top_logprobs") or ()]
        tokens.append(Token(own[0], others if own[0] in dict(others) else [*others, own]))
    return tokens


@dataclass(frozen=True)
class Reply:
    text: str
    tokens: list[Token]
    """Empty where the server gives no probabilities."""
    cut: bool
    tokens_used: int
    tokens_written: int = 0
    """Of those used, with any that were spent on a hidden thought."""
    load_seconds: float = 0.0
    thought: bool = False
    """The server left the model's thinking out of `text`. The tokens may still include it."""
    broken_off: Error | None = None
    """Why the server stopped the reply, if that was not its length. It has to be paid for all the same."""

    def __post_init__(self) -> None:
        is_text = isinstance(self.text, str) and len(self.text) <= MOST_CHARACTERS
        if not (is_text and 0 <= self.tokens_written <= self.tokens_used <= MOST_TOKENS_PER_CALL):
            raise ValueError("no model gives such a reply")


class Pair(NamedTuple):
    first: str
    second: str | None
    """None if the first is read alone."""
    searched: int = 0
    """Which of the two is read in windows, if the pair is too long for the model. A lone text is cut, unless WHOLE."""


WHOLE = -1


class Classified(NamedTuple):
    windows: list[list[float]]
    """The logits for each window. There are none if the other text left no room for one."""
    tokens: int


class Ability(Enum):
    CHAT = "chat"
    PROBABILITIES = "give token probabilities"
    CLASSIFY = "classify pairs of texts"


class ModelServer(ABC):
    name: str | None = None
    """In the operator's file. All workers for one name share its rate limit."""
    rpm: float | None = None
    slots = 1
    """How many calls it takes at once, unless the worker is told otherwise."""
    hosted = False
    """Whether it is remote and may limit requests. If so, models are listed rarely, and kept if listing fails."""

    @abstractmethod
    def models(self) -> list[Model]: ...

    @abstractmethod
    def abilities(self, model: Model, options: Mapping[str, Any]) -> set[Ability]: ...

    def flaw(self) -> str | None:
        """A problem that the operator should fix even though the server answers, or None."""
        return None

    def why_lacking(self, names: Sequence[str]) -> str:
        """Why the server lacks these models, which the worker was told to serve."""
        return f"its server lacks {', '.join(names)}; see `tiergate pull`"

    def chat(self, model: Model, request: Request, wait: Wait) -> Reply:
        """Called only where the abilities allow it, as is `classify`."""
        raise NotImplementedError

    def classify(self, model: Model, pairs: Sequence[Pair], wait: Wait) -> list[Classified]:
        raise NotImplementedError

    def companion(self, name: str) -> Model | None:
        """A model that a classifier works with; or None until it has been fetched and loaded."""
        raise NotImplementedError

    def trained(self, digest: str, fetch: Callable[[], bytes]) -> "Judge":
        """`fetch` gives its file, if it is not loaded."""
        raise NotImplementedError
