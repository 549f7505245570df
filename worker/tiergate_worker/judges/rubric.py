"""How a model judge scores an item: one question for each dimension, and a critique where one is due."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from tiergate_models.item import Item
from tiergate_models.scoring.numbers import below, mean, rounded
from tiergate_models.scoring.votes import UnusableVote, usable_vote
from tiergate_models.suite import Judge, PanelTier, Suite
from tiergate_models.verdict import Ballot, Finding, Vote
from tiergate_worker.inference.calls import Calls
from tiergate_worker.inference.server import CallFailed, Reply
from tiergate_worker.interruptions import TryAgain
from tiergate_worker.judges import prompts, replies
from tiergate_worker.judges.scales import scale_of


@dataclass
class Mark:
    """A judge's word on one dimension."""

    score: float
    confidence: float
    method: str
    finding: Finding | None = None
    trust: dict[str, float] = field(default_factory=dict)
    entries: list[float] = field(default_factory=list)


def _finding(dimension: str, answer: dict[str, Any]) -> Finding | None:
    text = {key: value.strip() for key, value in answer.items() if isinstance(value, str) and value.strip()}
    if not (reasoning := text.get("reasoning") or text.get("critique")):
        return None
    return Finding(
        dimension=dimension,
        reasoning=reasoning,
        evidence=text.get("evidence"),
        recommendation=text.get("recommendation"),
    )


def _trust(answer: dict[str, Any], panel: Sequence[Vote]) -> dict[str, float]:
    given = answer.get("trust")
    values = {vote.judge: given.get(vote.judge) for vote in panel} if isinstance(given, dict) else {}
    return {name: float(v) for name, v in values.items() if isinstance(v, int | float) and 0 <= v <= 1}


def _weakest(methods: Iterable[str]) -> str:
    """The method that a vote is put down to, where its calls were scored in more than one way."""
    return max(methods, key=["logprobs", "reasoned", "self_reported"].index)


class Hearing:
    def __init__(self, suite: Suite, tier: PanelTier, judge: Judge, calls: Calls, panel: Sequence[Vote] | None) -> None:
        """`panel` holds the doubted votes when this is the escalation judge."""
        self._suite, self._tier, self._judge, self._calls = suite, tier, judge, calls
        self._panel = panel or ()
        self._method = judge.method or ("logprobs" if panel is None else "reasoned")

    def ballot(self, item: Item) -> Ballot:
        dimensions = self._tier.dimensions_of(self._judge)
        shown = {name: prompts.material(item, name, self._suite.rubrics[name]) for name in dimensions}
        # Sorted, so that prompts with a common prefix follow each other.
        order = sorted(dimensions, key=shown.__getitem__)
        marks = {name: self._mark(name, item, shown[name]) for name in order}
        # Critiques come last, so that a slow one cannot use up the time that the scores need.
        for name in reversed(order):
            marks[name].finding = marks[name].finding or self._critique(name, shown[name], marks[name].score)

        scores = {name: mark.score for name, mark in marks.items()}
        vote = usable_vote(scores, mean(mark.confidence for mark in marks.values()), dimensions)
        vote.method = _weakest(mark.method for mark in marks.values())
        vote.entry_scores = {name: marks[name].entries for name in dimensions if marks[name].entries}
        vote.findings = [finding for name in dimensions if (finding := marks[name].finding)]
        vote.critique = "\n".join(f"{finding.dimension}: {finding.reasoning}" for finding in vote.findings) or None
        trust = defaultdict(list)
        for mark in marks.values():
            for judge, value in mark.trust.items():
                trust[judge].append(value)
        return Ballot(vote=vote, trust={judge: mean(values) for judge, values in trust.items()})

    def _mark(self, dimension: str, item: Item, shown: str) -> Mark:
        rubric = self._suite.rubrics[dimension]
        if rubric.each is None:
            return (self._label_mark if self._method == "logprobs" else self._reasoned_mark)(dimension, shown)
        # Reasoning about every entry would multiply the cost of an escalation.
        marks = [
            self._label_mark(dimension, one) for one in prompts.material_by_entry(item, dimension, rubric, rubric.each)
        ]
        scores, method = [rounded(mark.score) for mark in marks], _weakest(mark.method for mark in marks)
        return Mark(mean(scores), mean(mark.confidence for mark in marks), method, entries=scores)

    def _label_mark(self, dimension: str, shown: str) -> Mark:
        rubric = self._suite.rubrics[dimension]
        request = prompts.label_request(shown, self._judge.role, rubric)
        if reading := self._calls.ask(request, lambda reply: replies.label_reading(reply, scale_of(rubric))):
            return Mark(reading.score, reading.confidence, "logprobs")
        # A bare label has no confidence, so without probabilities the model is asked for one.
        return self._reasoned_mark(dimension, shown)

    def _reasoned_mark(self, dimension: str, shown: str) -> Mark:
        rubric = self._suite.rubrics[dimension]
        panel = [vote for vote in self._panel if dimension in vote.scores]

        def read(reply: Reply) -> Mark:
            answer = replies.json_object(reply)
            score = replies.written_score(answer, scale_of(rubric))
            if reading := replies.score_token_reading(reply, scale_of(rubric)):
                # Where the schema had to force a label, the odds between labels are noise.
                mark = Mark(
                    reading.score if reading.mass >= replies.LEAST_MASS else score, reading.confidence, "reasoned"
                )
            else:
                usable_vote({dimension: score}, answer.get("confidence"), [dimension])
                mark = Mark(score, answer["confidence"], "self_reported")
            mark.finding, mark.trust = _finding(dimension, answer), _trust(answer, panel)
            return mark

        return self._calls.ask(prompts.reasoned_request(shown, self._judge.role, rubric, dimension, panel), read)

    def _critique(self, dimension: str, shown: str, score: float) -> Finding | None:
        failing = below(score, self._tier.pass_threshold)
        if self._suite.critique == "never" or not (failing or self._suite.critique == "always"):
            return None
        request = prompts.critique_request(shown, self._judge.role, self._suite.rubrics[dimension], failing=failing)
        try:
            return _finding(dimension, self._calls.ask(request, replies.json_object))
        except (UnusableVote, CallFailed, TryAgain):
            return None  # The score stands without it.
