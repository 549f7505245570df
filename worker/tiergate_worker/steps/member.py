"""A chord member: the judges of one model, back to back, or one judge that has no model."""

import time
from collections.abc import Callable

from tiergate_models.errors import describe
from tiergate_models.item import Item, unlabelled
from tiergate_models.scoring.votes import final_ballots, vote_cost
from tiergate_models.steps import MAX_ATTEMPTS, Claim
from tiergate_models.suite import Judge, PanelTier, Suite
from tiergate_models.verdict import Ballot, Vote
from tiergate_store.database import Database
from tiergate_worker.inference.calls import Calls
from tiergate_worker.inference.offer import ModelHost
from tiergate_worker.interruptions import Abandoned, Progress, TryAgain, elapsed_ms
from tiergate_worker.judges.rubric import Hearing
from tiergate_worker.plugins.calls import run_judge
from tiergate_worker.plugins.isolation import isolated
from tiergate_worker.steps.plan import member_steps


class Member:
    def __init__(self, suite: Suite, claim: Claim, db: Database, host: ModelHost | None, refusal: str | None) -> None:
        """With a `refusal`, no judge is asked, and each vote records it as its error."""
        tier = suite.tiers[claim.step.position]
        assert isinstance(tier, PanelTier)
        self._suite, self._tier, self._claim, self._host, self._refusal = suite, tier, claim, host, refusal
        self._db = db
        self._fallback: bool = claim.step.work["fallback"]
        self._time_up = time.monotonic() + tier.timeout

    def vote(self, keep: Callable[[Ballot], None]) -> Progress:
        """Each ballot is kept as soon as it is cast; the last one commits with the step."""
        step = self._claim.step
        judges = [judge for judge in self._tier.all_judges if judge.name in step.work["judges"]]
        votes = {b.vote.judge: b.vote for b in self._claim.ballots if b.vote.fallback == self._fallback}
        ballot = None
        for judge in judges:
            if judge.name not in votes:
                if ballot:
                    keep(ballot)
                ballot = self._ballot(judge)
                votes[judge.name] = ballot.vote
        failed = [judge for judge in judges if votes[judge.name].error and judge.fallback and not self._fallback]
        fallbacks = member_steps(self._suite, step.position, step.kind, failed, step.work["callback"], fallback=True)
        return Progress(ballot=ballot, successors=fallbacks)

    def _ballot(self, judge: Judge) -> Ballot:
        model, started = judge.fallback if self._fallback else judge.model, time.monotonic()
        calls = None
        try:
            if self._refusal:
                ballot = Ballot(vote=Vote(error=self._refusal))
            elif model and self._host is None:  # The reconciler has moved the step here.
                ballot = Ballot(vote=Vote(error=f"no worker serves the model {model}"))
            elif model and self._host:
                calls = Calls(self._host, model, judge.options, self._claim, self._time_up, self._db)
                ballot = self._hear(judge, calls)
            else:
                ballot = Ballot(vote=self._ask_plugin(judge))
        except Abandoned:
            raise
        except Exception as error:
            if isinstance(error, TryAgain) and (self._claim.attempt < MAX_ATTEMPTS or not error.counts):
                raise
            ballot = Ballot(vote=Vote(error=describe(error)))
        vote = ballot.vote
        vote.judge, vote.model, vote.fallback, vote.duration_ms = judge.name, model, self._fallback, elapsed_ms(started)
        if calls:
            vote.digest, vote.tokens, ballot.replies = calls.model.digest, calls.tokens, calls.replies
            vote.cached, ballot.to_cache = calls.all_cached and not vote.error, calls.to_cache
        vote.cost = vote_cost(judge, vote)
        return ballot

    def _hear(self, judge: Judge, calls: Calls) -> Ballot:
        panel = None
        if self._claim.step.kind == "escalate":
            ballots = final_ballots(self._claim.ballots)
            panel = [ballots[other.name].vote for other in self._tier.judges]
        return Hearing(self._suite, self._tier, judge, calls, panel).ballot(
            unlabelled(Item.model_validate(self._claim.item))
        )

    def _ask_plugin(self, judge: Judge) -> Vote:
        ask = isolated(self._suite.plugins, run_judge, self._tier.timeout, lambda: self._claim.wanted)
        vote = ask(judge, self._tier.dimensions_of(judge), self._claim.item)
        if vote.error and judge.use:  # A plug-in may call a service, and so may have a passing fault.
            vote = ask(judge, self._tier.dimensions_of(judge), self._claim.item)
        return vote
