"""A scripted judge of two answers."""

import json
import re

from tests.support.model_server import Answer


def answers_in(call):
    return re.findall(r"<answer_[AB]>\n(.*?)\n</answer_[AB]>", call.prompt, re.DOTALL)


def picks(call, first):
    """A well-behaved reply from a model that gives the first answer this chance."""
    label, chances = "AB"[first < 0.5], {token: p for token, p in {"A": first, "B": 1 - first}.items() if p > 0}
    if not call.asks_for:
        return Answer(label, chances, cut=True)
    scored = {"score": label, "confidence": 0.9} if "score" in call.asks_for else {"recommendation": "Say more."}
    return Answer(json.dumps({"reasoning": "It has more stars."} | scored), chances)


def by_stars(call):
    """It prefers the answer with more stars, and between equals, the first."""
    first, second = (text.count("*") for text in answers_in(call))
    return picks(call, 0.9 if first >= second else 0.1)
