"""The page that compares two runs, with the items that flipped side by side."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from fastapi import HTTPException, Response

from tiergate_api.dependencies import Cursor, Filter, Id
from tiergate_dashboard.access import Signed, Viewer
from tiergate_dashboard.frame import page_router
from tiergate_dashboard.listings import excerpts, paging_by_number
from tiergate_dashboard.pages.runs import verdicts_of, visible_run
from tiergate_models.api.jobs import unfinished
from tiergate_models.scoring.comparison import PASS_RATE, Comparison, Side, compare
from tiergate_models.verdict import Outcome
from tiergate_reports.explanation import why
from tiergate_reports.figures import remarks
from tiergate_store.jobs.filters import RunFilter
from tiergate_store.jobs.lookup import find_jobs
from tiergate_store.jobs.runs import run_headlines
from tiergate_store.suites import suite_at

router = page_router()

FLIPS = 25
LONG = 1500


class Flip(NamedTuple):
    kind: str
    item_id: str
    jobs: list[str]
    """Before and after. Of an item's repeats, they are two that show the change."""
    passes: list[str]
    """How many of its repeats passed, before and after."""


def _flips(found: Comparison, before: Side, after: Side) -> Iterator[Flip]:
    kinds: dict[str, tuple[list[str], Outcome, Outcome]] = {
        "Now fail": (found.now_failing, "pass", "fail"),
        "Now inconclusive": (found.now_inconclusive, "pass", "inconclusive"),
        "Now pass": (found.now_passing, "fail", "pass"),
    }
    for kind, (names, old, new) in kinds.items():
        for name in names:
            was, now = before.items[name], after.items[name]
            passes = [f"{sum(each.scores.get(PASS_RATE, ())):g} of {len(each.seen)}" for each in (was, now)]
            yield Flip(kind, name, [was.jobs[old] or "", now.jobs[new] or ""], passes)


def _run_called(viewer: Viewer, text: str, but: str) -> str:
    """The latest of that name, or else the one whose id starts so."""
    scope = viewer.caller.scope
    if not (meant := run_headlines(viewer.db, RunFilter(scope=scope, name=text), 2).items):
        searched = run_headlines(viewer.db, RunFilter(scope=scope, search=text), 2).items
        begun = [run for run in searched if run.id.startswith(text)]
        meant = begun if len(begun) == 1 else []
    if found := [run.id for run in meant if run.id != but]:
        return str(found[0])
    raise HTTPException(404, f'No other run has the name or the id "{text}".')


@router.get("/runs/{run_id}/compare")
def compare_page(
    viewer: Signed,
    run_id: Id,
    before: Filter = None,
    other: Filter = None,
    swap: bool = False,
    kind: Filter = None,
    cursor: Cursor = None,
) -> Response:
    """Whichever of the two is older is taken as "before", unless they are swapped."""
    before = _run_called(viewer, other.strip(), run_id) if other and other.strip() else before
    pair = [visible_run(viewer, each) for each in (before or "", run_id)]
    pair.sort(key=lambda run: run.created_at, reverse=swap)
    sides = [Side(run.id, verdicts_of(viewer, run), unfinished(run)) for run in pair]
    found = compare(sides[0], sides[1])
    every = list(_flips(found, *sides))
    chosen, start = [flip for flip in every if flip.kind == kind or not kind], cursor or 0
    flips = chosen[start : start + FLIPS]
    jobs = find_jobs(viewer.db, [job_id for flip in flips for job_id in flip.jobs])
    return viewer.page(
        "compare.html",
        pair=pair,
        about=pair[1].suite,
        swap=swap,
        found=found,
        remarks=remarks(found),
        kind=kind,
        counts=Counter(flip.kind for flip in every),
        flips=flips,
        jobs=jobs,
        reasons={
            job.id: why(suite_at(viewer.db, job.suite_version), job.verdict) for job in jobs.values() if job.verdict
        },
        excerpts=excerpts(viewer, list(jobs), LONG),
        paging=paging_by_number(viewer, len(chosen), start, FLIPS),
    )
