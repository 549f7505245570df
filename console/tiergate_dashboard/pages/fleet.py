"""The workers and their queues, and the workers that have gone."""

from typing import Annotated

from fastapi import Depends, Response

from tiergate_dashboard.access import Needs, Viewer
from tiergate_dashboard.frame import page_router
from tiergate_models.api.fleet import Fleet
from tiergate_store.auth.permissions import Permission
from tiergate_store.queue.workers import gone, queues

router = page_router()

MOST_GONE = 50


def fleet_for(viewer: Viewer) -> Fleet:
    """It reuses the workers that were read for the notices of paused work, so they may be a second old."""
    pauses = viewer.pauses
    return Fleet(workers=pauses.workers, queues=queues(viewer.db, pauses.workers), problems=pauses.problems)


@router.get("/fleet")
def fleet_page(viewer: Annotated[Viewer, Depends(Needs(Permission.SEE_FLEET))]) -> Response:
    return viewer.page("fleet.html", fleet=fleet_for(viewer), gone=gone(viewer.db, MOST_GONE))
