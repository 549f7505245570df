"""Giving, taking back and settling labels; their list; and their export."""

import json
from collections.abc import Callable, Mapping
from typing import Literal

from fastapi import HTTPException, Request, Response

from tiergate_api.dependencies import Cursor, Filter, Id
from tiergate_dashboard.access import (
    Fields,
    Form,
    Labeller,
    Needs,
    Viewer,
    checked_fields,
    download,
    local_path,
    local_redirect,
    viewer_of,
)
from tiergate_dashboard.frame import bearer_key, framed, page_router
from tiergate_dashboard.listings import ROWS, Search, excerpts, paging_by_number
from tiergate_dashboard.pages.jobs import choices
from tiergate_models.api.labels import MAX_NOTE
from tiergate_models.api.limits import MAX_ITEMS_PER_RUN
from tiergate_store.auth.permissions import Permission
from tiergate_store.db.paging import count_up_to
from tiergate_store.review import labelling, labels
from tiergate_store.review.labels import OwnLabel

router = page_router()


def _own_label(viewer: Viewer, form: Mapping[str, str]) -> OwnLabel:
    note = form.get("note", "").replace("\r\n", "\n").strip()
    if form.get("label") not in ("0", "1"):
        raise HTTPException(400, "A label is 1 or 0.")
    if len(note) > MAX_NOTE or "\0" in note:
        raise HTTPException(400, f"A note is up to {MAX_NOTE:,} characters, without NUL. Go back to change it.")
    return OwnLabel(viewer.caller.name, int(form["label"]), note or None)


def _change(
    viewer: Viewer, job_id: str, form: Mapping[str, str], change: Callable[[str], None], unsaved: OwnLabel | None = None
) -> Response:
    """A change from a stale page is answered with how things stand now."""
    job, target = viewer.job(job_id), form.get("next", f"/jobs/{job_id}")
    try:
        change(job.id)
    except labelling.Stale:
        now = labels.labels_of(viewer.db, holder := labelling.holder_of(viewer.db, job.id))
        values = {"job": job, "holder": holder, "labels": now, "unsaved": unsaved, "sampled": "sampled" in form}
        return framed(viewer.request, "stale.html", 409, next=local_path(target), **values)
    return local_redirect(target)


def save_label(viewer: Viewer, job_id: str, form: Mapping[str, str]) -> Response:
    own = _own_label(viewer, form)

    def save(job_id: str) -> None:
        holder = labelling.set_label(viewer.db, job_id, own, form.get("seen"))
        if "sampled" in form:
            labelling.join_sample(viewer.db, viewer.caller.scope, holder)

    return _change(viewer, job_id, form, save, own)


def unsaved_label(form: Mapping[str, str]) -> dict[str, str]:
    """The fields that the sign-in form keeps for it."""
    return {name: form[name] for name in ("job", "label", "note", "sampled", "seen") if name in form}


@router.post("/jobs/{job_id}/label")
def label(request: Request, job_id: Id, fields: Fields) -> Response:
    try:
        viewer = Needs(Permission.REVIEW)(viewer_of(request))
    except HTTPException as error:
        if error.status_code != 401 or bearer_key(request) is not None:
            raise
        target, unsaved = fields.get("next", f"/jobs/{job_id}"), unsaved_label(fields | {"job": job_id})
        return framed(request, "sign_in.html", 401, next=target, refusal=None, unsaved=unsaved)
    return save_label(viewer, job_id, checked_fields(viewer, fields))


@router.post("/jobs/{job_id}/label/undo")
def undo(viewer: Labeller, job_id: Id, form: Form) -> Response:
    db, name = viewer.db, viewer.caller.name
    return _change(viewer, job_id, form, lambda job: labelling.take_back(db, job, name, form.get("seen")))


@router.post("/jobs/{job_id}/label/settle")
def settle(viewer: Labeller, job_id: Id, form: Form) -> Response:
    db, name = viewer.db, viewer.caller.name
    if "reopen" in form:
        return _change(viewer, job_id, form, lambda job: labelling.reopen(db, job, name, form.get("seen")))
    ruling = _own_label(viewer, form)
    return _change(viewer, job_id, form, lambda job: labelling.settle(db, job, ruling), ruling)


@router.get("/labels")
def list_page(
    viewer: Labeller,
    search: Search,
    suite: Filter = None,
    state: Literal["", "disputed", "settled", "sample"] = "",
    cursor: Cursor = None,
) -> Response:
    listing, start = labels.listing_of_labels(viewer.caller.scope, suite, state, search), cursor or 0
    found = labels.list_labels(viewer.db, listing, start, ROWS)
    return viewer.page(
        "labels.html",
        found=found,
        excerpts=excerpts(viewer, [each.job_id for each in found]),
        paging=paging_by_number(viewer, count_up_to(viewer.db, listing, MAX_ITEMS_PER_RUN), start, ROWS),
        choices={"suite": choices(viewer)["suite"], "state": ["disputed", "settled", "sample"]},
    )


@router.get("/labels/{part}.jsonl")
def export(viewer: Labeller, part: Literal["sample", "reviewed"], suite: Filter = None) -> Response:
    viewer.refuse_unknown_suite(suite)
    items = labels.labelled_items(viewer.db, viewer.caller.scope, suite or "", sampled=part == "sample")
    return download((f"{json.dumps(item)}\n" for item in items), f"{part}.jsonl")
