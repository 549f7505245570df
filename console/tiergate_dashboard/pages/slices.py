"""The pages of pass rates and of costs, by tag."""

from dataclasses import replace

from fastapi import Response

from tiergate_api.dependencies import Filter
from tiergate_dashboard.access import Signed, Viewer
from tiergate_dashboard.frame import page_router
from tiergate_dashboard.pages.jobs import Filters, choices
from tiergate_models.text.times import moment_in
from tiergate_reports.figures import MAX_ROWS, as_rate
from tiergate_store.jobs.filters import JobFilter
from tiergate_store.stats.dashboard import latest_tag_names
from tiergate_store.stats.slices import slices
from tiergate_store.stats.spend import spend

router = page_router()

USUAL_AGE = "7d"


def _by_tag(viewer: Viewer, filters: JobFilter, by: str | None) -> tuple[JobFilter, dict[str, object]]:
    """The filter, and what the page's form needs."""
    names = list(dict.fromkeys([*latest_tag_names(viewer.db, viewer.caller.scope), *filter(None, [by])]))
    by = by or next(iter(names), None)
    usual = {} if "since" in viewer.request.query_params else {"since": USUAL_AGE}
    narrowed = replace(filters, by=by, outcome=None, since=moment_in(USUAL_AGE) if usual else filters.since)
    asked = [*usual.items(), *viewer.asked(but=("by", "outcome"))]
    return narrowed, {"by": by, "names": names, "filters": asked, "choices": choices(viewer)}


@router.get("/slices")
def slices_page(viewer: Signed, filters: Filters, by: Filter = None) -> Response:
    narrowed, form = _by_tag(viewer, filters, by)
    rows = slices(viewer.db, narrowed, 0, MAX_ROWS) if narrowed.by else None
    return viewer.page("slices.html", rows=rows, as_rate=as_rate, **form)


@router.get("/spend")
def spend_page(viewer: Signed, filters: Filters, by: Filter = None) -> Response:
    narrowed, form = _by_tag(viewer, filters, by)
    return viewer.page("spend.html", spend=spend(viewer.db, narrowed), most=MAX_ROWS, **form)
