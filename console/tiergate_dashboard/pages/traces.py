"""What has become of the traces that were sent, and what to do about those that could not be judged."""

from fastapi import Response

from tiergate_dashboard.access import Signed
from tiergate_dashboard.frame import page_router
from tiergate_store.live.traces import count_waiting, trace_counts
from tiergate_traces.items import MEANINGS

router = page_router()

DAYS = 7


@router.get("/traces")
def traces_page(viewer: Signed) -> Response:
    db, scope = viewer.db, viewer.caller.scope
    counts, waiting = trace_counts(db, scope, DAYS), count_waiting(db, scope)
    return viewer.page("traces.html", counts=counts, waiting=waiting, meanings=MEANINGS, days=DAYS)
