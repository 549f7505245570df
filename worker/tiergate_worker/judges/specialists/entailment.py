"""Does the context support each claim of the output?"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from tiergate_models.item.item import Item
from tiergate_models.scoring.numbers import below
from tiergate_models.scoring.panel import REVIEW_BELOW
from tiergate_models.suite import SpecialistOptions
from tiergate_models.verdict import Finding, Vote
from tiergate_worker.judges.specialists import fields
from tiergate_worker.judges.specialists.evidence import (
    Evidence,
    against_the_context,
    evidence_for,
    searches,
    to_be_read,
)
from tiergate_worker.judges.specialists.features import DOUBT, UNTOLD, log_odds, settled
from tiergate_worker.judges.specialists.readers import Readers
from tiergate_worker.judges.specialists.reply import Reply, reply_in
from tiergate_worker.judges.specialists.specialist import Part, SpecialistVoter, quoted
from tiergate_worker.judges.specialists.support import features_of, of_the_model
from tiergate_worker.judges.specialists.text.claims import Claim
from tiergate_worker.judges.specialists.text.marks import addresses
from tiergate_worker.judges.specialists.weighing import Look, chances


def _chances(evidence: Sequence[Evidence], looks: Sequence[Look], reply: Reply, readers: Readers) -> list[float]:
    def again(doubtful: list[int]) -> dict[int, float]:
        chosen, larger = [at for at in doubtful if evidence[at].reader == readers.main(english=True)], readers.second()
        return {
            at: log_odds(
                of_the_model(odds) | {"first_look": looks[at].odds}, larger.regressions[looks[at].kind + "_again"]
            )
            for at, odds in zip(chosen, larger.odds([evidence[at].search.wider for at in chosen]), strict=True)
            if odds
        }

    return chances(looks, readers.main(reply.english).regressions, again)


def _disputed(evidence: Mapping[Claim, Evidence]) -> set[Claim]:
    """Those that repeat the user's word, which the context contradicts."""
    pairs = {claim: pair for claim, each in evidence.items() if (pair := against_the_context(each))}
    read = {claim: evidence[claim].reader.odds([pair])[0] for claim, pair in pairs.items()}
    return {claim for claim, odds in read.items() if odds and odds.contrary > 0}


def _strings(value: object) -> Iterator[str]:
    """Every string in the source, with metadata such as a document's own address."""
    return (json.loads(each) for each in re.findall(r'"(?:[^"\\]|\\.)*+"', json.dumps(value)))


def _quotable(texts: Sequence[str]) -> set[str]:
    """The context's lines and inline code. A sentence that cannot be judged is skipped if it copies one."""
    return {each.strip() for text in texts for each in (*text.splitlines(), *re.findall("`([^`\n]+)`", text))}


def _remark(look: Look, chance: float, source: str) -> str | None:
    if look.is_derived and chance >= DOUBT:
        return "This takes arithmetic or reasoning, which could not be checked"
    if look.kind == "gap":
        return f"The {source} may have what this says is missing"
    return f"The {source} contradicts this" if look.signs["contrary"] > 0 and chance < DOUBT else None


class EntailmentVoter(SpecialistVoter):
    worst_decides = True

    @staticmethod
    def parts(item: Item, options: SpecialistOptions, readers: Readers) -> list[Part]:
        reply = reply_in(item, options, readers)
        evidence = evidence_for(searches(wanted := to_be_read(reply), reply, readers), readers)
        looks = {claim: Look(features_of(each, reply), each.reader.regressions) for claim, each in evidence.items()}
        chance = dict(zip(evidence, _chances([*evidence.values()], [*looks.values()], reply, readers), strict=True))
        disputed = _disputed(evidence)
        links = {each: addresses(" ".join([reply.as_written(each), *each.sentence.links])) for each in reply.claims}
        source, linked = fields.given(item, options.source), set[str]()
        if any(links.values()):
            linked = addresses(" ".join([*_strings(source), fields.from_the_user(item)]))
        quotable = _quotable([*_strings(source)]) if reply.untold else set()

        def part(claim: Claim) -> Part:
            start, why = claim.sentence.start, reply.untold.get(claim.sentence)
            found = Part(reply.as_written(claim), settled(1), start=start)
            if read := evidence.get(claim):
                remark = _remark(looks[claim], chance[claim], options.source)
                found = Part(found.text, settled(chance[claim]), read.facts[0].whole, start, remark)
            elif (why or claim in wanted) and found.text not in quotable:
                remark = f"This could not be checked, since it is {why or 'too long for the model'}"
                found = found._replace(signs=UNTOLD, remark=remark)
            if found.chance > DOUBT and claim in disputed:
                return found._replace(signs=UNTOLD, remark=f"The user said this, but the {options.source} disagrees")
            if found.chance > DOUBT and links[claim] - linked:
                return found._replace(signs=UNTOLD, remark=f"The {options.source} lacks a link in this")
            return found

        parts = [*map(part, reply.claims)]
        if all(claim.act.none > 0.5 for claim in reply.claims) and all(each.chance > DOUBT for each in parts):
            return [Part(reply.text, UNTOLD, remark="It states nothing that could be checked.")]
        return parts

    def explain(self, vote: Vote, dimension: str, parts: Sequence[Part]) -> None:
        source = self.options.source
        for part in parts:
            if not below(chance := part.chance, self.question.tier.bar(dimension)):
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
        weakest = min(parts, key=lambda part: part.chance)
        if not vote.findings and below(weakest.chance, REVIEW_BELOW):
            vote.critique = f'The least sure sentence is "{weakest.text}" Nearest passage: "{weakest.nearest}"'
