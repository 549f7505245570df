"""How a language model judges by rubrics: one question for each dimension, and a critique where one is due."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tiergate_inference.server import Reply
from tiergate_models.caps import OverBudget
from tiergate_models.interruptions import TryAgain
from tiergate_models.scoring.numbers import below, mean, rounded
from tiergate_models.scoring.votes import UnusableVote, usable_vote
from tiergate_models.verdict import Finding, Vote, VoteRecord
from tiergate_net.calls import CallFailed
from tiergate_worker.inference.calls import Calls
from tiergate_worker.inference.scales import scale_of
from tiergate_worker.judges import prompts, scores
from tiergate_worker.judges.voter import ModelVoter


@dataclass
class Judged:
    """A judge's result for one dimension, or for one of its entries."""

    score: float
    confidence: float
    method: str
    """How the score was read: `logprobs`, `reasoned` or `self_reported`."""
    finding: Finding | None = None
    trust: dict[str, float] = field(default_factory=dict)
    entries: list[float] = field(default_factory=list)


def finding_in(dimension: str, answer: dict[str, Any]) -> Finding | None:
    text = {key: value.strip() for key, value in answer.items() if isinstance(value, str) and value.strip()}
    if not (reasoning := text.get("reasoning") or text.get("critique")):
        return None
    return Finding(
        dimension=dimension,
        reasoning=reasoning,
        evidence=text.get("evidence"),
        recommendation=text.get("recommendation"),
    )


def add_findings(vote: Vote, findings: Iterable[Finding | None]) -> None:
    """Add findings to the vote, in the order of its dimensions, and rebuild its critique from them."""
    order = list(vote.scores)
    vote.findings = sorted([*vote.findings, *filter(None, findings)], key=lambda each: order.index(each.dimension))
    vote.critique = "\n".join(f"{finding.dimension}: {finding.reasoning}" for finding in vote.findings) or None


def _trust(answer: dict[str, Any], panel: Sequence[Vote]) -> dict[str, float]:
    given = answer.get("trust")
    values = {vote.judge: given.get(vote.judge) for vote in panel} if isinstance(given, dict) else {}
    return {name: float(v) for name, v in values.items() if isinstance(v, int | float) and 0 <= v <= 1}


def _weakest(methods: Iterable[str]) -> str:
    """The least reliable method. A vote whose calls were scored in several ways is recorded under it."""
    return max(methods, key=["logprobs", "reasoned", "self_reported"].index)


class RubricVoter(ModelVoter):
    @cached_property
    def _order(self) -> list[str]:
        return prompts.in_prefix_order(self.item, self.question.dimensions, self.question.suite.rubrics)

    def _shown(self, dimension: str) -> str:
        return prompts.material(self.item, dimension, self.question.suite.rubrics[dimension])

    def vote(self, until: float) -> VoteRecord:
        order, dimensions = self._order, self.question.dimensions
        calls = self.calls(until)
        judged = {name: self._judge(calls, name) for name in order}

        scores = {name: each.score for name, each in judged.items()}
        vote = usable_vote(scores, mean(each.confidence for each in judged.values()), dimensions)
        vote.method = _weakest(each.method for each in judged.values())
        vote.entry_scores = {name: judged[name].entries for name in dimensions if judged[name].entries}
        rubrics = self.question.suite.rubrics
        by_fields = {str(rubrics[name].paths): name for name in order}
        found = (prompts.persuasion(self.item, name, rubrics[name]) for name in by_fields.values())
        vote.persuasion = next(filter(None, found), None)
        add_findings(vote, [each.finding for each in judged.values()])
        trust = defaultdict(list)
        for each in judged.values():
            for judge, value in each.trust.items():
                trust[judge].append(value)
        return VoteRecord(vote=vote, trust={judge: mean(values) for judge, values in trust.items()})

    def _judge(self, calls: Calls, dimension: str) -> Judged:
        rubric = self.question.suite.rubrics[dimension]
        if rubric.each is None:
            return self.ask(calls, dimension, self._shown(dimension))
        judged: list[Judged] = []
        for entry in prompts.material_by_entry(self.item, dimension, rubric, rubric.each):
            if judged:  # Cached replies skip the check for a timeout or a cancel, so make it here.
                calls.time_left()
            judged.append(self.ask(calls, dimension, entry))
        scores, weakest = [rounded(each.score) for each in judged], _weakest(each.method for each in judged)
        return Judged(mean(scores), mean(each.confidence for each in judged), weakest, entries=scores)

    def ask(self, calls: Calls, dimension: str, shown: str) -> Judged:
        """Put the rubric's question about the material `shown`. Another method need override only this."""
        judge = self.question.judge
        method = judge.method or ("logprobs" if self.question.doubted is None else "reasoned")
        # Reasoning about every entry would multiply the cost of an escalation.
        if method == "reasoned" and self.question.suite.rubrics[dimension].each is None:
            return self.by_reasoning(calls, dimension, shown, judge.role)
        return self.by_label(calls, dimension, shown, judge.role)

    def by_label(self, calls: Calls, dimension: str, shown: str, role: str | None) -> Judged:
        rubric = self.question.suite.rubrics[dimension]
        request = prompts.label_request(shown, role, rubric)
        if calls.labels_are_clear and (
            label := calls.ask(request, lambda reply: scores.label_score(reply, scale_of(rubric)))
        ):
            return Judged(label.score, label.confidence, "logprobs")
        # A bare label has no confidence, so without probabilities the model is asked for one.
        return self.by_reasoning(calls, dimension, shown, role)

    def by_reasoning(self, calls: Calls, dimension: str, shown: str, role: str | None) -> Judged:
        rubric = self.question.suite.rubrics[dimension]
        panel = [vote for vote in self.question.doubted or () if dimension in vote.scores]
        if self.masks:  # Their findings quote the item as it is.
            panel = [vote.model_copy(update={"findings": [], "critique": None}) for vote in panel]

        def read(reply: Reply) -> Judged:
            answer, index = scores.scored_object(reply, scale := scale_of(rubric))
            score = scale.score(index)
            if label := scores.score_token(reply, scale, index):
                # Where the schema had to force a label, the odds between labels are noise.
                judged = Judged(label.score if label.mass >= scores.LEAST_MASS else score, label.confidence, "reasoned")
            else:
                usable_vote({dimension: score}, answer.get("confidence"), [dimension])
                judged = Judged(score, answer["confidence"], "self_reported")
            judged.finding, judged.trust = finding_in(dimension, answer), _trust(answer, panel)
            return judged

        return calls.ask(prompts.reasoned_request(shown, role, rubric, dimension, panel), read)

    def _owed(self, vote: Vote) -> dict[str, bool]:
        """The dimensions that are due a critique and have none, each with whether it fails."""
        wanted, written = self.question.suite.critique, {finding.dimension for finding in vote.findings}
        failing = {name: below(score, self.question.tier.bar(name)) for name, score in vote.scores.items()}
        due = {name: fails for name, fails in failing.items() if wanted == "always" or (fails and wanted == "failing")}
        return {name: fails for name, fails in due.items() if name not in written}

    def owes_critique(self, vote: Vote) -> bool:
        return bool(self._owed(vote))

    def critique(self, vote: Vote, until: float) -> None:
        owed, calls, asked = self._owed(vote), self.calls(until, optional=True), self.question
        for name in reversed(self._order):
            if name in owed:
                request = prompts.critique_request(
                    self._shown(name), asked.judge.role, asked.suite.rubrics[name], failing=owed[name]
                )
                with suppress(UnusableVote, CallFailed, TryAgain, OverBudget):  # The next critique may still succeed.
                    add_findings(vote, [finding_in(name, calls.ask(request, scores.json_object))])
