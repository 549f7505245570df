"""The judges' page: how each has fared under one suite version, and where it was most wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from fastapi import Response

from tiergate_api.context import Filter
from tiergate_console.dashboard.access import Signed, page_router
from tiergate_models.scoring.intervals import Estimate, share
from tiergate_models.scoring.numbers import below, weighted_mean
from tiergate_models.scoring.votes import all_votes
from tiergate_models.suite import Judge, PanelTier
from tiergate_models.verdict import Verdict, Vote
from tiergate_store import views
from tiergate_store.suites import suite_at
from tiergate_store.views import Judged

router = page_router()

WORST = 5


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
    votes: int
    errors: Estimate | None
    last_error: str | None
    median_ms: float | None
    overruled: Estimate | None
    agreement: Estimate | None
    worst: list[Contrast]


def _cast(judged: Sequence[Judged], position: int, name: str) -> Iterator[tuple[Judged, Vote]]:
    for each in judged:
        result = each.verdict.tiers[position]
        yield from ((each, vote) for vote in all_votes(result.votes, result.escalation) if vote.judge == name)


def _record(
    tier: PanelTier, position: int, judge: Judge, latest: Sequence[Judged], labelled: Sequence[Judged]
) -> Record:
    weights = tier.weights

    def score(vote: Vote, on: Vote) -> float:
        return weighted_mean((vote.scores[name], weights[name] or 1e-9) for name in on.scores)

    def contrast(each: Judged, vote: Vote, other: float, who: str) -> Contrast:
        own = score(vote, vote)
        return Contrast(
            each.verdict, vote, own, other, who, below(own, tier.pass_threshold) == below(other, tier.pass_threshold)
        )

    cast = list(_cast(latest, position, judge.name))
    seniors = [
        contrast(each, vote, score(escalation.vote, vote), escalation.vote.judge)
        for each, vote in cast
        if (escalation := each.verdict.tiers[position].escalation)
        and not (vote.error or escalation.vote.error or vote is escalation.vote)
    ]
    people = [
        contrast(each, vote, each.label or 0, "a person")
        for each, vote in _cast(labelled, position, judge.name)
        if not vote.error
    ]
    errors = [vote.error for _, vote in cast if vote.error]
    times = [vote.duration_ms for _, vote in cast if not vote.cached and not vote.error]
    disputed = {
        each.verdict.item_id or each.verdict.job_id: each for each in (*seniors, *people)
    }.values()  # A person's word comes last, and stands.
    return Record(
        tier=tier,
        judge=judge,
        votes=len(cast),
        errors=share(len(errors), len(cast)),
        last_error=next(iter(errors), None),
        median_ms=median(times) if times else None,
        overruled=share(sum(not each.agrees for each in seniors), len(seniors)),
        agreement=share(sum(each.agrees for each in people), len(people)),
        worst=sorted((each for each in disputed if not each.agrees), key=lambda each: -abs(each.score - each.other))[
            :WORST
        ],
    )


@router.get("/judges")
def judges_page(viewer: Signed, version: Filter = None) -> Response:
    db, scope = viewer.db, viewer.caller.scope
    suites = [suite_at(db, each.version) for each in views.versions_in_use(db, scope)]
    suites = [suite for suite in suites if suite.panels]
    suite, records = next((each for each in suites if version in (None, each.version)), None), []
    if suite:
        latest, labelled = (views.latest_of_version(db, scope, suite.version, labelled=only) for only in (False, True))
        records = [
            _record(tier, position, judge, latest, labelled)
            for position, tier in suite.panels.items()
            for judge in tier.all_judges
        ]
    return viewer.page("judges.html", suites=suites, suite=suite, records=records, latest=views.LATEST)
