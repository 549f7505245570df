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
from tiergate_models.api.jobs import Job
from tiergate_models.item.expressions import parsed
from tiergate_models.item.tags import EXPORTED_FROM
from tiergate_models.suite import Suite
from tiergate_reports.explanation import explain
from tiergate_store.jobs.lookup import find_job
from tiergate_store.review import assignments, labels
from tiergate_store.review.assignments import Assignment, Reviewer
from tiergate_store.review.labelling import holder_of
from tiergate_store.stats import dashboard
from tiergate_store.suites import suite_at

router = page_router()

_ALWAYS_SHOWN = {"input", "output", "context", "reference", "messages"}


def _desk(viewer: Viewer, suite: str) -> Reviewer:
    return Reviewer(
        hashlib.sha256((viewer.csrf or repr(viewer.caller)).encode()).hexdigest(), viewer.caller.scope, suite
    )


def _opinions(suite: Suite, item: Mapping[str, Any]) -> set[str]:
    """The item's fields that say what somebody else made of it."""
    paths = (judge.recorded for tier in suite.panels.values() for judge in tier.all_judges if judge.recorded)
    recorded = {name for path in paths for name in names_in(parsed(path))}
    return ({"label", EXPORTED_FROM} | recorded - _ALWAYS_SHOWN) & item.keys()


def _visible(viewer: Viewer, job_id: str | None) -> Job | None:
    """The job that now holds that one's item. An address may outlive both."""
    return find_job(viewer.db, holder_of(viewer.db, job_id), viewer.caller.scope) if job_id else None


def _output_left(viewer: Viewer, job: Job) -> bool:
    """The same each time that this person sees the job, so that their note on "the left one" keeps its sense."""
    return hashlib.sha256(f"{job.id} {viewer.caller.name}".encode()).digest()[0] % 2 == 0


def _criteria(suite: Suite) -> dict[str, str | None]:
    names = (name for tier in suite.panels.values() for name in tier.weights)
    return {name: suite.rubrics[name].criterion if name in suite.rubrics else None for name in names}


def _assigned(viewer: Viewer, reviewer: Reviewer, job: Job | None, sampled: bool) -> dict[str, object]:
    """`job` is one that the reviewer has gone back to."""
    if job and job.verdict:
        assignments.hand_back(viewer.db, reviewer, Assignment(job.id, sampled))
    elif assignment := assignments.assign(viewer.db, reviewer):
        job, sampled = viewer.job(assignment.job_id), assignment.sampled
    else:
        return {"job": None}
    suite, item = suite_at(viewer.db, job.suite_version), dashboard.details(viewer.db, job.id).item
    opinions, sides = _opinions(suite, item), sides_in(suite, item, job.verdict)
    return {
        "job": job,
        "sampled": sampled,
        "labels": labels.labels_of(viewer.db, job.id),
        "criteria": _criteria(suite),
        "sides": sides and blind(suite, item, sides),
        "output_left": _output_left(viewer, job),
        "item": {name: value for name, value in item.items() if name not in opinions},
        "opinions": {name: value for name, value in item.items() if name in opinions},
        "account": explain(suite, job.verdict.tiers if job.verdict else [], job.verdict),
    }


def _saved(viewer: Viewer, job: Job | None) -> dict[str, object]:
    """A choice between two answers is told by its side, since "pass" would give away whose answer it was."""
    found = job and labels.labels_of(viewer.db, job.id)
    if not (job and found and (own := found.of(viewer.caller.name))):
        return {"saved": None}
    is_pair = sides_in(suite_at(viewer.db, job.suite_version), dashboard.details(viewer.db, job.id).item, job.verdict)
    return {"saved": found, "last": own, "chosen": is_pair and (1 if own.label == _output_left(viewer, job) else 2)}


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
        **_assigned(viewer, reviewer, _visible(viewer, job), sampled),
        **_saved(viewer, _visible(viewer, saved)),
        waiting=assignments.waiting(viewer.db, reviewer),
        tally=labels.tally(viewer.db, reviewer.scope, reviewer.suite),
    )


@router.post("/jobs/{job_id}/skip")
def skip(viewer: Labeller, job_id: Id, form: Form) -> Response:
    assignments.skip(viewer.db, _desk(viewer, "").holder, job_id)
    return local_redirect(form.get("next", "/review"))


@router.post("/review/skipped")
def back_to_skipped(viewer: Labeller, form: Form, suite: Filter = None) -> Response:
    assignments.forget_skips(viewer.db, _desk(viewer, suite or ""))
    return local_redirect(form.get("next", "/review"))
