"""Does the output, or any entry of the context, bear on the input?"""

from collections.abc import Mapping, Sequence

from tiergate_models.errors import Error
from tiergate_models.item import Item
from tiergate_models.scoring.numbers import below, rounded
from tiergate_models.suite import SpecialistOptions
from tiergate_models.verdict import Finding, Vote
from tiergate_worker.inference.server import Pair
from tiergate_worker.judges.specialists import fields
from tiergate_worker.judges.specialists.legibility import why_illegible
from tiergate_worker.judges.specialists.passages import Sources
from tiergate_worker.judges.specialists.specialist import Ask, Part, SpecialistVoter, quoted, refuse_illegible
from tiergate_worker.judges.specialists.weights import DOUBT, INTERCEPT, UNTOLD, Signs
from tiergate_worker.judges.specialists.words import terms

MAX_ENTRIES = 500
MAX_QUESTION_CHARACTERS = 10_000
PASSAGE_CHARACTERS = 1200
PASSAGE_SENTENCES = 8
# "Canberra" answers its question, though a reranker finds nothing in common between the two.
BRIEF_TERMS = 4
FITTED_FAMILY = "ms-marco"


def _passage(entry: str, question: str) -> str:
    if len(entry) <= PASSAGE_CHARACTERS:
        return entry
    sources = Sources([entry])
    return sources.passage(sources.ranked(terms(question), PASSAGE_SENTENCES), PASSAGE_CHARACTERS)


class RelevanceVoter(SpecialistVoter):
    """One useful entry makes a retrieval useful. The others' scores are in the vote."""

    takes_rerankers = True

    def weights(self) -> Mapping[str, float]:
        """The fitted weights suit only FITTED_FAMILY, so another reranker's log-odds are used as they are."""
        fits = FITTED_FAMILY in str(self.question.model).lower()
        return super().weights() if fits else {INTERCEPT: 0.0, "relevant": 1.0}

    @staticmethod
    def parts(item: Item, options: SpecialistOptions, ask: Ask) -> list[Part]:
        question, is_answer = fields.text(item, options.source), options.field == "output"
        entries = [fields.text(item, options.field)] if is_answer else fields.entries(item, options.field)
        fields.refuse_over(MAX_QUESTION_CHARACTERS, len(question), "characters", options.source)
        fields.refuse_over(MAX_ENTRIES, len(entries), "entries", options.field)
        passages = [_passage(entry, question).strip() for entry in entries]
        refuse_illegible([question], options.source, options)
        refuse_illegible(passages, options.field, options)
        legible = list(dict.fromkeys(text for text in passages if text and not why_illegible(text, options.languages)))
        pairs = [Pair(question, text, int(len(text) > len(question))) for text in legible]
        odds = dict(zip(legible, ask(pairs), strict=True))
        if legible and not any(odds.values()):
            raise Error(f'"{options.source}" and "{options.field}" are both too long for the model to compare')

        def signs(text: str) -> Signs:
            if not (read := odds.get(text)):
                return UNTOLD if text else Signs({}, least=0, most=0)
            brief = is_answer and len(terms(text)) <= BRIEF_TERMS
            return Signs({"relevant": read.yes}, least=DOUBT) if brief else Signs({"relevant": read.yes})

        return [Part(text, signs(text)) for text in passages]

    def explain(self, vote: Vote, dimension: str, scored: Sequence[tuple[float, Part]]) -> None:
        options = self.question.tier.options_of(self.question.judge)
        chance, best = max(scored, key=lambda pair: pair[0])
        if options.field != "output":
            vote.entry_scores[dimension] = [rounded(each) for each, _ in scored]
        if below(chance, self.question.tier.bar(dimension)):
            if chance == DOUBT:
                said = f"It could not be told whether the {options.field} bears on the {options.source}."
            else:
                said = f"The {options.field} has little bearing on the {options.source}."
            fix = "Answer the question that was asked." if options.field == "output" else "Look for other sources."
            vote.findings.append(
                Finding(dimension=dimension, reasoning=said, evidence=quoted(best.text), recommendation=fix)
            )
