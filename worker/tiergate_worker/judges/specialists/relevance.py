"""Does the output, or any entry of the context, bear on the input?"""

from collections.abc import Sequence
from itertools import islice

from tiergate_inference.server import Pair
from tiergate_models.errors import Error
from tiergate_models.item.item import Item
from tiergate_models.scoring.numbers import below, rounded
from tiergate_models.suite import SpecialistOptions
from tiergate_models.verdict import Finding, Vote
from tiergate_worker.judges.specialists import fields
from tiergate_worker.judges.specialists.features import DOUBT, UNTOLD, Features, settled
from tiergate_worker.judges.specialists.readers import Reader, Readers
from tiergate_worker.judges.specialists.specialist import Part, SpecialistVoter, quoted, refuse_illegible
from tiergate_worker.judges.specialists.text.legibility import ENGLISH, language_of, why_illegible
from tiergate_worker.judges.specialists.text.passages import Sources, facts_in
from tiergate_worker.judges.specialists.text.words import share_in, terms

MAX_ENTRIES = 500
MAX_QUESTION_CHARACTERS = 10_000
PASSAGE_CHARACTERS = 1000
# The facts whose meaning is compared with the question's, shared out among the entries.
MOST_EMBEDDED = 200
# "Canberra" answers its question, though a reranker finds nothing in common between the two.
BRIEF_TERMS = 4
# For a model that has no head: its own odds.
_UNFITTED = {"relevant": 1.0}


def _likeness(question: str, entries: Sequence[Sources], embedder: Reader) -> list[dict[int, float]]:
    """For each entry, how like the question its facts are in meaning. "Can I call?" shares no word with "phone"."""
    compared = [entry.shortlist([terms(question)], max(MOST_EMBEDDED // len(entries), 2)) for entry in entries]
    texts = [entry.facts[at].whole for entry, own in zip(entries, compared, strict=True) for at in own]
    cosines = iter(embedder.likeness([question], texts)[0])
    return [dict(zip(own, islice(cosines, len(own)), strict=True)) for own in compared]


def _passage(entry: Sources, question: str, likeness: dict[int, float]) -> str:
    if sum(len(fact.text) for fact in entry.facts) <= PASSAGE_CHARACTERS:
        return entry.passage(range(len(entry)))
    return entry.passage(entry.ranked(terms(question), PASSAGE_CHARACTERS, likeness))


class RelevanceVoter(SpecialistVoter):
    """One useful entry makes a retrieval useful. The others' scores are in the vote."""

    takes_rerankers = True

    @staticmethod
    def parts(item: Item, options: SpecialistOptions, readers: Readers) -> list[Part]:
        question, is_answer = fields.text(item, options.source), options.field == "output"
        given = [fields.source(item, options.field)] if is_answer else fields.sources(item, options.field)
        fields.refuse_over(MAX_QUESTION_CHARACTERS, len(question), "characters", options.source)
        fields.refuse_over(MAX_ENTRIES, len(given), "entries", options.field)
        entries = [Sources(fact for piece in entry for fact in facts_in(piece)) for entry in given]
        openings = [entry.passage(range(min(len(entry), 8))) for entry in entries]
        refuse_illegible([question], options.source, readers.languages)
        refuse_illegible(openings, options.field, readers.languages)
        english = language_of(question) == language_of(" ".join(text[:200] for text in openings)) == ENGLISH
        reader = readers.main(english)
        weights = reader.regressions.get("relevance", _UNFITTED)
        likeness = _likeness(question, entries, readers.embedder(english)) if reader.head else [{}] * len(entries)
        passages = [_passage(entry, question, own) for entry, own in zip(entries, likeness, strict=True)]
        legible = [text for text in passages if text and not why_illegible(text, readers.languages)]
        pairs = [Pair(question, text, int(len(text) > len(question))) for text in legible]
        odds = dict(zip(legible, reader.odds(pairs), strict=True))
        if legible and not any(odds.values()):
            raise Error(f'"{options.source}" and "{options.field}" are both too long for the model to compare')

        def signs(text: str, entry: Sources, like: dict[int, float]) -> Features:
            if not (read := odds.get(text)):
                return UNTOLD if text else settled(0)
            values = {
                "relevant": read.yes,
                "likeness": max(like.values(), default=0),
                "words_found": share_in(terms(question), entry),
            }
            # A record has the answer to "Where is my parcel?" with none of its words or its meaning.
            hard_to_tell = len(terms(text)) <= BRIEF_TERMS if is_answer else any(fact.row for fact in entry.facts)
            return Features(values, weights, least=DOUBT if hard_to_tell else Features.least)

        return [Part(each[0], signs(*each)) for each in zip(passages, entries, likeness, strict=True)]

    def explain(self, vote: Vote, dimension: str, parts: Sequence[Part]) -> None:
        options = self.options
        best = max(parts, key=lambda part: part.chance)
        if options.field != "output":
            vote.entry_scores[dimension] = [rounded(part.chance) for part in parts]
        if below(best.chance, self.question.tier.bar(dimension)):
            if best.chance == DOUBT:
                said = f"It could not be told whether the {options.field} bears on the {options.source}."
            else:
                said = f"The {options.field} has little bearing on the {options.source}."
            fix = "Answer the question that was asked." if options.field == "output" else "Look for other sources."
            vote.findings.append(
                Finding(dimension=dimension, reasoning=said, evidence=quoted(best.text), recommendation=fix)
            )
