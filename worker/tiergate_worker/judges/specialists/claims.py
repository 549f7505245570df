"""The claims that an answer makes: its sentences, each worded so that it can be judged on its own."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tiergate_worker.judges.specialists.sentences import MAX_CHARACTERS, Sentence, leans_back
from tiergate_worker.judges.specialists.words import FUNCTION_WORDS, is_number, words

# A sentence made only of courtesy words, with one of these openers among them, makes no claim.
_OPENERS = frozenset(
    [
        "absolutely",
        "certainly",
        "course",
        "glad",
        "happy",
        "hello",
        "here",
        "hesitate",
        "hi",
        "hope",
        "let",
        "okay",
        "ok",
        "question",
        "questions",
        "regards",
        "sure",
        "thank",
        "thanks",
    ]
)
_COURTESY = _OPENERS | frozenset(
    """according additional answer anything ask asking assist assistance based best brief clarification concise
    context details document documents else excellent feel following found free further given good great help helpful
    helps i information key kind know like main me need not overview passage passages please points provided
    quick reach short sources summary text thing don""".split()  # noqa: SIM905
)
_YES_OR_NO = re.compile(r"(?:yes|yep|yeah|no|nope)\W*", re.I)
_TITLE_WORDS = 4
_FRAGMENT_WORDS = 6
_QUESTION_CHARACTERS = 200


class Claim(NamedTuple):
    sentence: Sentence
    text: str
    """The sentence, after whatever introduces it."""
    antecedent: str | None = None
    """The claim before it, if it begins with a pronoun."""
    question: str | None = None
    """The question that the claim answers, if the claim is too brief to stand alone."""


def _is_courtesy(text: str) -> bool:
    own = set(words(text))
    if text.endswith("?") and own & {"else", "help"}:  # An offer of more help.
        return own <= _COURTESY | FUNCTION_WORDS | {"today"}
    return own <= _COURTESY | FUNCTION_WORDS and (bool(own & _OPENERS) or text.endswith(":"))


def _is_title(sentence: Sentence) -> bool:
    own = words(sentence.text)
    short = len(own) <= _TITLE_WORDS and not any(map(is_number, own))
    return sentence.kind == "heading" and short and not {"is", "are", "was", "were", "has", "no", "not"} & set(own)


def _with_their_verdicts(found: Iterable[Sentence]) -> Iterator[Sentence]:
    """A bare yes or no says nothing alone, so it is read with the sentence that gives its reason."""
    held: Sentence | None = None
    for sentence in found:
        if held and sentence.kind == "prose":
            yield Sentence(held.start, sentence.end, f"{held.text.rstrip('.!')}, {sentence.text}")
        elif held:
            yield from (held, sentence)
        elif _YES_OR_NO.fullmatch(sentence.text):
            held = sentence
            continue
        else:
            yield sentence
        held = None
    if held:
        yield held


def claims_in(found: Iterable[Sentence], question: str = "") -> list[Claim]:
    """Courtesies and short titles claim nothing. A line that introduces a list is read with each entry of it."""
    listed = [each for each in _with_their_verdicts(found) if not _is_courtesy(each.text)]
    claims: list[Claim] = []
    lead: Sentence | None = None
    title: str | None = None
    for sentence, following in zip(listed, [*listed[1:], None], strict=False):
        text = sentence.text
        if title and sentence.kind == "prose" and len(text.split()) <= _FRAGMENT_WORDS:
            text = f"{title}: {text}"
        if sentence.kind == "heading":
            telling = _is_title(sentence) and not set(words(text)) <= _COURTESY | FUNCTION_WORDS
            title = text.rstrip(":") if telling else None
        if sentence.kind != "entry":
            opens_a_list = following is not None and following.kind == "entry" and len(text) < MAX_CHARACTERS / 2
            lead = sentence if opens_a_list and (text.endswith(":") or _is_title(sentence)) else None
            if lead or (following and _is_title(sentence)):
                continue
        elif lead and (not _is_title(lead) or len(text.split()) <= _FRAGMENT_WORDS):
            text = f"{lead.text.rstrip(':')}: {text}"
        before = claims[-1] if claims and claims[-1].sentence.kind != "code" and leans_back(text) else None
        claims.append(Claim(sentence, text, before and (before.antecedent or before.text)))
    asks = question.endswith("?") and len(question) <= _QUESTION_CHARACTERS
    if asks and len(claims) == 1 and len(claims[0].text.split()) <= _FRAGMENT_WORDS:
        return [claims[0]._replace(question=question)]
    return claims
