"""The overview: how each suite fares over time, where its jobs stop, and the fleet."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from fastapi import Response

from tiergate_api.dependencies import Filter
from tiergate_dashboard.access import Anyone, Viewer, local_redirect
from tiergate_dashboard.frame import page_router
from tiergate_dashboard.funnel import funnel_of
from tiergate_dashboard.listings import Days, Source
from tiergate_dashboard.pages.fleet import fleet_for
from tiergate_dashboard.rendering import Bar
from tiergate_store.auth.permissions import Permission
from tiergate_store.jobs.filters import RunFilter
from tiergate_store.jobs.runs import run_headlines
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


def _runs_and_fleet(viewer: Viewer) -> dict[str, object]:
    runs = run_headlines(viewer.db, RunFilter(scope=viewer.caller.scope), 5).items
    return {"runs": runs, "fleet": fleet_for(viewer) if viewer.caller.may(Permission.SEE_FLEET) else None}


def _figures(viewer: Viewer, suite: str | None, source: str, days: int) -> dict[str, object]:
    """Runs and live traffic are never added up, since a test set says little about the traffic."""
    db, scope, since = viewer.db, viewer.caller.scope, datetime.now(UTC) - timedelta(days=days)
    rows = over_time(db, scope, since, "hour" if days == 1 else "day")
    totals: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in rows:
        if suite or source in ("", row.source):  # Choosing a suite's row must not hide the others.
            totals[row.suite, row.source].update({name: getattr(row, name) for name in _SUMMED})
    fitting = (row for row in rows if suite in (None, "", row.suite) and source in ("", row.source))
    latest = max(fitting, key=lambda row: row.last, default=None)
    chosen = (latest.suite, latest.source) if latest else (suite, source)
    return {
        "totals": dict(sorted(totals.items())),
        "suite": chosen[0],
        "about": chosen[0],
        "source": chosen[1],
        "charts": _charts([row for row in rows if (row.suite, row.source) == chosen], days),
        "funnel": latest and funnel_of(db, scope, latest.suite, latest.source, since),
    }


@router.get("/")
def overview(viewer: Anyone, suite: Filter = None, source: Source = "", days: Days = 30) -> Response:
    if not viewer.caller.may(Permission.READ):
        return local_redirect("/fleet")
    viewer.refuse_unknown_suite(suite)
    with ThreadPoolExecutor(1) as aside:  # Both halves mostly wait for PostgreSQL, so they are read at once.
        rest = aside.submit(_runs_and_fleet, viewer)
        values = _figures(viewer, suite, source, days) | rest.result()
    return viewer.page("overview.html", days=days, **values)
