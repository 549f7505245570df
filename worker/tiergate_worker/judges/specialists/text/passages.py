"""Finding, in a context of any length, the few facts that could support a claim."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from tiergate_worker.judges.specialists.text.quantities import spelled_out
from tiergate_worker.judges.specialists.text.records import Prose, Row, table_rows
from tiergate_worker.judges.specialists.text.sentences import leans_back, sentences
from tiergate_worker.judges.specialists.text.words import compounds, terms, words

# Only so many facts are weighed for each claim, so that the time grows with the context and not with its square.
_CANDIDATES_PER_TERM = 200
_SHORTLISTED = 24
_TITLE_WORDS = 3
# A passage this short is worth another fact, if some of the claim's words are nowhere to be found.
_SCANT = 0.5


class Fact(NamedTuple):
    """A sentence of the context, or a row."""

    text: str
    about: str = ""
    """Its heading, and the line that introduces it."""
    row: Row | None = None
    follows: bool = False
    """It needs the fact before it, to say what it is about."""

    @property
    def whole(self) -> str:
        return f"{self.about}: {self.text}" if self.about else self.text

    @property
    def terms(self) -> set[str]:
        return terms(self.whole) | (compounds(self.text) if self.row else set())


def _is_title(text: str) -> bool:
    return len(text.split()) <= _TITLE_WORDS and not {"is", "are", "no", "not"} & set(words(text))


def facts_in(piece: Row | Prose, language: str = "en") -> Iterator[Fact]:
    if isinstance(piece, Row):
        yield Fact(piece.text, row=piece)
        return
    found, opening = list(sentences(piece.text, language)), ""
    # A passage often opens with its title, as in "Returns. Most goods may be sent back."
    if len(found) > 2 and found[0].kind == "prose" and _is_title(found[0].text):
        opening = found[0].text.rstrip(".:")
    introducing = {each for sentence in found for each in (sentence.title, sentence.lead)} | {opening}
    for n, sentence in enumerate(found):
        about = ", ".join(filter(None, [piece.about, sentence.title or opening, sentence.lead]))
        if sentence.cells:
            yield from (Fact(row.text, about, row) for row in table_rows([sentence.cells], ""))
        elif sentence.kind != "row" and sentence.text.rstrip(".:") not in introducing:
            text = spelled_out(sentence.text)
            yield Fact(f"{text}." if text[-1].isalnum() else text, about, follows=bool(n) and leans_back(text))


def _telling(name: str) -> set[str]:
    """The terms by which a claim may name a row. A small number in a longer name turns up by chance."""
    own = terms(name)
    return {term for term in own if len(term) > 2 or len(own) == 1}


class Sources:
    """The facts of a context, indexed by their terms."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self.facts = list({fact.whole: fact for fact in facts}.values())
        self._terms = [fact.terms for fact in self.facts]
        self._names = [_telling(fact.row.name) if fact.row else set() for fact in self.facts]
        self._with_term: defaultdict[str, list[int]] = defaultdict(list)
        for at, own in enumerate(self._terms):
            for term in own:
                self._with_term[term].append(at)

    @classmethod
    def of(cls, text: str) -> "Sources":
        return cls(facts_in(Prose(text)))

    def __len__(self) -> int:
        return len(self.facts)

    def __contains__(self, term: object) -> bool:
        return term in self._with_term

    def sharing(self, wanted: Collection[str], most: int) -> list[int]:
        """The facts that have the most of these terms, rare ones counting for more."""
        weight = defaultdict[int, float](float)
        for term in sorted(filter(self.__contains__, wanted)):
            for at in self._with_term[term][:_CANDIDATES_PER_TERM]:
                weight[at] += 1 / len(self._with_term[term])
        return sorted(weight, key=weight.__getitem__, reverse=True)[:most]

    def shortlist(self, wanted: Sequence[Collection[str]], most: int) -> list[int]:
        """So many facts: in turn the best for each set of terms, and then the first ones."""
        near = [self.sharing(own, _SHORTLISTED) for own in wanted]
        by_rank = (own[rank] for rank in range(_SHORTLISTED) for own in near if rank < len(own))
        return sorted([*dict.fromkeys([*by_rank, *range(min(len(self), most))])][:most])

    def _other_rows(self, candidates: Collection[int], wanted: set[str]) -> set[int]:
        """Where the claim names some rows of a table, the rest. Their values must not support it."""
        tables = defaultdict[str, list[int]](list)
        for at in candidates:
            if (row := self.facts[at].row) and row.table:
                tables[row.table].append(at)
        others = set()
        for rows in tables.values():
            named = {at: frozenset(self._names[at] & wanted) for at in rows}
            distinct = set(named.values())
            outdone = {own for own in distinct if any(own < other for other in distinct)}
            others |= {at for at, own in named.items() if own in outdone}
        return others

    def ranked(self, wanted: set[str], characters: int, likeness: Mapping[int, float] | None = None) -> list[int]:
        """Pick facts greedily, by the wanted terms that each adds, rare ones first, and by likeness in meaning."""
        likeness = likeness or {}
        rarity = {term: math.log(1 + len(self) / len(self._with_term[term])) for term in sorted(wanted) if term in self}
        total = sum(rarity.values()) + math.log(1 + len(self)) * (len(wanted) - len(rarity)) / 2 or 1
        candidates = {at for term in rarity for at in self._with_term[term][:_CANDIDATES_PER_TERM]} | likeness.keys()
        candidates = candidates - self._other_rows(candidates, wanted) or set(range(min(len(self), 5)))
        shared = {at: [term for term in rarity if term in self._terms[at]] for at in sorted(candidates)}
        chosen: list[int] = []
        covered: Counter[str] = Counter()
        used = 0

        def gain(at: int) -> float:
            # A term that is covered already still counts a little, since a second fact on it may say otherwise.
            words = sum(rarity[term] / 10 ** min(covered[term], 9) for term in shared[at]) / total
            return words + likeness.get(at, 0) * (0.3 if chosen else 0.6)

        while shared and used < characters:
            best = max(shared, key=gain)
            adds = any(not covered[term] for term in shared[best])
            worth_it = adds or (used < characters * _SCANT and len(covered) < len(wanted))
            if chosen and (used + len(self.facts[best].text) > characters * 1.2 or not worth_it):
                break
            chosen.append(best)
            covered.update(shared.pop(best))
            used += len(self.facts[best].text)
        return chosen

    def passage(self, chosen: Sequence[int]) -> str:
        """These facts in the order of the context, the first with the one that it leans on."""
        before = [at - 1 for at in chosen[:2] if at and self.facts[at].follows]
        runs = groupby((self.facts[at] for at in sorted({*chosen, *before})), lambda fact: fact.about)
        return " ".join(f"{about}: " * bool(about) + " ".join(fact.text for fact in run) for about, run in runs)
