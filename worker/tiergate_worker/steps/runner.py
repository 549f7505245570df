"""The life of a step on a worker: claim it, do its work, record what came of it."""

import logging
import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple, TypeVar

from tiergate_config.settings import Settings
from tiergate_models.errors import describe
from tiergate_models.narrowing import for_item
from tiergate_models.scoring.jobs import DEADLINE, ending, verdict_for
from tiergate_models.scoring.tiers import errored
from tiergate_models.steps import MAX_ATTEMPTS, Claim, Dispatch
from tiergate_models.suite import Suite
from tiergate_models.verdict import Ballot
from tiergate_store import claims
from tiergate_store.database import Database, StoreUnavailable
from tiergate_store.endings import end_jobs
from tiergate_store.suites import suite_at
from tiergate_worker.inference.offer import ModelHost
from tiergate_worker.interruptions import Abandoned, Progress, TryAgain, elapsed_ms
from tiergate_worker.steps.leases import Leases
from tiergate_worker.steps.member import Member
from tiergate_worker.steps.pacing import Pacing
from tiergate_worker.steps.plan import tier_step
from tiergate_worker.tiers.kinds import run_tier
from tiergate_worker.tiers.panel import aggregate

log = logging.getLogger(__name__)
Result = TypeVar("Result")


class Next(NamedTuple):
    """What the task should do with its chain."""

    note: str
    """The task's result in Flower, so it holds no text of the item."""
    worked: bool = True
    carry_on: bool = False
    branch: tuple[Suite, Dispatch] | None = None


class Pipeline:
    def __init__(self, settings: Settings, db: Database, host: ModelHost | None, stopping: Callable[[], bool]) -> None:
        self._settings = settings
        self._db = db
        self._host = host
        self._stopping = stopping
        self._pacing = Pacing()
        self._leases = Leases(db, settings.lease)

    def _patiently(self, call: Callable[[], Result]) -> Result:
        """Outwait a database outage: giving up would drop a message, or work already paid for."""
        while True:
            try:
                return call()
            except StoreUnavailable as error:
                if self._stopping():
                    raise
                log.warning("%s", error)
                time.sleep(1)

    def run(self, job_id: str, key: str) -> Next:
        claim = self._patiently(lambda: claims.claim_step(self._db, job_id, key, self._settings.lease))
        if claim is None:
            return Next("nothing to do", worked=False)
        with self._leases.holding(claim):
            suite = self._patiently(lambda: suite_at(self._db, claim.suite_version))
            try:
                return self._record(suite, claim, self._work(suite, claim))
            except TryAgain as fault:
                log.warning("step %r will be tried again: %s", key, fault, extra={"job_id": job_id})
                delay, counts = fault.delay, fault.counts
                self._patiently(lambda: claims.release(self._db, claim, delay=delay, counts=counts))
                return Next("handed back")
            except Abandoned:
                if claim.expired:
                    self._patiently(lambda: end_jobs(self._db, [job_id], DEADLINE))
                return Next("abandoned", worked=False)

    def _work(self, suite: Suite, claim: Claim) -> Progress:
        if not claim.wanted:
            raise Abandoned
        if not claim.results and (end := ending(suite, [])):
            return Progress(end=end)
        # Past the last attempt the work is not touched: it may be what kills its workers.
        refusal = f"gave up after {MAX_ATTEMPTS} attempts, whose workers died" if claim.attempt > MAX_ATTEMPTS else None
        position, started = claim.step.position, time.monotonic()
        tier = suite.tiers[position]
        if claim.step.kind in ("judges", "escalate"):
            return self._vote(for_item(suite, position, claim.item), claim, refusal)
        if refusal:
            return Progress(errored(tier, refusal))
        try:
            applied = for_item(suite, position, claim.item)
            return (
                aggregate(applied, claim)
                if claim.step.kind == "aggregate"
                else run_tier(self._settings, applied, claim)
            )
        except Abandoned:
            raise
        except Exception as error:
            if isinstance(error, TryAgain) and claim.attempt < MAX_ATTEMPTS:
                raise
            log.warning("tier %r: %s", tier.name, type(error).__name__, extra={"job_id": claim.job_id})
            return Progress(errored(tier, describe(error), duration_ms=elapsed_ms(started)))

    def _vote(self, suite: Suite, claim: Claim, refusal: str | None) -> Progress:
        with self._host.slot() if self._host else nullcontext() as waited:
            # The job may have been cancelled meanwhile.
            if waited and not self._patiently(lambda: claims.renew(self._db, claim, self._settings.lease)):
                raise Abandoned
            started = time.monotonic()
            if self._host and self._stopping():
                raise TryAgain("the worker is stopping", counts=False)
            if self._host and self._pacing.too_late(claim):
                if claim.step.kind == "judges":
                    claim.deadline = started
                    raise Abandoned
                refusal = "too little time was left before the deadline"  # The panel's scores stand, for review.
            progress = Member(suite, claim, self._db, self._host, refusal).vote(
                lambda ballot: self._keep(claim, ballot)
            )
            if not refusal:
                self._pacing.note(claim, time.monotonic() - started)
        return progress

    def _keep(self, claim: Claim, ballot: Ballot) -> None:
        if not self._patiently(lambda: claims.record_ballot(self._db, claim, ballot)):
            raise Abandoned

    def _record(self, suite: Suite, claim: Claim, progress: Progress) -> Next:
        result, successors, verdict = progress.result, progress.successors, None
        if result and claim.expired:
            raise Abandoned
        results = [*claim.results, result] if result else claim.results
        if end := progress.end or (result and ending(suite, results)):
            own = {"job_id": claim.job_id, "item_id": claim.item_id, "duration_ms": elapsed_ms(claim.submitted)}
            verdict = verdict_for(suite, results, end, claim.previous).model_copy(update=own)
        elif result:
            successors = [tier_step(suite, len(results))]
        if not self._patiently(
            lambda: claims.complete(
                self._db, claim, ballot=progress.ballot, result=result, successors=successors, verdict=verdict
            )
        ):
            raise Abandoned
        if verdict:
            log.info("verdict: %s", verdict.outcome, extra={"job_id": claim.job_id})
            return Next(f"verdict: {verdict.outcome}")
        if result:
            return Next(f"tier {result.status}", carry_on=True)
        if successors:
            dispatch = Dispatch(claim.job_id, claim.suite_version, claim.priority, successors)
            return Next("sent to judges", branch=(suite, dispatch))
        return Next("voted")
