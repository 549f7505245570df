"""The page of pass rates by tag."""

from dataclasses import replace

from fastapi import Response

from tiergate_api.dependencies import Filter
from tiergate_dashboard.access import Signed
from tiergate_dashboard.frame import page_router
from tiergate_dashboard.pages.jobs import Filters, choices
from tiergate_models.text.times import moment_in
from tiergate_reports.figures import MAX_ROWS, as_rate
from tiergate_store.stats.dashboard import latest_tag_names
from tiergate_store.stats.slices import slices

router = page_router()

USUAL_AGE = "7d"


@router.get("/slices")
def slices_page(viewer: Signed, filters: Filters, by: Filter = None) -> Response:
    names = list(dict.fromkeys([*latest_tag_names(viewer.db, viewer.caller.scope), *filter(None, [by])]))
    by = by or next(iter(names), None)
    usual = {} if "since" in viewer.request.query_params else {"since": USUAL_AGE}
    narrowed = replace(filters, by=by, outcome=None, since=moment_in(USUAL_AGE) if usual else filters.since)
    return viewer.page(
        "slices.html",
        by=by,
        names=names,
        rows=slices(viewer.db, narrowed, 0, MAX_ROWS) if by else None,
        filters=[*usual.items(), *viewer.asked(but=("by", "outcome"))],
        choices=choices(viewer),
        as_rate=as_rate,
    )
