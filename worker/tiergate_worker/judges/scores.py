"""Reading a score out of a model's reply, without guessing."""

import json
import re
import reprlib
from collections.abc import Sequence
from typing import Any

from tiergate_inference.llm.thinking import after_thinking, final_answer
from tiergate_inference.server import Reply, Token
from tiergate_models.problems import Invalid
from tiergate_models.scoring.votes import UnusableVote
from tiergate_models.text.json_text import storable
from tiergate_worker.inference.scales import DECORATION, FIVE_LEVELS, LabelScore, Scale

# If the labels have less probability than this in total, the model was about to say something else.
LEAST_MASS = 0.2

_AMBIGUOUS = "the reply can be read in more than one way"
_FIRST_WORD = re.compile(
    r"(?:[^\w-]|_)*(?:(?:the |my |final )*(?:answer|score|rating|verdict)(?: is)?[^\w-]+)?(-?[^\W_]+(?:\.\d+)?)",
    re.IGNORECASE,
)
# A judge in "trust" may be named "score".
_SCORE_KEY = re.compile(r'"trust"\s*:\s*\{[^{}]*\}|"score"\s*:\s*"?([^\s",}]*)')
_ANNOUNCED = re.compile(r"\b(?:answer|score|rating|verdict)[\"'*\s]*(?::|is\b)[\"'*\s]*(\w+)", re.IGNORECASE)
# The "no" of "no doubt" is no answer, but one that ends a clause may be.
_ENDS_A_CLAUSE = re.compile(r"\b(\w++)[\"'*`]*+(?=[.,;!\n]|\s*$)")
_OUT_OF = re.compile(r"(?<=\d)(?:\s?/\s?| out of )(\d+)")
_OBJECT = re.compile(r'\{\s*"')
_END_MARKERS = re.compile(r"(?:\s|<[^<>]*>)*")
_WHITE_SPACE = str.maketrans("▁ĠĊ", "  \n")


def _spelled(tokens: Sequence[Token]) -> str:
    """The tokens as text. Some servers leave in the tokenizer's marks for white space."""
    return "".join(token.text for token in tokens).translate(_WHITE_SPACE)


def _token_at(tokens: Sequence[Token], offset: int) -> Token | None:
    for token in tokens:
        if (offset := offset - len(token.text)) < 0:
            return token
    return None


def _answer_offset(reply: Reply, answer: str, lead: str) -> int:
    """Where the answer starts in the tokens, which may also spell a thought before it and markers after it."""
    spelled = _spelled(reply.tokens)
    if (at := spelled.rfind(answer)) >= 0 and _END_MARKERS.fullmatch(spelled, at + len(answer)):
        return at
    # A character that is split between tokens comes out garbled, so match on the answer's start alone.
    if not reply.thought and (rest := after_thinking(spelled)).startswith(lead):
        return spelled.rfind(rest)
    raise UnusableVote(f"the tokens do not spell the reply {reprlib.repr(answer)}")


def _refuse_another_answer(words: str, scale: Scale, index: int, *, stated: bool = True) -> None:
    """Raise if the words give a different answer. A label that ends a clause counts only if one was `stated`."""
    plain = _OUT_OF.sub("", words)
    said = set(map(scale.index, _ANNOUNCED.findall(plain) + (_ENDS_A_CLAUSE.findall(plain) if stated else [])))
    other_scale = scale is FIVE_LEVELS and any(top != "5" for top in _OUT_OF.findall(words))
    if said - {index, None} or other_scale:
        raise UnusableVote(_AMBIGUOUS)


def label_score(reply: Reply, scale: Scale) -> LabelScore | None:
    """The score of a reply that should be one label. None if the server gave no probabilities."""
    if not reply.tokens:
        return None
    answer = final_answer(reply).translate(_WHITE_SPACE)
    word = _FIRST_WORD.match(answer)
    labelled = scale.index(word[1]) if word else None
    if word and labelled is not None:
        offset = word.start(1)
    elif word and re.fullmatch(r"-?[\d.]+|nan", word[1], re.IGNORECASE):
        raise UnusableVote(f"{word[1]} is not one of {', '.join(map(str, scale.labels))}")
    else:  # The first word is not a label, but the labels may still hold enough of its probability.
        offset = len(answer) - len(answer.lstrip(DECORATION))
    # Decoration alone is no answer.
    token = _token_at(reply.tokens, _answer_offset(reply, answer, word[0]) + offset) if word else None
    scored = scale.read(token) if token else None
    if scored is None or scored.mass < LEAST_MASS:
        raise UnusableVote(f"no score in {reprlib.repr(answer)}")
    nearest = round(scored.score * (len(scale.labels) - 1))
    _refuse_another_answer(answer, scale, nearest if labelled is None else labelled, stated=labelled is not None)
    return scored


def _first_object(text: str) -> tuple[dict[str, Any], str, str]:
    """The first JSON object, and the text before and after it. Some models add words or a code fence."""
    try:
        parsed, end = json.JSONDecoder(strict=False).raw_decode(text, start := text.index("{"))
        value = storable(parsed)
    except (ValueError, RecursionError, Invalid):
        raise UnusableVote(f"no JSON object in {reprlib.repr(text)}") from None
    assert isinstance(value, dict)
    return value, text[:start], text[end:]


def json_object(reply: Reply) -> dict[str, Any]:
    return _first_object(final_answer(reply))[0]


def _score_keys(text: str) -> list[re.Match[str]]:
    return [key for key in _SCORE_KEY.finditer(text) if key[1] is not None]


def scored_object(reply: Reply, scale: Scale) -> tuple[dict[str, Any], int]:
    """The reply's JSON, and the place of its score on the scale. What else it says must not be another answer."""
    answer, before, after = _first_object(text := final_answer(reply))
    if (label := answer.get("score")) is None:
        raise UnusableVote("the reply has no score")
    if isinstance(label, float) and label.is_integer():
        label = int(label)
    if not isinstance(label, str | int) or (index := scale.index(label)) is None:
        raise UnusableVote(f"the score {reprlib.repr(label)} is not one of {', '.join(map(str, scale.labels))}")
    if _OBJECT.search(after) or any(scale.index(key[1].removesuffix(".0")) != index for key in _score_keys(text)):
        raise UnusableVote(_AMBIGUOUS)
    _refuse_another_answer(f"{before}\n{after}", scale, index)
    if reply.cut and after:
        raise UnusableVote("the reply was cut, and its object may be a quotation")
    return answer, index


def score_token(reply: Reply, scale: Scale, index: int) -> LabelScore | None:
    """The score of the token that holds a JSON reply's score. None if the server gave no probabilities for it."""
    written, spelled = _score_keys(final_answer(reply)), _score_keys(_spelled(reply.tokens))
    if not 0 < len(written) <= len(spelled):
        return None
    # Counted from the end, since the tokens may also spell a thought with drafts in it.
    token = _token_at(reply.tokens, spelled[-len(written)].start(1))
    return scale.read(token) if token and scale.index(token.text) == index else None
