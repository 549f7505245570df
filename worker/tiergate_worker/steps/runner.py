"""The life of a step on a worker: claim it, hand it to its handler, and record what came of it."""

import logging
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import NamedTuple
from uuid import uuid4

from tiergate_models.interruptions import Abandoned, TryAgain
from tiergate_models.scoring.jobs import DEADLINE, Ending, broken, ending
from tiergate_models.steps import CONTROL, MAX_ATTEMPTS, ClaimedStep, Dispatch
from tiergate_models.suite import Suite
from tiergate_models.verdict import TierResult
from tiergate_privacy.masking import Masker
from tiergate_store.db.database import StoreUnavailable
from tiergate_store.jobs.cancellation import end_jobs
from tiergate_store.jobs.verdicts import Conclusion
from tiergate_store.queue import claims
from tiergate_store.suites import suite_at
from tiergate_worker.clock import elapsed_ms
from tiergate_worker.steps import plan
from tiergate_worker.steps.context import Progress, Resources
from tiergate_worker.steps.handlers import handle
from tiergate_worker.steps.leases import Leases
from tiergate_worker.steps.tenant_slots import Crowding

log = logging.getLogger(__name__)


class Next(NamedTuple):
    """What a step leaves for its task to do."""

    note: str
    """The task's result in Flower, so it holds no text of the item."""
    worked: bool = True
    onward: tuple[Suite, Dispatch] | None = None
    """The successors that it committed, if it is for this task to publish them."""


class Runner:
    def __init__(self, resources: Resources, slots: int) -> None:
        self._means, self._db, self._lease = resources, resources.db, resources.settings.lease
        self._leases = Leases(resources.db, self._lease)
        self._crowding = Crowding(slots)

    def run(self, job_id: str, key: str) -> Next:
        patiently, token = self._means.patiently, uuid4().hex
        claim = patiently(lambda: claims.claim_step(self._db, job_id, key, self._lease, token))
        if claim is None:
            return Next("nothing to do", worked=False)
        with self._leases.holding(claim):
            try:
                suite = patiently(lambda: suite_at(self._db, claim.suite_version))
                limited = claim.untrusted and claim.step.queue == CONTROL
                with self._crowding.room_for(claim.owner) if limited else nullcontext():
                    return self._work(suite, claim)
            except TryAgain as fault:
                log.warning("step %r will be tried again: %s", key, fault, extra={"job_id": job_id})
                return self._hand_back(claim, fault.delay, counts=fault.counts)
            except Abandoned:
                if claim.expired:
                    patiently(lambda: end_jobs(self._db, [job_id], DEADLINE))
                return Next("abandoned", worked=False)
            except StoreUnavailable:
                raise
            except Exception as error:
                log.exception("step %r broke", key, extra={"job_id": job_id})
                if claim.attempt < MAX_ATTEMPTS:
                    return self._hand_back(claim, 0, counts=True)
                # Its handler or its write fails each time, and the job is still owed a verdict.
                end = broken(f'step "{key}" broke: {type(error).__name__}')
                patiently(lambda: end_jobs(self._db, [job_id], end))
                return Next("given up")

    def _hand_back(self, claim: ClaimedStep, delay: float, *, counts: bool) -> Next:
        self._means.patiently(lambda: claims.release(self._db, claim, delay=delay, counts=counts))
        return Next("handed back")

    def _work(self, suite: Suite, claim: ClaimedStep) -> Next:
        if not claim.wanted:
            raise Abandoned
        if not claim.results and (end := ending(suite, [])):
            return self._conclude(suite, claim, None, end)
        progress = handle(self._means, suite, claim)
        if progress.result:
            progress = replace(progress, result=Masker(claim.item).record(progress.result))
        if progress.end:
            return self._conclude(suite, claim, progress.result, progress.end)
        if progress.result is None:
            return self._complete(suite, claim, progress, "sent to judges" if progress.successors else "voted")
        if claim.expired:
            raise Abandoned
        if end := ending(suite, [*claim.results, progress.result]):
            return self._conclude(suite, claim, progress.result, end)
        onward = Progress(progress.result, plan.later_tiers(suite, claim.step)[:1])
        return self._complete(suite, claim, onward, f"tier {progress.result.status}")

    def _commit(self, write: Callable[[], bool]) -> None:
        if not self._means.patiently(write):
            raise Abandoned

    def _complete(self, suite: Suite, claim: ClaimedStep, done: Progress, note: str) -> Next:
        self._commit(
            lambda: claims.complete(
                self._db, claim, done.successors, result=done.result, vote=done.vote, callback=done.callback
            )
        )
        dispatch = Dispatch(claim.job_id, claim.suite_version, claim.priority, done.successors)
        return Next(
            note, onward=(suite, dispatch) if done.successors and not claim.holds_back(done.successors) else None
        )

    def _conclude(self, suite: Suite, claim: ClaimedStep, last: TierResult | None, end: Ending) -> Next:
        spent = elapsed_ms(claim.submitted)
        conclusion = Conclusion(claim.job_id, claim.item_id, spent, suite, claim.results, last, end, claim.previous)
        self._commit(lambda: claims.conclude(self._db, claim, conclusion))
        log.info("verdict: %s", end.outcome, extra={"job_id": claim.job_id})
        return Next(f"verdict: {end.outcome}")
