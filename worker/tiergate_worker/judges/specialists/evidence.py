"""Reading each claim against the passage that is most likely to support it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tiergate_inference.server import Pair
from tiergate_worker.judges.specialists.labels import Odds
from tiergate_worker.judges.specialists.readers import Reader, Readers
from tiergate_worker.judges.specialists.reply import USER, Reply
from tiergate_worker.judges.specialists.text.claims import Claim
from tiergate_worker.judges.specialists.text.legibility import ENGLISH, language_of
from tiergate_worker.judges.specialists.text.passages import Fact, Sources
from tiergate_worker.judges.specialists.text.words import numbers, share_in, terms, words

# In characters. A few well-chosen facts are a better premise than many, and a cheaper one.
NARROW, WIDE = 420, 640
# Meanings are compared with so many facts of a context. In a longer one, shared words choose them.
MOST_EMBEDDED = 80
_ASKED_ABOUT = 0.2
_ADDRESSING = re.compile(r"\b(?:you|yours?|sie|ihr\w*|du|dein\w*|vous|vo(?:s|tre)|tus?|usted|sus?|você)\b", re.I)
_SURELY_NO_CLAIM = 0.97


@dataclass(frozen=True)
class Search:
    """One claim's way into the sources."""

    claim: Claim
    sources: Sources
    likeness: Mapping[int, float]
    english: bool

    def facts(self, characters: int) -> list[int]:
        chosen = self.sources.ranked(terms(self.claim.text), characters, self.likeness)
        before = self.claim.antecedent or self.claim.question
        return [*chosen, *self.sources.ranked(terms(before), characters // 2)[:2]] if before else chosen

    @property
    def wider(self) -> Pair:
        return self.pair(self.facts(WIDE))

    def pair(self, chosen: Sequence[int]) -> Pair:
        before = self.claim.antecedent or self.claim.question
        return Pair(self.sources.passage(chosen), f"{before} {self.claim.text}" if before else self.claim.text)


class Evidence(NamedTuple):
    search: Search
    reader: Reader
    facts: list[Fact]
    """The nearest first."""
    pair: Pair
    odds: Odds


def _spelling(text: str) -> tuple[str, ...]:
    """With only those marks and capitals that can change a meaning, as MB and Mb do."""
    found = re.findall(r"\w+|[^\w\s,.!'\"\u2019\u201c\u201d]|[.,](?=\d)", text)
    return tuple(each[0].lower() + each[1:] for each in found)


def _copied(claims: Sequence[Claim], sources: Sources) -> set[Claim]:
    """Those that are a sentence of the sources word for word, and mean the same away from their places."""
    near = {at for claim in claims for at in sources.sharing(terms(claim.text), 3)}
    # Under a heading, "Delivery is free" may hold for one plan alone.
    found = {_spelling(fact.text) for at in near if not ((fact := sources.facts[at]).follows or fact.about)}
    return {claim for claim in claims if _spelling(claim.text) in found and len(words(claim.text)) > 2}


def to_be_read(reply: Reply) -> list[Claim]:
    """A sentence that surely claims nothing needs no model, and nor does one that is copied."""
    told = (each for each in reply.claims if each.sentence not in reply.untold)
    stating = [each for each in told if each.act.none < _SURELY_NO_CLAIM or numbers(each.sentence.text) - reply.said]
    skipped = _copied(stating, reply.sources)
    return [claim for claim in stating if claim not in skipped]


def searches(claims: Sequence[Claim], reply: Reply, readers: Readers) -> list[Search]:
    sources, english = reply.sources, reply.english
    compared = sources.shortlist([terms(claim.text) for claim in claims], MOST_EMBEDDED)
    texts = [sources.facts[at].whole for at in compared]
    cosines = readers.embedder(english).likeness([claim.text for claim in claims], texts)
    # Of two like facts, the reply more likely means the one that the user asked about.
    asked = {
        at: _ASKED_ABOUT * share_in(reply.said, sources.facts[at].terms) * (sources.facts[at].about != USER)
        for at in compared
    }
    return [
        Search(claim, sources, {at: cosine + asked[at] for at, cosine in zip(compared, own, strict=True)}, english)
        for claim, own in zip(claims, cosines, strict=True)
    ]


def _read(found: Sequence[Search], readers: Readers) -> dict[Claim, Evidence]:
    asked = {True: list[tuple[Search, list[Fact], Pair]](), False: []}
    for search in found:
        chosen = search.facts(NARROW)
        facts, pair = [search.sources.facts[at] for at in chosen], search.pair(chosen)
        prose = " ".join(fact.text for fact in facts if not fact.row)
        english = search.english and language_of(str(pair.second)) == language_of(prose) == ENGLISH
        asked[english].append((search, facts, pair))
    read = {}
    for english, own in asked.items():
        if own:
            reader = readers.main(english)
            for (search, facts, pair), odds in zip(own, reader.odds([pair for *_, pair in own]), strict=True):
                if odds:
                    read[search.claim] = Evidence(search, reader, facts, pair, odds)
    return read


def against_the_context(evidence: Evidence) -> Pair | None:
    """Where a claim rests on the user's word and is not about the user, the context's own nearest facts."""
    search = evidence.search
    if evidence.facts[0].about != USER or _ADDRESSING.search(search.claim.text):
        return None
    facts = search.sources.facts
    chosen = [at for at in search.sources.sharing(terms(search.claim.text), 4) if facts[at].about != USER]
    return search.pair(chosen[:1]) if chosen else None


def evidence_for(found: Sequence[Search], readers: Readers) -> dict[Claim, Evidence]:
    """A claim that opens with a pronoun is read after its antecedent, unless that is itself unsupported."""
    read = _read([search for search in found if not search.claim.antecedent], readers)
    unsupported = {claim.text for claim, evidence in read.items() if evidence.odds.yes < 0}
    leaning = {
        search.claim: replace(search, claim=search.claim._replace(antecedent=None))
        if search.claim.antecedent in unsupported
        else search
        for search in found
        if search.claim.antecedent
    }
    later = _read(list(leaning.values()), readers)
    return read | {claim: later[search.claim] for claim, search in leaning.items() if search.claim in later}
