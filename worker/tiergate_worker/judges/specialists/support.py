"""The signs that a claim is supported: what the model says of it, and what its words show."""

import math
import re
from collections.abc import Iterator
from itertools import islice

from tiergate_worker.judges.specialists.evidence import Evidence
from tiergate_worker.judges.specialists.features import chance_of
from tiergate_worker.judges.specialists.labels import Odds
from tiergate_worker.judges.specialists.reply import Reply
from tiergate_worker.judges.specialists.text.marks import marked_otherwise
from tiergate_worker.judges.specialists.text.quantities import MOST_OPERANDS, results_of
from tiergate_worker.judges.specialists.text.words import (
    compounds,
    is_negated,
    is_number,
    names,
    numbers,
    share_in,
    stems,
    terms,
)

PROBED = ("probed", "worst_token", "mean_token")
_AMPLE = 100
_A_COUNT = 12
_CLAUSES = re.compile(
    r"[;.] |\b(?:but|although|though|however|while|whereas|and (?=(?:it|they|there|is|does|has)\b))", re.I
)


def _flags(evidence: Evidence) -> Iterator[tuple[bool | None, bool]]:
    """For each flag of the passage that the claim names: its value, and whether the claim affirms it."""
    flags = [(stems(key), key, flag) for fact in evidence.facts if fact.row for key, flag in fact.row.flags.items()]
    for clause in _CLAUSES.split(evidence.search.claim.text) if flags else ():
        own = terms(clause)
        for wanted, key, flag in flags:
            if (wanted and wanted[-1] in own and share_in(wanted, own) >= 0.5) or compounds(key) & own:
                yield flag, not is_negated(clause)


def _is_computed(new: set[str], evidence: Evidence, reply: Reply) -> bool:
    """Whether each new number is one step of arithmetic from those that the reply, the user or the passage gives."""
    claim = evidence.search.claim
    earlier = [each.text for each in reply.claims if each.sentence.start < claim.sentence.start][-3:]
    given = [numbers(claim.text), set(filter(is_number, reply.said)), *map(numbers, [*earlier, evidence.pair.first])]
    known = dict.fromkeys(number for some in given for number in sorted(some) if ":" not in number)
    return bool(new) and all(
        ":" not in number
        and float(number)
        in results_of([*map(float, islice((each for each in known if each != number), MOST_OPERANDS))])
        for number in new
    )


def _is_worked_out(evidence: Evidence, reply: Reply) -> bool:
    """Whether its one new number is another of its own times one of the passage's, as in "Two cost $90"."""
    own, given = (
        {each for each in numbers(text) if ":" not in each}
        for text in (evidence.search.claim.text, evidence.pair.first)
    )
    new = {each for each in own - reply.said if each not in reply.sources and float(each) > _A_COUNT}
    products = {round(float(one) * float(other), 2) for one in own - new for other in given}
    return len(new) == 1 and float(*new) in products


def of_the_model(odds: Odds) -> dict[str, float]:
    """Any unrelated passage is far from a contradiction, so there is a limit to what that earns."""
    probed = dict(zip(PROBED, odds.probed, strict=False))
    return {"entailed": odds.yes, "contrary": max(odds.contrary, -4), **probed}


def features_of(evidence: Evidence, reply: Reply) -> dict[str, float]:
    claim, passage, nearest = evidence.search.claim, evidence.pair.first, evidence.facts[0]
    own, flags = terms(claim.text), list(_flags(evidence))
    new = {term for term in own - reply.said if term not in reply.sources}
    amounts, in_nearest = numbers(claim.text) & new, share_in(own, nearest.terms)
    likeness, contradicted = max(evidence.search.likeness.values(), default=0), chance_of(evidence.odds.contrary)
    return {
        **of_the_model(evidence.odds),
        **claim.act._asdict(),
        "in_nearest": in_nearest,
        "asked_about": share_in(own, reply.said),
        "new_words": math.log1p(len(new)),
        "new_number": bool(amounts),
        "worked_out": (worked_out := _is_worked_out(evidence, reply)),
        "computed": worked_out or (claim.act.derived > 0.5 and _is_computed(amounts, evidence, reply)),
        "new_name": bool(names(claim.text) & new),
        "marked_otherwise": marked_otherwise(claim.text, passage),
        "negated_otherwise": is_negated(claim.text) != is_negated(nearest.text),
        "unknown_flag": any(flag is None for flag, _ in flags),
        "flag_otherwise": any(flag is not None and flag != affirmed for flag, affirmed in flags),
        "from_a_row": nearest.row is not None,
        "length": math.log1p(len(own)),
        "context_length": math.log(min(len(reply.sources), _AMPLE)),
        "likeness": likeness,
        "contradicted_in_words": contradicted * in_nearest,
        "contradicted_in_meaning": contradicted * likeness,
    }
