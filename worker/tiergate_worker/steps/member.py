"""A chord member: the judges of one model, back to back, or one judge that has no model."""

import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial

from tiergate_models.caps import Cap, OverBudget, of_panel
from tiergate_models.errors import Error, describe
from tiergate_models.interruptions import Abandoned, TryAgain
from tiergate_models.scoring.numbers import total
from tiergate_models.scoring.votes import vote_cost
from tiergate_models.steps import ClaimedStep, Step
from tiergate_models.suite import Suite
from tiergate_models.verdict import Vote, VoteRecord
from tiergate_privacy.masking import Masker
from tiergate_store.queue import claims
from tiergate_worker.clock import elapsed_ms
from tiergate_worker.inference.meter import Meter
from tiergate_worker.judges.kinds import voter_for
from tiergate_worker.judges.voter import Question, UnfitItem, Voter
from tiergate_worker.steps import plan
from tiergate_worker.steps.context import Progress, Resources, as_it_applies
from tiergate_worker.steps.payloads import EscalationPayload, MemberPayload
from tiergate_worker.steps.retries import attempted
from tiergate_worker.tiers.panel import panel_votes


def _failed(error: Exception) -> VoteRecord:
    unfit, capped = isinstance(error, UnfitItem), isinstance(error, OverBudget)
    return VoteRecord(vote=Vote(error=describe(error)), unfit_item=unfit, over_budget=capped)


def _caps(suite: Suite, claim: ClaimedStep) -> list[Cap]:
    if suite.budget is None:
        return claim.caps
    spent = total([suite.tiers[claim.step.position].cost, *(result.cost for result in claim.results)])
    return [*claim.caps, of_panel(claim.job_id, claim.step.position, suite.budget, spent)]


class _Member:
    def __init__(
        self, resources: Resources, suite: Suite, claim: ClaimedStep, payload: MemberPayload, *, escalated: bool = False
    ) -> None:
        self._means, self._suite, self._claim, self._payload = resources, suite, claim, payload
        self._tier = tier = as_it_applies(suite.panels[claim.step.position], claim)
        doubted = panel_votes(tier, claim.votes) if escalated else None
        meter = partial(Meter, resources.db, claim, resources.patiently, _caps(suite, claim))
        self._voters = {
            judge.name: voter_for(judge)(
                Question(
                    suite,
                    tier,
                    judge,
                    payload.fallback,
                    doubted,
                    meter(judge.cost, judge.cost_per_token),
                    resources.served,
                )
            )
            for judge in tier.all_judges
            if judge.name in payload.judges
        }
        # An earlier attempt at this step may have recorded some votes.
        self._records = {each.vote.judge: each for each in claim.votes if each.vote.fallback == payload.fallback}
        for name in self._records.keys() & self._voters.keys():
            self._voters[name].question.meter.resume(self._records[name].vote.cost - self._records[name].paid)
        self._unsaved: VoteRecord | None = None
        self._masker = Masker(claim.item)

    def work(self, when_late: Callable[[], Error]) -> Progress:
        """Cast the votes. If time is too short, `when_late` either raises or returns the error to record for them."""
        resources, claim = self._means, self._claim
        with resources.served.slots.held() if resources.served else nullcontext() as waited:
            # The job may have been cancelled meanwhile.
            if waited and not resources.patiently(
                lambda: claims.renew(resources.db, [claim], resources.settings.lease)
            ):
                raise Abandoned
            if resources.served and resources.stopping():
                raise TryAgain("the worker is stopping", counts=False)
            until = time.monotonic() + self._tier.timeout
            if waiting := [voter for name, voter in self._voters.items() if name not in self._records]:
                self._score(
                    waiting, until, when_late() if resources.served and resources.deadlines.too_late(claim) else None
                )
            self._critique(
                min(until, resources.deadlines.critiques_end(claim, self._still_to_vote() / len(self._voters)))
            )
        return Progress(successors=self._fallbacks(), vote=self._unsaved, callback=self._payload.callback)

    def _score(self, voters: Sequence[Voter], until: float, refusal: Error | None) -> None:
        first = time.monotonic()
        for voter in voters:
            self._save()
            started = time.monotonic()
            record = (
                _failed(refusal) if refusal else attempted(self._claim.attempt, partial(voter.vote, until), _failed)
            )
            self._account(voter, record, started)
        if not refusal:
            self._means.deadlines.note(self._claim, time.monotonic() - first)

    def _still_to_vote(self) -> int:
        """The judges with a model that have no usable vote yet. They may be waiting for this very slot."""
        voted = {each.vote.judge for each in (*self._claim.votes, *self._records.values()) if not each.vote.error}
        return sum(judge.model is not None and judge.name not in voted for judge in self._tier.all_judges)

    def _critique(self, until: float) -> None:
        """Write the critiques after all the scores. The last judge goes first, since its prefix is still cached."""
        for name, voter in reversed(self._voters.items()):
            if voter.owes_critique((record := self._records[name]).vote):
                self._save()
                started = time.monotonic()
                with suppress(TryAgain):  # Whatever goes wrong, the scores stand without it.
                    attempted(self._claim.attempt, partial(voter.critique, record.vote, until), lambda _: None)
                self._account(voter, record, started)

    def _account(self, voter: Voter, record: VoteRecord, started: float) -> None:
        asked, vote = voter.question, record.vote
        vote.judge, vote.model, vote.fallback = asked.judge.name, asked.model, asked.fallback
        vote.duration_ms += elapsed_ms(started)
        voter.charge(record)
        record.paid, self._claim.paid = total([record.paid, self._claim.paid]), 0.0
        vote.cost = vote_cost(asked.judge, vote, record.paid)
        asked.meter.end(vote.cost - record.paid)
        record.vote = self._masker.record(vote)
        if asked.judge.by_rubric:
            record.replies = list(map(self._masker.text, record.replies))
        self._records[vote.judge] = self._unsaved = record

    def _save(self) -> None:
        """Each vote is kept before more work starts, so that none is paid for twice."""
        record, self._unsaved = self._unsaved, None
        if record and not self._means.patiently(lambda: claims.record_vote(self._means.db, self._claim, record)):
            raise Abandoned

    def _fallbacks(self) -> list[Step]:
        judges = [
            voter.question.judge
            for name, voter in self._voters.items()
            if voter.question.judge.fallback
            and (record := self._records[name]).vote.error
            and not (record.unfit_item or record.over_budget)
        ]
        if self._payload.fallback or not judges:
            return []
        again = self._payload.model_copy(update={"fallback": True})
        return plan.members(self._suite, self._claim.step.position, judges, again)


def cast_votes(resources: Resources, suite: Suite, claim: ClaimedStep, payload: MemberPayload) -> Progress:
    def end_the_job() -> Error:
        claim.deadline = time.monotonic()
        raise Abandoned

    return _Member(resources, suite, claim, payload).work(when_late=end_the_job)


def cast_escalation(resources: Resources, suite: Suite, claim: ClaimedStep, payload: EscalationPayload) -> Progress:
    """Cast the escalation judge's vote. If time is too short, the panel's scores stand and need review."""
    member = _Member(resources, suite, claim, payload, escalated=True)
    return member.work(when_late=lambda: Error("too little time was left before the deadline"))
