"""Finding, in a context of any length, the few sentences that could support a claim."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from tiergate_worker.judges.specialists.sentences import leans_back, sentences
from tiergate_worker.judges.specialists.words import terms

# Only so many sentences are weighed for each claim, so that the time grows with the context and not with its square.
_CANDIDATES_PER_TERM = 200
_TITLE_CHARACTERS = 100


class Sources:
    """The sentences of a context's entries, indexed by their terms."""

    def __init__(self, entries: Sequence[str]) -> None:
        self._texts: list[str] = []
        self._needs: defaultdict[int, set[int]] = defaultdict(set)
        self._with_term: defaultdict[str, list[int]] = defaultdict(list)
        self._terms: list[set[str]] = []
        for entry in entries:
            self._add(entry)

    def _add(self, entry: str) -> None:
        before = lead = heading = None
        for sentence in sentences(entry):
            at, is_heading = len(self._texts), sentence.kind == "heading"
            if sentence.kind == "entry" and lead is not None:
                self._needs[at].add(lead)
            elif before is not None and not is_heading and (leans_back(sentence.text) or before == lead):
                self._needs[at].add(before)
            if sentence.kind != "entry":
                lead = at if is_heading or sentence.text.endswith(":") else None
            self._texts.append(f"{sentence.text.rstrip(':')}:" if is_heading else sentence.text)
            self._terms.append(terms(sentence.text))
            if is_heading:
                heading = at if len(sentence.text) <= _TITLE_CHARACTERS else None
            elif heading is not None:  # It says what the sentences below it are about.
                self._needs[at].add(heading)
                self._terms[at] |= self._terms[heading]
            for term in self._terms[at]:
                self._with_term[term].append(at)
            before = at

    def __len__(self) -> int:
        return len(self._texts)

    def __contains__(self, term: object) -> bool:
        return term in self._with_term

    def ranked(self, wanted: Collection[str], most: int) -> list[int]:
        """Pick up to `most` sentences greedily, by the wanted terms that each adds. Rare terms count for more."""
        rarity = {term: math.log(1 + len(self) / len(self._with_term[term])) for term in sorted(wanted) if term in self}
        candidates = {at for term in rarity for at in self._with_term[term][:_CANDIDATES_PER_TERM]}
        shared = {at: [term for term in rarity if term in self._terms[at]] for at in sorted(candidates)}
        chosen: list[int] = []
        covered: Counter[str] = Counter()
        while shared and len(chosen) < most:
            # A term that is covered already still counts a little, since a second sentence on it may say otherwise.
            best = max(shared, key=lambda at: sum(rarity[term] / 10 ** covered[term] for term in shared[at]))
            chosen.append(best)
            covered.update(shared.pop(best))
        return chosen or list(range(min(most, len(self))))

    def passage(self, chosen: Sequence[int], characters: int) -> str:
        """As many of these sentences as fit, each with the one that it leans on, in the order of the context."""
        kept: set[int] = set()
        for at in chosen:
            more = kept | {at, *self._needs.get(at, ())}
            if not kept or sum(len(self._texts[each]) for each in more) <= characters:
                kept = more
        return " ".join(self._texts[at] for at in sorted(kept))
