"""The review queue, the labels that come out of it, and their export."""

import json
from typing import Literal

from fastapi import HTTPException, Response

from tiergate_api.context import Filter, Id
from tiergate_console.dashboard.access import Admin, Form, download, local_redirect, page_router
from tiergate_console.dashboard.jobs import visible_job
from tiergate_store import labels, views

router = page_router()


@router.get("/review")
def review_page(viewer: Admin, suite: Filter = None, doubtful: Filter = None, sample: Filter = None) -> Response:
    suites = list(dict.fromkeys(each.name for each in views.versions_in_use(viewer.db, None)))
    here = {"suite": suite or next(iter(suites), ""), "doubtful": doubtful or "", "sample": sample or ""}
    queue = labels.queue(viewer.db, here["suite"], here["doubtful"], here["sample"])
    return viewer.page(
        "review.html",
        suites=suites,
        suite=here["suite"],
        queue=queue,
        job=queue.job_id and visible_job(viewer, queue.job_id),
        details=queue.job_id and views.details(viewer.db, queue.job_id),
        here=here,
        onward=here | {"sample" if queue.sampled else "doubtful": queue.job_id},
    )


@router.post("/jobs/{job_id}/label")
def label(viewer: Admin, job_id: Id, form: Form) -> Response:
    job = visible_job(viewer, job_id)
    if form.get("label") not in ("0", "1"):
        raise HTTPException(400, "A label is 1 or 0.")
    labels.set_label(viewer.db, job.id, job.suite, int(form["label"]), viewer.caller.name, sampled="sampled" in form)
    return local_redirect(form.get("next", f"/jobs/{job.id}"))


@router.get("/labels/{part}.jsonl")
def export(viewer: Admin, part: Literal["sample", "reviewed"], suite: Filter = None) -> Response:
    items = labels.labelled_items(viewer.db, suite or "", sampled=part == "sample")
    return download((f"{json.dumps(item)}\n" for item in items), f"{part}.jsonl")
