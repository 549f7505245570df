"""The pages of pass rates and of costs, by tag."""

from dataclasses import replace

from fastapi import HTTPException, Response

from tiergate_api.dependencies import Cursor, Filter
from tiergate_dashboard.access import Signed, Viewer
from tiergate_dashboard.frame import page_router
from tiergate_dashboard.listings import paging_by_number
from tiergate_dashboard.pages.jobs import Filters, choices
from tiergate_models.api.jobs import Page, Slice
from tiergate_models.text.times import moment_in
from tiergate_reports.figures import MAX_ROWS, as_rate
from tiergate_store.jobs.filters import JobFilter
from tiergate_store.stats.dashboard import latest_tag_names
from tiergate_store.stats.slices import ORDERS, slices
from tiergate_store.stats.spend import spend

router = page_router()

USUAL_AGE = "7d"


def _by_tag(viewer: Viewer, filters: JobFilter, by: str | None) -> tuple[JobFilter, dict[str, object]]:
    """The filter, and what the page's form needs."""
    names = list(dict.fromkeys([*latest_tag_names(viewer.db, viewer.caller.scope), *filter(None, [by])]))
    by = by or next(iter(names), None)
    usual = {} if "since" in viewer.request.query_params else {"since": USUAL_AGE}
    narrowed = replace(
        filters, by=by, outcome=None, counted=None, since=moment_in(USUAL_AGE) if usual else filters.since
    )
    asked = [*usual.items(), *viewer.asked(but=("by", "outcome", "sort", "counted"))]
    return narrowed, {"by": by, "names": names, "filters": asked, "choices": choices(viewer)}


@router.get("/slices")
def slices_page(
    viewer: Signed, filters: Filters, by: Filter = None, sort: Filter = None, cursor: Cursor = None
) -> Response:
    if (sort := sort or "jobs") not in ORDERS:
        raise HTTPException(400, f"sort: choose one of {', '.join(ORDERS)}")
    (narrowed, form), start = _by_tag(viewer, filters, by), cursor or 0
    rows = slices(viewer.db, narrowed, start, MAX_ROWS, sort) if narrowed.by else Page[Slice](items=[])
    paging = paging_by_number(viewer, start + len(rows.items) + bool(rows.next), start, MAX_ROWS)
    paging = paging._replace(entries=f"More than {start + MAX_ROWS:,}") if rows.next else paging
    return viewer.page("slices.html", rows=rows, as_rate=as_rate, sort=sort, paging=paging, **form)


@router.get("/spend")
def spend_page(viewer: Signed, filters: Filters, by: Filter = None) -> Response:
    narrowed, form = _by_tag(viewer, filters, by)
    return viewer.page("spend.html", spend=spend(viewer.db, narrowed), most=MAX_ROWS, **form)
