"""The review queue: one job at a time for each reviewer."""

import hashlib
from collections.abc import Mapping
from typing import Any, Literal

from fastapi import Response

from tiergate_api.dependencies import Filter, Id
from tiergate_config.suites.fields import names_in
from tiergate_dashboard.access import Form, Labeller, Viewer, local_redirect
from tiergate_dashboard.frame import page_router
from tiergate_dashboard.pairs import blind, sides_in
from tiergate_models.item.expressions import parsed
from tiergate_models.item.tags import EXPORTED_FROM
from tiergate_models.suite import Suite
from tiergate_reports.explanation import explain
from tiergate_store.review import assignments, labels
from tiergate_store.review.assignments import Assignment, Reviewer
from tiergate_store.stats import dashboard
from tiergate_store.suites import suite_at

router = page_router()

_ALWAYS_SHOWN = {"input", "output", "context", "reference", "messages"}


def _desk(viewer: Viewer, suite: str) -> Reviewer:
    return Reviewer(hashlib.sha256((viewer.csrf or viewer.caller.name).encode()).hexdigest(), suite)


def _opinions(suite: Suite, item: Mapping[str, Any]) -> set[str]:
    """The item's fields that say what somebody else made of it."""
    paths = (judge.recorded for tier in suite.panels.values() for judge in tier.all_judges if judge.recorded)
    recorded = {name for path in paths for name in names_in(parsed(path))}
    return ({"label", EXPORTED_FROM} | recorded - _ALWAYS_SHOWN) & item.keys()


def _assigned(viewer: Viewer, reviewer: Reviewer, earlier: Assignment | None) -> dict[str, object]:
    """`earlier` is a job that the reviewer has gone back to."""
    given = earlier and labels.labels_of(viewer.db, earlier.job_id)
    own = given.of(viewer.caller.name) if given else None
    if earlier and not given:
        assignments.hand_back(viewer.db, reviewer, earlier)
    if (assignment := earlier if own else assignments.assign(viewer.db, reviewer)) is None:
        return {"job": None}
    job, item = viewer.job(assignment.job_id), dashboard.details(viewer.db, assignment.job_id).item
    suite = suite_at(viewer.db, job.suite_version)
    opinions, sides = _opinions(suite, item), sides_in(suite, item, job.verdict)
    return {
        "job": job,
        "sampled": assignment.sampled,
        "own": own,
        "sides": sides and blind(suite, item, sides),
        # The same each time that this person sees the job, so that their note on "the left one" keeps its sense.
        "output_left": hashlib.sha256(f"{job.id} {viewer.caller.name}".encode()).digest()[0] % 2 == 0,
        "item": {name: value for name, value in item.items() if name not in opinions},
        "opinions": {name: value for name, value in item.items() if name in opinions},
        "account": explain(suite, job.verdict.tiers if job.verdict else [], job.verdict),
    }


@router.get("/review")
def review_page(
    viewer: Labeller,
    suite: Filter = None,
    job: Filter = None,
    sampled: bool = False,
    saved: Filter = None,
    order: Literal["", "doubt"] = "",
) -> Response:
    viewer.refuse_unknown_suite(suite)
    suites = list(
        dict.fromkeys(
            [*(each.name for each in dashboard.versions_in_use(viewer.db, viewer.caller.scope)), *filter(None, [suite])]
        )
    )
    reviewer = _desk(viewer, suite or next(iter(suites), ""))._replace(teaching=bool(order))
    return viewer.page(
        "review.html",
        suites=suites,
        suite=reviewer.suite,
        order=order,
        **_assigned(viewer, reviewer, Assignment(job, sampled) if job else None),
        saved=saved and labels.labels_of(viewer.db, saved),
        waiting=assignments.waiting(viewer.db, reviewer),
        tally=labels.tally(viewer.db, reviewer.suite),
    )


@router.post("/jobs/{job_id}/skip")
def skip(viewer: Labeller, job_id: Id, form: Form) -> Response:
    assignments.skip(viewer.db, _desk(viewer, viewer.job(job_id).suite), job_id)
    return local_redirect(form.get("next", "/review"))


@router.post("/review/skipped")
def back_to_skipped(viewer: Labeller, form: Form, suite: Filter = None) -> Response:
    assignments.forget_skips(viewer.db, _desk(viewer, suite or ""))
    return local_redirect(form.get("next", "/review"))
