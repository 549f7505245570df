"""The label routes. A key may label the jobs that it may see, so that a product's thumbs-down can become a label."""

from typing import Annotated, Literal

from fastapi import HTTPException, Query
from pydantic import Field

from tiergate_api.dependencies import CurrentCaller, CurrentServices, Id
from tiergate_api.filters import JobsQuery
from tiergate_api.routing import keyed_router
from tiergate_models.api.jobs import Body, Page
from tiergate_models.api.labels import MAX_NOTE, JobLabels
from tiergate_store.auth.permissions import Permission
from tiergate_store.jobs.filters import JobFilter
from tiergate_store.jobs.lookup import find_job
from tiergate_store.review import labels
from tiergate_store.review.labelling import set_label

router = keyed_router("/v1", "labels", Permission.LABEL, GET=Permission.READ)


class NewLabel(Body):
    label: Literal[0, 1] = Field(description="1 for a pass, and 0 for a fail.")
    note: str | None = Field(None, max_length=MAX_NOTE, pattern=r"^[^\x00]*$")


def _shown(found: labels.Labels) -> JobLabels:
    return JobLabels.model_validate(found._asdict() | {"given": [each._asdict() for each in found.own]})


@router.post("/jobs/{job_id}/labels")
def label_job(job_id: Id, new: NewLabel, services: CurrentServices, caller: CurrentCaller) -> JobLabels:
    """Give the job a label under the key's name, in place of any that this name gave it before."""
    if find_job(services.db, job_id, caller.scope):
        own = labels.OwnLabel(caller.name, int(new.label), (new.note or "").strip() or None)
        if found := labels.labels_of(services.db, set_label(services.db, job_id, own)):
            return _shown(found)
    raise HTTPException(404, f'there is no job "{job_id}"')


@router.get("/labels")
def list_labels(
    services: CurrentServices, caller: CurrentCaller, query: Annotated[JobsQuery, Query()]
) -> Page[JobLabels]:
    """The labels of the jobs that match, the newest job first."""
    owner = caller.team if query.own else None
    filters = JobFilter(scope=caller.scope, owner=owner, cursor=query.cursor, **query.values())
    found, cursor = labels.labels_of_jobs(services.db, filters, query.limit, items=query.item)
    return Page(items=list(map(_shown, found)), next=None if cursor is None else str(cursor))
