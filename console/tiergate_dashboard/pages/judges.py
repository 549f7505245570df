"""The judges' page: how each has fared under one suite version, and where it was most wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from fastapi import HTTPException, Response

from tiergate_api.dependencies import Filter
from tiergate_dashboard.access import Signed
from tiergate_dashboard.frame import page_router
from tiergate_models.scoring.intervals import Estimate, share
from tiergate_models.scoring.numbers import below, weighted_mean
from tiergate_models.scoring.votes import all_votes
from tiergate_models.suite import Judge, PanelTier, Suite
from tiergate_models.verdict import TierResult, Verdict, Vote
from tiergate_store.db.database import Database
from tiergate_store.stats import dashboard
from tiergate_store.stats.dashboard import Judged
from tiergate_store.suites import suite_at, visible_suite

router = page_router()

WORST = 5


class Cast(NamedTuple):
    job: Judged
    result: TierResult
    vote: Vote


class Contrast(NamedTuple):
    """A judge's score beside what somebody with more authority said."""

    verdict: Verdict
    vote: Vote
    score: float
    other: float
    who: str
    agrees: bool


@dataclass(frozen=True)
class Record:
    tier: PanelTier
    judge: Judge
    fallback: bool
    """The figures are of the judge's fallback model, and not of its own."""
    asked: int
    errors: Estimate | None
    last_failure: Cast | None
    median_ms: float | None
    overruled: Estimate | None
    agreement: Estimate | None
    worst: list[Contrast]


def _cast(judged: Sequence[Judged], position: int, name: str) -> Iterator[Cast]:
    for job in judged:
        for result in job.verdict.tiers[position : position + 1]:
            yield from (
                Cast(job, result, vote) for vote in all_votes(result.votes, result.escalation) if vote.judge == name
            )


def _worst(seniors: Sequence[Contrast], people: Sequence[Contrast]) -> list[Contrast]:
    """On one job, a person's word overrides the escalation judge's. An item that was run often is listed once."""
    by_job = {each.verdict.job_id: each for each in (*seniors, *people)}
    wrong = sorted((each for each in by_job.values() if not each.agrees), key=lambda each: abs(each.score - each.other))
    by_item = {each.verdict.item_id or each.verdict.job_id: each for each in wrong}
    return sorted(by_item.values(), key=lambda each: -abs(each.score - each.other))[:WORST]


def _record(
    tier: PanelTier, judge: Judge, latest: Sequence[Cast], labelled: Sequence[Cast], *, fallback: bool
) -> Record:
    weights, bar = tier.weights, tier.judges_pass_from

    def score(vote: Vote, on: Vote) -> float:
        return weighted_mean((vote.scores[name], weights[name] or 1e-9) for name in on.scores)

    def contrast(cast: Cast, other: float, who: str, passes: bool) -> Contrast:
        own = score(cast.vote, cast.vote)
        return Contrast(cast.job.verdict, cast.vote, own, other, who, below(own, bar) != passes)

    def usable(cast: Cast) -> bool:
        return not cast.vote.error and cast.vote.fallback == fallback

    # A fallback is asked only after the judge's own model has failed.
    asked = [each for each in latest if each.vote.fallback or not fallback]
    voted = list(filter(usable, asked))
    seniors = [
        contrast(each, other := score(senior.vote, each.vote), senior.vote.judge, not below(other, bar))
        for each in voted
        if (senior := each.result.escalation) and not senior.vote.error and senior.vote is not each.vote
    ]
    people = [
        contrast(each, each.job.label or 0, "a person", bool(each.job.label)) for each in filter(usable, labelled)
    ]
    scores_all = len(tier.dimensions_of(judge)) == len(weights)
    times = [each.vote.duration_ms for each in voted if not each.vote.cached]
    return Record(
        tier=tier,
        judge=judge,
        fallback=fallback,
        asked=len(asked),
        errors=share(len(asked) - len(voted), len(asked)),
        last_failure=next((each for each in asked if not usable(each)), None),
        median_ms=median(times) if times else None,
        overruled=share(sum(not each.agrees for each in seniors), len(seniors)),
        agreement=share(sum(each.agrees for each in people), len(people)),
        # A person may have failed the item for a dimension that this judge does not score.
        worst=_worst(seniors, [each for each in people if each.agrees or each.other or scores_all]),
    )


def _records(db: Database, scope: str | None, suite: Suite) -> Iterator[tuple[Record, str | None]]:
    """Each with the text of its latest error."""
    judged = dashboard.latest_of_version(db, scope, suite.version)
    for position, tier in suite.panels.items():
        for judge in tier.all_judges:
            latest, labelled = (list(_cast(jobs, position, judge.name)) for jobs in judged)
            for fallback in [False, True] if judge.fallback else [False]:
                record = _record(tier, judge, latest, labelled, fallback=fallback)
                if (failure := record.last_failure) and not fallback:
                    yield record, dashboard.first_error(db, failure.job.verdict.job_id or "", position, judge.name)
                else:
                    yield record, failure and failure.vote.error


@router.get("/judges")
def judges_page(viewer: Signed, version: Filter = None, suite: Filter = None) -> Response:
    """Without a version, it shows the one that was used last."""
    viewer.refuse_unknown_suite(suite)
    db, scope = viewer.db, viewer.caller.scope
    used = [each for each in dashboard.versions_in_use(db, scope) if suite_at(db, each.version).panels]
    version = version or next((each.version for each in used if each.name == suite or not suite), None)
    try:
        shown = visible_suite(db, version, scope) if version else None
    except KeyError:
        raise HTTPException(404, f'No suite has the version "{version}".') from None
    records = list(_records(db, scope, shown)) if shown and not shown.partial else []
    return viewer.page(
        "judges.html", used=used, suite=shown, records=records, latest=dashboard.LATEST, about=shown and shown.name
    )
