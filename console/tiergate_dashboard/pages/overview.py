"""The overview: how each suite fares over time, where its jobs stop, and the fleet."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import Query, Response

from tiergate_api.dependencies import Filter
from tiergate_dashboard.access import Signed, Viewer
from tiergate_dashboard.frame import page_router
from tiergate_dashboard.funnel import funnel_of
from tiergate_dashboard.rendering import Bar
from tiergate_models.api.fleet import Fleet
from tiergate_store.auth.permissions import Permission
from tiergate_store.jobs.filters import RunFilter
from tiergate_store.jobs.runs import run_headlines
from tiergate_store.queue.workers import queues
from tiergate_store.stats.figures import PeriodTotal, over_time

router = page_router()

_SUMMED = ("passed", "failed", "inconclusive", "draws", "escalated", "cost", "avoided")


def _charts(rows: Sequence[PeriodTotal], days: int) -> dict[str, list[Bar]]:
    """A period without verdicts has no bar, rather than one of zero."""
    now = datetime.now(UTC).replace(minute=0, second=0, microsecond=0)
    last, step = (now, timedelta(hours=1)) if days == 1 else (now.replace(hour=0), timedelta(days=1))
    periods = [last - step * n for n in range(timedelta(days=days) // step, -1, -1)]
    found, form = {row.period: row for row in rows}, "%b %d, %H:%M" if days == 1 else "%b %d, %Y"
    labelled = [(each.strftime(form), found.get(each)) for each in periods]

    def bars(value: Callable[[PeriodTotal], float | None]) -> list[Bar]:
        return [Bar(label, value(row) if row else None) for label, row in labelled]

    return {
        "Pass rate": bars(lambda row: row.passed / (row.passed + row.failed) if row.passed + row.failed else None),
        "Escalation rate": bars(lambda row: row.escalated / (row.passed + row.failed + row.inconclusive)),
        "Cost": bars(lambda row: row.cost),
    }


def _fleet(viewer: Viewer) -> Fleet:
    """It reuses the workers that were read for the notices of paused work, so they may be a second old."""
    pauses = viewer.pauses
    return Fleet(workers=pauses.workers, queues=queues(viewer.db, pauses.workers), problems=pauses.problems)


def _runs_and_fleet(viewer: Viewer) -> dict[str, object]:
    runs = run_headlines(viewer.db, RunFilter(scope=viewer.caller.scope), 5).items
    return {"runs": runs, "fleet": _fleet(viewer) if viewer.caller.may(Permission.SEE_FLEET) else None}


def _figures(viewer: Viewer, suite: str | None, days: int) -> dict[str, object]:
    db, scope, since = viewer.db, viewer.caller.scope, datetime.now(UTC) - timedelta(days=days)
    rows = over_time(db, scope, since, "hour" if days == 1 else "day")
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        totals[row.suite].update({name: getattr(row, name) for name in _SUMMED})
    suite = suite or (max(rows, key=lambda row: row.last).suite if rows else None)
    return {
        "totals": dict(sorted(totals.items())),
        "suite": suite,
        "charts": _charts([row for row in rows if row.suite == suite], days),
        "funnel": funnel_of(db, scope, suite, since) if suite and suite in totals else None,
    }


@router.get("/")
def overview(viewer: Signed, suite: Filter = None, days: Annotated[int, Query(ge=1, le=365)] = 30) -> Response:
    viewer.refuse_unknown_suite(suite)
    with ThreadPoolExecutor(1) as aside:  # Both halves mostly wait for PostgreSQL, so they are read at once.
        rest = aside.submit(_runs_and_fleet, viewer)
        values = _figures(viewer, suite, days) | rest.result()
    return viewer.page("overview.html", days=days, flower=viewer.services.settings.flower_url, **values)
