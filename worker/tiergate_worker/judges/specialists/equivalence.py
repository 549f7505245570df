"""Does the output give the same answer to the input as any reference?"""

import re
from collections.abc import Mapping, Sequence

from tiergate_inference.server import Pair
from tiergate_models.answers.rulings import compared, ruling
from tiergate_models.errors import Error
from tiergate_models.item.item import Item
from tiergate_models.suite import SpecialistOptions
from tiergate_models.verdict import Finding, Vote
from tiergate_worker.judges.specialists import fields
from tiergate_worker.judges.specialists.features import DOUBT, Features, settled
from tiergate_worker.judges.specialists.labels import Odds
from tiergate_worker.judges.specialists.readers import Readers
from tiergate_worker.judges.specialists.specialist import Part, SpecialistVoter, quoted, refuse_illegible
from tiergate_worker.judges.specialists.text.legibility import ENGLISH, language_of
from tiergate_worker.judges.specialists.text.marks import marked_otherwise
from tiergate_worker.judges.specialists.text.passages import Sources
from tiergate_worker.judges.specialists.text.quantities import spelled_out
from tiergate_worker.judges.specialists.text.words import is_number, share_in, terms, words

MAX_REFERENCES = 100
MAX_CHARACTERS = 10_000
# Both texts begin with the question, so a long one would make any two answers look alike.
QUESTION_CHARACTERS = 300
# For a model that has no head: its own odds that the output implies the reference.
_UNFITTED = {"entailed": 1.0}
_NEGATION = re.compile(r"\b(?:not|never|cannot|nicht|pas|não|niet)\b|n['\u2019]t\b", re.I)
_REFUSAL = re.compile(r"\b(?:no|none|nothing|nobody|false|without)\b", re.I)
_MAGNITUDE = re.compile(r"\b(?:thousand|[mb]illion|trillion)", re.I)
_LIST = re.compile(r", (?:\S+ ){1,3}and\b")


def _question(text: str) -> str:
    """The input as a question. A long one is cut to its questions, or else to its end."""
    if len(text := " ".join(text.split())) > QUESTION_CHARACTERS:
        asking = "".join(each for each in re.split(r"(?<=[.?!])(?= )", text) if each.endswith("?"))
        text = (asking or text)[-QUESTION_CHARACTERS:].strip()
    return text if text.endswith((".", "?", "!")) else f"{text}?"


def _triples(text: str) -> set[str]:
    joined = " ".join(words(text))
    return {joined[at : at + 3] for at in range(max(len(joined) - 2, 1))}


def _signs(
    question: str, output: Sources, reference: str, forward: Odds, backward: Odds, weights: Mapping[str, float]
) -> Features:
    reference = spelled_out(reference)  # As the output's sentences are.
    wanted = terms(reference) - terms(question) or terms(reference) or set(words(reference))
    # A long output would match almost any letter triples, so compare only the sentences nearest the reference.
    said = output.passage(output.ranked(wanted, MAX_CHARACTERS)[: max(len(Sources.of(reference)), 1)])
    given = terms(said) | set(words(said))
    found, spelled = share_in(wanted, given), share_in(_triples(reference), _triples(said))
    negated = _NEGATION.search(said) and not (_NEGATION.search(reference) or _REFUSAL.search(reference))
    if negated and forward.yes < 0:  # "It is not Oslo" has every word of "Oslo".
        found = spelled = 0.0
    missed = {term for term in wanted - given if is_number(term)}
    other_number = missed and any(map(is_number, given - terms(question) - terms(reference)))
    part_of_a_list = _LIST.search(reference) and found < 0.5
    values = {
        "entailed": forward.yes,
        "entailed_both_ways": forward.yes + backward.yes,
        "not_contradicted": -backward.contrary,
        "words_found": found,
        "letters_found": spelled,
    }
    # A hedge such as "Paris or Lyon" must not pass, though it contains the answer and contradicts nothing.
    choice = terms(reference) <= terms(question) or re.search(r"\beither\b", said, re.I)
    magnified = is_number(reference) and not _MAGNITUDE.search(f"{question} {reference}") and _MAGNITUDE.search(said)
    if magnified or (choice and " or " in said and " or " not in reference) or marked_otherwise(reference, said):
        return Features(values, weights, most=DOUBT)
    # An answer to some other question is not contradicted either, so a pass needs more than that.
    unfounded = (not found and spelled < 0.5 and backward.yes < 0) or other_number or part_of_a_list
    return Features(values, weights, most=DOUBT) if unfounded and forward.yes < 0 else Features(values, weights)


class EquivalenceVoter(SpecialistVoter):
    @staticmethod
    def parts(item: Item, options: SpecialistOptions, readers: Readers) -> list[Part]:
        asked, output = fields.text(item, "input"), fields.text(item, options.field).strip()
        references = list(dict.fromkeys(filter(None, map(str.strip, fields.entries(item, options.source)))))
        fields.refuse_over(MAX_REFERENCES, len(references), "entries", options.source)
        fields.refuse_over(MAX_CHARACTERS, sum(map(len, references)), "characters", options.source)
        if ruled := ruling(asked, output, references):
            chance = DOUBT if ruled.agrees is None else float(ruled.agrees)
            return [Part(ruled.reference, settled(chance), remark=ruled.reason)]
        question, output = _question(asked), compared(output, references)
        fields.refuse_over(MAX_CHARACTERS, len(output), "characters", options.field)
        if output in references:  # An exact match passes in any language, and for code.
            return [Part(output, settled(1))]
        refuse_illegible([question], "input", readers.languages)
        refuse_illegible([output], options.field, readers.languages)
        refuse_illegible(references, options.source, readers.languages)
        reader = readers.main(language_of(question) == language_of(output) == language_of(references[0]) == ENGLISH)
        weights = reader.regressions.get("equivalence", _UNFITTED)
        pairs = []
        for reference in references:
            ours, theirs, longer = f"{question} {output}", f"{question} {reference}", int(len(reference) > len(output))
            pairs += [Pair(ours, theirs, longer), Pair(theirs, ours, 1 - longer)]
        odds, sentences = reader.odds(pairs), Sources.of(output)
        parts = []
        for reference, forward, backward in zip(references, odds[::2], odds[1::2], strict=True):
            if not (forward and backward):
                raise Error(f'"{options.field}" and "{options.source}" are both too long for the model to compare')
            parts.append(Part(reference, _signs(question, sentences, reference, forward, backward, weights)))
        return parts

    def explain(self, vote: Vote, dimension: str, parts: Sequence[Part]) -> None:
        chance = (closest := max(parts, key=lambda part: part.chance)).chance
        said = "gives" if chance >= 0.5 else "does not give"
        vote.findings.append(
            Finding(
                dimension=dimension,
                reasoning=closest.remark
                or f'It {said} the same answer as the closest reference, "{quoted(closest.text)}"',
                evidence=quoted(closest.text),
                recommendation=None if chance >= 0.5 else "Check the answer against the reference.",
            )
        )
