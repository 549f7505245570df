"""Whether a model thinks before it answers, and where its thought ends.

A chat template may open the thought itself. The first token, such as "No", then looks just like an answer, so it takes
a whole reply to tell.
"""

from tiergate_models.scoring.votes import UnusableVote
from tiergate_worker.inference.server import Reply, Request, Thinking

OPENING = "<think>"
_CLOSINGS = ("</think>", "<|channel|>final<|message|>")

# It holds nothing of an item, so no item decides how the model is asked about others.
TRIAL = Request(
    [{"role": "user", "content": "Is ice colder than steam? Answer with one word."}], 512, probabilities=False
)


def thinking_in(trial: Reply) -> Thinking:
    if trial.thought:
        return Thinking.APART
    rambling = trial.cut and len(trial.text.split()) != 1
    still_thinking = rambling and not trial.text.lower().lstrip(" \n*").startswith("yes")
    marked = any(mark in trial.text for mark in (OPENING, *_CLOSINGS))
    return Thinking.IN_TEXT if marked or still_thinking else Thinking.NONE


def in_mid_thought(request: Request, reply: Reply) -> bool:
    """Whether a model that is known to think may have been stopped before its answer."""
    if request.thinking is Thinking.IN_TEXT and not request.schema and not reply.cut:
        return len(reply.text.split()) > 1 and not any(closing in reply.text for closing in _CLOSINGS)
    return request.thinking is not Thinking.NONE and reply.cut


def after_thinking(text: str) -> str:
    """The final answer. A verdict inside a thought is a draft."""
    for closing in _CLOSINGS:
        text = text.rpartition(closing)[2]
    if text.lstrip().startswith(OPENING):
        raise UnusableVote("the reply ends while the model is still thinking")
    return text.strip()
