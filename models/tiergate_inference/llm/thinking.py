"""Whether a model thinks before it answers, and where its thought ends.

A chat template may open the thought itself. The first token, such as "No", then looks just like an answer, so it takes
a whole reply to tell.
"""

import json
import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from tiergate_inference.server import Reply, Request, Thinking
from tiergate_models.item.replies.thoughts import CLOSING, OPENING
from tiergate_models.scoring.votes import UnusableVote

# Straight after a quotation mark, a tag is being talked about.
_CLOSING = re.compile(rf"(?<![\"'`])(?:{CLOSING.pattern})|<\|channel\|>final<\|message\|>", re.IGNORECASE)
_JSON_FIRST = re.compile(r'\s*(?:```\w*\s*)?(?=\{\s*")')
_LAST_LABEL = re.compile(r"(?:\b(?i:yes|no)|Yes|No)\W*\Z")
_BRIEF, _MOST_DRAFTS = 6, 100

# The trial holds no text from an item, so no item can affect how the model is asked about others.
TRIAL = Request(
    [{"role": "user", "content": "Is ice colder than steam? Answer with one word."}], 512, probabilities=False
)


def thinking_in(trial: Reply) -> Thinking:
    if trial.thought:
        return Thinking.APART
    words, opens_with_yes = len(trial.text.split()), trial.text.lower().lstrip(" \n*").startswith("yes")
    still_thinking = trial.cut and words != 1 and not opens_with_yes
    if OPENING.search(trial.text) or _CLOSING.search(trial.text) or still_thinking:
        return Thinking.IN_TEXT
    # A server may strip the tags. An answer that comes after other words may then follow a thought.
    answers_last = _LAST_LABEL.search(trial.text.strip(), 4) or (words > _BRIEF and not opens_with_yes)
    return Thinking.UNMARKED if words > 1 and (answers_last or trial.cut) else Thinking.NONE


def after_unmarked_thought(reply: Reply) -> Reply:
    """The reply from its closing JSON object on, which is the only sign of where such a thought ends."""
    starts = (found.start() for found in islice(re.finditer(r'\{\s*"', reply.text), _MOST_DRAFTS))
    start = next((at for at in starts if _is_an_object(reply.text[at:])), None)
    return reply if start is None else replace(reply, text=reply.text[start:], thought=True)


def _is_an_object(text: str) -> bool:
    """Whether the text is one JSON object, perhaps in a code fence. A thinking tag inside it is only a quotation."""
    with suppress(ValueError, RecursionError):
        if start := _JSON_FIRST.match(text):
            return not text[json.JSONDecoder(strict=False).raw_decode(text, start.end())[1] :].strip("` \n")
    return False


def in_mid_thought(request: Request, reply: Reply) -> bool:
    """Whether a model that is known to think may have been stopped before its answer."""
    if request.thinking is Thinking.IN_TEXT and not reply.cut:
        bare = _is_an_object(reply.text) if request.schema else len(reply.text.split()) <= 1
        return not (bare or _CLOSING.search(reply.text))
    return request.thinking is not Thinking.NONE and reply.cut


def after_thinking(text: str) -> str:
    """The final answer. A verdict inside a thought is a draft."""
    if not _is_an_object(text) and (closing := _CLOSING.search(text)):
        text = text[closing.end() :]
        if _CLOSING.search(text) and not _is_an_object(text):
            raise UnusableVote("the reply's thought ends more than once")
    if OPENING.match(text.lstrip()):
        raise UnusableVote("the reply ends while the model is still thinking")
    return text.strip()


def final_answer(reply: Reply) -> str:
    return reply.text.strip() if reply.thought else after_thinking(reply.text)
