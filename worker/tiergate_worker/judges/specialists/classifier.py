"""Does a model that classifies one text find any of the labels that count against it?"""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from tiergate_inference.server import WHOLE, Model, Pair, Scoring
from tiergate_models.errors import Error, suggest
from tiergate_models.item.item import text_at
from tiergate_models.item.replies.conversation import texts_in
from tiergate_models.scoring.numbers import below
from tiergate_models.scoring.votes import usable_vote
from tiergate_models.suite.judges import ClassifierOptions
from tiergate_models.text.passages import passages
from tiergate_models.verdict import Finding, VoteRecord
from tiergate_worker.judges.specialists import fields
from tiergate_worker.judges.specialists.specialist import EncoderVoter, quoted
from tiergate_worker.judges.specialists.text.legibility import is_code, why_illegible
from tiergate_worker.judges.voter import UnfitItem

MAX_CHARACTERS = 200_000
MOST_FINDINGS = 5
MOST_UNREAD = 0.2


def _places_of(model: Model, wanted: Sequence[str]) -> list[int]:
    """A model that labels words has B-PER and I-PER, which PER stands for."""
    bare = [re.sub("^[BIESLU]-", "", label) if model.scoring is Scoring.WORDS else label for label in model.labels]
    if unknown := [name for name in wanted if name.lower() not in map(str.lower, bare)]:
        known = ", ".join(dict.fromkeys(bare))
        raise Error(f'{model.name} has no label "{unknown[0]}"{suggest(unknown[0], bare)}; its labels are {known}')
    return [at for at, label in enumerate(bare) if label.lower() in map(str.lower, wanted)]


def chance_of(model: Model, logits: Sequence[float], places: Sequence[int]) -> float:
    """Of any of these labels. Where a text has only one, their chances add up. Otherwise the highest counts."""
    if model.scoring is Scoring.ONE_LABEL:
        odds = [math.exp(logit - max(logits)) for logit in logits]
        return min(sum(odds[at] for at in places) / sum(odds), 1.0)
    return 0.5 + 0.5 * math.tanh(max(logits[at] for at in places) / 2)


def _refuse_another_language(text: str, options: ClassifierOptions) -> None:
    """The model would find nothing in it, and so pass it."""
    prose = [each for start, end in passages(text) if not is_code(each := text[start:end])]
    unread = [(len(each), why) for each in prose if (why := why_illegible(each, options.languages))]
    if sum(length for length, _ in unread) > MOST_UNREAD * sum(map(len, prose)):
        raise Error(f'this specialist cannot judge "{options.field}": it is {unread[0][1]}')


class ClassifierVoter(EncoderVoter):
    """The worst passage decides."""

    def vote(self, until: float) -> VoteRecord:
        asked, calls = self.question, self.calls(until)
        options, model = ClassifierOptions.model_validate(asked.judge.options), calls.model
        places = _places_of(model, options.fails_on)
        if not (text := "\n".join(texts_in(fields.given(self.item, options.field, text_at)))).strip():
            raise UnfitItem(f'it reads "{options.field}", which is missing or blank in this item')
        fields.refuse_over(MAX_CHARACTERS, len(text), "characters", options.field)

        def scored() -> list[Any]:
            # A model that picks one label, such as a sentiment, judges the text as a whole.
            spans = [(0, len(text))] if model.scoring is Scoring.ONE_LABEL else list(passages(text))
            pairs = [Pair(unicodedata.normalize("NFKC", text[start:end]), None, WHOLE) for start, end in spans]
            rows = [
                max(windows, key=lambda row: chance_of(model, row, places)) for windows in calls.classify(model, pairs)
            ]
            worst = (model.labels[max(places, key=row.__getitem__)] for row in rows)
            return [
                [chance_of(model, row, places), label, *span]
                for row, label, span in zip(rows, worst, spans, strict=True)
            ]

        found = sorted(calls.remembered([asked.judge.kind, places, text], scored), reverse=True)
        if (score := 1 - found[0][0]) >= 0.5:
            _refuse_another_language(text, options)
        vote = usable_vote(dict.fromkeys(asked.dimensions, score), max(score, 1 - score), asked.dimensions)
        for dimension in asked.dimensions:
            for chance, label, start, end in found[:MOST_FINDINGS]:
                if below(1 - chance, asked.tier.bar(dimension)):
                    vote.findings.append(self._finding(dimension, f"{label} ({chance:.0%})", text, start, end, model))
        return VoteRecord(vote=vote)

    @staticmethod
    def _finding(dimension: str, label: str, text: str, start: int, end: int, model: Model) -> Finding:
        """A name that was found is not repeated."""
        line, fix = text.count("\n", 0, start) + 1, "Remove or reword it."
        if model.scoring is Scoring.WORDS:
            return Finding(
                dimension=dimension, reasoning=f"Line {line} holds a word of the kind {label}.", recommendation=fix
            )
        said = f'This reads as {label}: "{quoted(passage := text[start:end])}"'
        place = {"sentence": passage, "start": start, "end": end} if len(passage) < 1000 else {}
        return Finding.model_validate({"dimension": dimension, "reasoning": said, "recommendation": fix} | place)
