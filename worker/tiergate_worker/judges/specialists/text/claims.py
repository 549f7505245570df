"""The claims that a reply makes: its sentences, each worded so that it can be judged on its own."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from tiergate_worker.judges.specialists.text.quantities import spelled_out
from tiergate_worker.judges.specialists.text.sentences import LABEL_WORDS, Sentence, leans_back
from tiergate_worker.judges.specialists.text.words import numbers, terms

_YES_OR_NO = re.compile(r"(?:yes|yep|yeah|no|nope|ja|nein|oui|non|s[ií]m?|não)\W*", re.I)
_LEFT_OPEN = re.compile(r"\b(?:if|when|unless|that|to|must|where|for|by|can|cannot|not|\w+n['\u2019]t)$", re.I)
# A longer sentence has enough words of its own to show what it is about.
_LEANING_WORDS = 16
_ANTECEDENT_CHARACTERS = 160
_QUESTION_CHARACTERS = 200


class Act(NamedTuple):
    """What a sentence does, as four chances that add up to 1."""

    claim: float
    none: float
    """It claims nothing, as a courtesy, a question or a lead-in does."""
    gap: float
    """It says that the sources lack something."""
    derived: float
    """It gives the result of arithmetic or of reasoning."""


PLAIN_CLAIM = Act(1, 0, 0, 0)


class Claim(NamedTuple):
    sentence: Sentence
    text: str
    """The sentence, after whatever introduces it."""
    act: Act
    antecedent: str | None = None
    """The claim before it, if it begins with a pronoun."""
    question: str | None = None
    """The question that the claim answers, if the claim is too brief to stand alone."""


def with_their_verdicts(found: Iterable[Sentence]) -> Iterator[Sentence]:
    """A bare yes or no says nothing alone, so it is read with the sentence that gives its reason."""
    held: Sentence | None = None
    for sentence in found:
        if held and sentence.kind == "prose":
            yield sentence._replace(start=held.start, text=f"{held.text.rstrip('.! ')}, {sentence.text}")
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


def _introduction(sentence: Sentence, known: Container[str] = ()) -> str:
    """The lead-in or the heading without which the sentence says too little; or nothing."""
    text, length = sentence.text, len(sentence.text.split())
    unfinished = text[0].islower() or (text[-1].isalnum() and length <= 2 * LABEL_WORDS)
    if sentence.kind in ("heading", "code", "row"):
        return ""
    if length <= LABEL_WORDS or (unfinished and sentence.kind == "entry"):
        return sentence.lead or sentence.title
    # A label such as "Premium" or "Sunday" says what the sentence is about.
    label = sentence.lead or sentence.title
    if len(label.split()) <= LABEL_WORDS and any(term in known for term in terms(label) - terms(text)):
        return label
    return sentence.lead if _LEFT_OPEN.search(sentence.lead) else ""


def as_classified(sentence: Sentence) -> str:
    """The text that shows what the sentence does. Alone, an entry such as "Phone support" would look like a heading."""
    lead = _introduction(sentence) if sentence.kind == "entry" else ""
    return f"{lead}: {sentence.text}" if lead else sentence.text


def _asked(message: str) -> str | None:
    """The first question in the last paragraph of the user's message."""
    found = re.search(r"[^.?!\n]+\?", message.strip().rpartition("\n\n")[2][-_QUESTION_CHARACTERS:])
    return found[0].strip() if found else None


def _is_a_bare_answer(text: str, known: Container[str]) -> bool:
    """Alone, "610" or "Ashby Rovers" looks like a heading or a signature."""
    brief = len(text.split()) <= LABEL_WORDS
    return brief and bool(numbers(text) or (terms(text) and all(term in known for term in terms(text))))


def claims_in(
    found: list[Sentence], acts: Mapping[Sentence, Act], known: Container[str], message: str = ""
) -> list[Claim]:
    """One for each sentence, but for a line that is read with its list's entries. `known` has the context's terms."""
    if len(found) == 1 and acts[found[0]].none > 0.5 and _is_a_bare_answer(found[0].text, known):
        acts = {found[0]: PLAIN_CLAIM}
    idle = {each.text.rstrip(":") for each in found if acts[each].none > 0.5}
    idle = {text for text in idle if not any(term in known for term in terms(text))}
    leads = {each: lead for each in found if (lead := _introduction(each, known)) and lead not in idle}
    read_with_entries = {f"{lead}:" for each, lead in leads.items() if each.kind == "entry" and acts[each].none < 0.5}
    claims: list[Claim] = []
    stated: list[Claim] = []
    for sentence in found:
        if sentence.text in read_with_entries:
            continue
        text = spelled_out(f"{leads[sentence]}: {sentence.text}" if sentence in leads else sentence.text)
        claim = Claim(sentence, text, acts[sentence])
        if stated and leans_back(text) and len(text.split()) <= _LEANING_WORDS:
            before = stated[-1].antecedent or stated[-1].text
            claim = claim._replace(antecedent=before if len(before) <= _ANTECEDENT_CHARACTERS else None)
        elif not stated and sentence.kind == "prose" and len(text.split()) <= LABEL_WORDS:
            bare = sum(act.none < 0.5 for act in acts.values()) == 1 or terms(text) & {"yes", "no", "not"}
            claim = claim._replace(question=_asked(message) if bare and claim.act.none < 0.5 else None)
        claims.append(claim)
        stated += [claim] * (claim.act.none < 0.5 and sentence.kind != "code")
    return claims
