"""How a language model picks the better of two answers: once in each order, for each dimension.

It never sees the panel's votes, even as the escalation judge, since they would tell it which answer is which.
"""

from contextlib import suppress
from functools import cached_property

from tiergate_inference.server import Reply
from tiergate_models.caps import OverBudget
from tiergate_models.interruptions import TryAgain
from tiergate_models.scoring.pairs import Choice, is_split, lean, vote_from
from tiergate_models.scoring.votes import UnusableVote, usable_vote
from tiergate_models.verdict import Vote, VoteRecord
from tiergate_net.calls import CallFailed
from tiergate_worker.inference.calls import Calls
from tiergate_worker.inference.scales import FIRST_OR_SECOND
from tiergate_worker.judges import scores
from tiergate_worker.judges.pair_prompts import Pair
from tiergate_worker.judges.rubric import add_findings, finding_in
from tiergate_worker.judges.voter import ModelVoter


def _reasoned(reply: Reply) -> tuple[float, float]:
    """The chance of the first answer, and the confidence."""
    answer, index = scores.scored_object(reply, FIRST_OR_SECOND)
    if label := scores.score_token(reply, FIRST_OR_SECOND, index):
        return label.score if label.mass >= scores.LEAST_MASS else float(index), label.confidence
    usable_vote({}, answer.get("confidence"), [])
    return float(index), answer["confidence"]


def _choice(calls: Calls, pair: Pair, *, output_first: bool) -> Choice:
    label = calls.labels_are_clear and calls.ask(
        pair.label_request(output_first=output_first), lambda reply: scores.label_score(reply, FIRST_OR_SECOND)
    )
    first, confidence = label[:2] if label else calls.ask(pair.reasoned_request(output_first=output_first), _reasoned)
    return Choice(first if output_first else 1 - first, confidence)


class PairwiseVoter(ModelVoter):
    @cached_property
    def _pairs(self) -> dict[str, Pair]:
        asked = self.question
        return {name: Pair(self.item, name, asked.suite.rubrics[name], asked.judge.role) for name in asked.dimensions}

    def vote(self, until: float) -> VoteRecord:
        choices: dict[str, tuple[Choice, Choice] | float] = {}
        choices |= {name: pair.settled for name, pair in self._pairs.items() if pair.settled is not None}
        asked = {name: pair for name, pair in self._pairs.items() if name not in choices}
        calls = self.calls(until)
        # One order at a time, so that the dimensions share a prefix. Critiques use the one that comes last.
        seconds = {name: _choice(calls, pair, output_first=False) for name, pair in asked.items()}
        choices |= {name: (_choice(calls, pair, output_first=True), seconds[name]) for name, pair in asked.items()}
        vote = vote_from(choices, self.question.dimensions)
        # A plea matters only if its answer is ahead.
        ahead = ((pair, lean(vote.scores[name])) for name, pair in asked.items())
        vote.persuasion = next(
            filter(None, (pair.persuasion(of_output=side > 0) for pair, side in ahead if side)), None
        )
        return VoteRecord(vote=vote)

    def _owed(self, vote: Vote) -> dict[str, bool]:
        """The dimensions that are due a critique, each with whether `output` won. A tie has no winner to explain."""
        wanted, written = self.question.suite.critique, {finding.dimension for finding in vote.findings}
        sides = {name: lean(vote.scores[name]) for name, orders in vote.orders.items() if not is_split(orders)}
        due = {"always": (-1, 1), "failing": (-1,), "never": ()}[wanted]
        return {name: side > 0 for name, side in sides.items() if side in due and name not in written}

    def owes_critique(self, vote: Vote) -> bool:
        return bool(self._owed(vote))

    def critique(self, vote: Vote, until: float) -> None:
        calls = self.calls(until, optional=True)
        for name, won in self._owed(vote).items():
            with suppress(UnusableVote, CallFailed, TryAgain, OverBudget):  # The next critique may still succeed.
                request = self._pairs[name].critique_request(output_won=won)
                if finding := finding_in(name, calls.ask(request, scores.json_object)):
                    finding.reasoning = f"With the output as A and the baseline as B: {finding.reasoning}"
                    add_findings(vote, [finding])
