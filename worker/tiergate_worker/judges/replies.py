"""Reading a score out of a model's reply, without guessing."""

import json
import re
import reprlib
from collections.abc import Sequence
from typing import Any

from tiergate_models.json_text import storable
from tiergate_models.problems import Invalid
from tiergate_models.scoring.votes import UnusableVote
from tiergate_worker.inference.scales import LabelScore, Scale
from tiergate_worker.inference.server import Reply, Token

# With less than this on the labels, the model was about to say something else.
LEAST_MASS = 0.2

_FIRST_WORD = re.compile(
    r"[^\w-]*(?:(?:the |my |final )*(?:answer|score|rating|verdict)(?: is)?[^\w-]+)?(-?\w+(?:\.\d+)?)", re.IGNORECASE
)
_SCORE_KEY = re.compile(r'"score"\s*:\s*"?')


def _after_thinking(text: str) -> int:
    """Where the final answer starts. A verdict inside `<think>` is a draft."""
    if (end := text.rfind("</think>")) >= 0:
        return end + len("</think>")
    if text.lstrip().startswith("<think>"):
        raise UnusableVote("the reply ends while the model is still thinking")
    return 0


def _token_at(tokens: Sequence[Token], offset: int) -> Token | None:
    for token in tokens:
        if (offset := offset - len(token.text)) < 0:
            return token
    return None


def label_score(reply: Reply, scale: Scale) -> LabelScore | None:
    """The score of a reply that should be one label. None if the server gave no probabilities."""
    if not reply.tokens:
        return None
    text = "".join(token.text for token in reply.tokens)
    start = _after_thinking(text)
    word = _FIRST_WORD.match(text, start)
    if word and scale.index(word[1]) is not None:
        token = _token_at(reply.tokens, word.start(1))
    elif word and re.fullmatch(r"-?[\d.]+|nan", word[1], re.IGNORECASE):
        raise UnusableVote(f"{word[1]} is not one of {', '.join(map(str, scale.labels))}")
    else:  # The likeliest token need not be a label for the labels to hold most of what matters.
        token = _token_at(reply.tokens, start)
    scored = scale.read(token) if token else None
    if scored is None or scored.mass < LEAST_MASS:
        raise UnusableVote(f"no score in {reprlib.repr(text[start:])}")
    return scored


def json_object(reply: Reply) -> dict[str, Any]:
    """The reply's JSON. Some models ignore the schema far enough to put words or a code fence around it."""
    text = reply.text[_after_thinking(reply.text) :]
    try:
        value = storable(json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))[0])
    except (ValueError, RecursionError, Invalid):
        raise UnusableVote(f"no JSON object in {reprlib.repr(text)}") from None
    assert isinstance(value, dict)
    return value


def written_score(answer: dict[str, Any], scale: Scale) -> float:
    if (label := answer.get("score")) is None:
        raise UnusableVote("the reply has no score")
    if isinstance(label, float) and label.is_integer():
        label = int(label)
    if not isinstance(label, str | int) or (index := scale.index(label)) is None:
        raise UnusableVote(f"the score {reprlib.repr(label)} is not one of {', '.join(map(str, scale.labels))}")
    return scale.score(index)


def score_token(reply: Reply, scale: Scale) -> LabelScore | None:
    """The score of the token that holds a JSON reply's score. None if the server gave no probabilities for it."""
    text = "".join(token.text for token in reply.tokens)
    keys = list(_SCORE_KEY.finditer(text))
    token = _token_at(reply.tokens, keys[-1].end()) if keys else None
    return scale.read(token) if token else None
