"""Does the context support each sentence of the output?"""

import json
import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from tiergate_models.errors import Error
from tiergate_models.item import Item
from tiergate_models.scoring.numbers import below
from tiergate_models.scoring.panel import REVIEW_BELOW
from tiergate_models.suite import SpecialistOptions
from tiergate_models.verdict import Finding, Vote
from tiergate_worker.inference.server import Pair
from tiergate_worker.judges.specialists import fields
from tiergate_worker.judges.specialists.claims import Claim, claims_in
from tiergate_worker.judges.specialists.labels import Odds
from tiergate_worker.judges.specialists.legibility import is_code, why_illegible
from tiergate_worker.judges.specialists.marks import addresses, marked_otherwise
from tiergate_worker.judges.specialists.passages import Sources
from tiergate_worker.judges.specialists.sentences import sentences
from tiergate_worker.judges.specialists.specialist import Ask, Part, SpecialistVoter, quoted, refuse_illegible
from tiergate_worker.judges.specialists.weights import DOUBT, UNTOLD, Signs
from tiergate_worker.judges.specialists.words import is_number, names, share_in, terms

MAX_SENTENCES = 500
# A few well-chosen sentences are a better premise than many, and a cheaper one.
NARROW, WIDE = 2, 5
PASSAGE_CHARACTERS = 1500
PLAINLY_SUPPORTED = 2.0
# A cap on the log-odds of "not contradicted", since any unrelated passage reaches this much.
PLAINLY_UNCONTRADICTED = 4.0


class _Reading(NamedTuple):
    odds: Odds
    passage: str
    """The short passage that the claim was first read against."""
    ranked: list[int]


def _pair(claim: Claim, chosen: Sequence[int], sources: Sources) -> Pair:
    if (before := claim.antecedent or claim.question) is None:
        return Pair(sources.passage(chosen, PASSAGE_CHARACTERS), claim.text)
    chosen = [*chosen[:1], *sources.ranked(terms(before), 1), *chosen[1:]]
    return Pair(sources.passage(chosen, PASSAGE_CHARACTERS), f"{before} {claim.text}")


def _read(claims: Sequence[Claim], sources: Sources, ask: Ask) -> dict[Claim, _Reading]:
    """Read each claim against its nearest sentences, and again with more if those do not plainly support it."""
    ranked = {claim: sources.ranked(terms(claim.text), WIDE) for claim in claims}
    narrow = {claim: _pair(claim, chosen[:NARROW], sources) for claim, chosen in ranked.items()}
    found = {claim: odds for claim, odds in zip(narrow, ask(list(narrow.values())), strict=True) if odds}
    still_open = [claim for claim, odds in found.items() if odds.yes <= PLAINLY_SUPPORTED]
    wide = {claim: pair for claim in still_open if (pair := _pair(claim, ranked[claim], sources)) != narrow[claim]}
    for claim, again in zip(wide, ask(list(wide.values())), strict=True):
        if again and again.yes > found[claim].yes:
            found[claim] = found[claim]._replace(yes=again.yes)
    return {claim: _Reading(odds, narrow[claim].first, ranked[claim]) for claim, odds in found.items()}


def _readings(claims: Sequence[Claim], sources: Sources, ask: Ask) -> dict[Claim, _Reading]:
    """A claim that opens with a pronoun is read after its antecedent, unless that is itself unsupported."""
    found = _read([claim for claim in claims if not claim.antecedent], sources, ask)
    supported = {claim.text for claim, reading in found.items() if reading.odds.yes > 0}
    leaning = {
        claim: claim if claim.antecedent in supported else claim._replace(antecedent=None)
        for claim in claims
        if claim.antecedent
    }
    read = _read(list(leaning.values()), sources, ask)
    return found | {claim: read[worded] for claim, worded in leaning.items() if worded in read}


def _signs(claim: Claim, reading: _Reading, sources: Sources, lacks_a_link: bool) -> Signs:
    own = terms(claim.text)
    particulars = {*filter(is_number, own), *names(claim.text)}
    values = {
        "entailed": reading.odds.yes,
        "not_contradicted": min(-reading.odds.contrary, PLAINLY_UNCONTRADICTED),
        # Counted in the passage, since a long context has most words somewhere.
        "words_found": share_in(own, terms(reading.passage)),
        "numbers_and_names_found": float(all(term in sources for term in particulars)),
    }
    return Signs(values, most=DOUBT) if lacks_a_link or marked_otherwise(claim.text, reading.passage) else Signs(values)


def _why_untold(claim: Claim, options: SpecialistOptions) -> str | None:
    return "code" if claim.sentence.kind == "code" else why_illegible(claim.sentence.text, options.languages)


def _quotable(context: Sequence[str]) -> set[str]:
    """The context's lines and inline code. A sentence that cannot be judged is skipped if it copies one."""
    return {each.strip() for entry in context for each in (*entry.splitlines(), *re.findall("`([^`\n]+)`", entry))}


def _links(source: object) -> set[str]:
    """The URLs anywhere in the source, including metadata such as a document's own address."""
    return addresses(json.dumps(source, ensure_ascii=False).replace("\\n", " "))


class EntailmentVoter(SpecialistVoter):
    worst_decides = True

    @staticmethod
    def parts(item: Item, options: SpecialistOptions, ask: Ask) -> list[Part]:
        output, context = fields.text(item, options.field), fields.entries(item, options.source)
        found = list(islice(sentences(output), MAX_SENTENCES + 1))
        fields.refuse_over(MAX_SENTENCES, len(found), "sentences", options.field)
        if not (claims := claims_in(found, item.input.strip() if isinstance(item.input, str) else "")):
            return [Part(output, UNTOLD, remark="It states nothing that could be checked.")]
        # Check the joined text too, since a short sentence alone does not show its language.
        prose = [claim.sentence.text for claim in claims if claim.sentence.kind != "code"]
        refuse_illegible([" ".join(prose), *(text for text in prose if len(text) > 40)], options.field, options)
        refuse_illegible((entry for entry in context if not is_code(entry)), options.source, options)
        untold = {claim: why for claim in claims if (why := _why_untold(claim, options))}
        if len(untold) == len(claims):
            raise Error(f'this specialist cannot judge "{options.field}": it is {untold[claims[0]]}')
        sources, parts = Sources(context), []
        readings = _readings([claim for claim in claims if claim not in untold], sources, ask)
        copied = _quotable(context) if untold else set()
        linked = _links(item.get(options.source)) if addresses(output) else set()
        for claim in claims:
            start, written = claim.sentence.start, output[claim.sentence.start : claim.sentence.end]
            ranked = reading.ranked if (reading := readings.get(claim)) else sources.ranked(terms(claim.text), 1)
            nearest = sources.passage(ranked[:1], PASSAGE_CHARACTERS)
            if reading:
                lacks_a_link = bool(addresses(written) - linked)
                remark = f"The {options.source} lacks a link in this" if lacks_a_link else None
                if reading.odds.contrary > 0:
                    remark = f"The {options.source} contradicts this"
                parts.append(Part(written, _signs(claim, reading, sources, lacks_a_link), nearest, start, remark))
            elif written not in copied:
                remark = f"This could not be checked, since it is {untold.get(claim, 'too long for the model')}"
                parts.append(Part(written, UNTOLD, nearest, start, remark))
        return parts

    def explain(self, vote: Vote, dimension: str, scored: Sequence[tuple[float, Part]]) -> None:
        source = self.question.tier.options_of(self.question.judge).source
        for chance, part in scored:
            if not below(chance, self.question.tier.bar(dimension)):
                continue
            if part.start is None:
                vote.findings.append(Finding(dimension=dimension, reasoning=str(part.remark)))
                continue
            said = part.remark or f"The {source} does not {'support' if chance < 0.5 else 'clearly support'} this"
            vote.findings.append(
                Finding(
                    dimension=dimension,
                    reasoning=f'{said}: "{part.text}"',
                    evidence=quoted(part.nearest) if part.nearest else None,
                    recommendation=f"Say only what the {source} says, or leave this sentence out.",
                    sentence=part.text,
                    start=part.start,
                    end=part.start + len(part.text),
                )
            )
        chance, weakest = min(scored, key=lambda pair: pair[0])
        if not vote.findings and below(chance, REVIEW_BELOW):
            vote.critique = f'The least sure sentence is "{weakest.text}" Nearest passage: "{weakest.nearest}"'
