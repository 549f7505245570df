"""The overview: how each suite fares over time, where its jobs stop, and the fleet."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

from fastapi import Query, Response

from tiergate_api.context import Filter
from tiergate_console.dashboard.access import Signed, page_router
from tiergate_console.reports.pages import Bar
from tiergate_models.suite import Suite
from tiergate_store import views
from tiergate_store.runs import list_runs
from tiergate_store.suites import suite_at
from tiergate_store.workers import fleet

router = page_router()

_SUMMED = ("jobs", "passed", "failed", "escalated", "cost", "avoided")


def _charts(rows: Sequence[views.PeriodTotal], days: int, unit: str) -> dict[str, list[Bar]]:
    """A period without verdicts has no bar, rather than one of zero."""
    hourly, now = unit == "hour", datetime.now(UTC).replace(minute=0, second=0, microsecond=0)
    last, step = (now, timedelta(hours=1)) if hourly else (now.replace(hour=0), timedelta(days=1))
    periods = [last - step * n for n in range(timedelta(days=days) // step, -1, -1)]
    found = {row.period: row for row in rows}

    def bars(value: Callable[[views.PeriodTotal], float | None]) -> list[Bar]:
        return [
            Bar(f"{each:%H:%M}" if hourly else f"{each:%b %d}", value(found[each]) if each in found else None)
            for each in periods
        ]

    return {
        "Pass rate": bars(lambda row: row.passed / (row.passed + row.failed) if row.passed + row.failed else None),
        "Escalation rate": bars(lambda row: row.escalated / row.jobs),
        "Cost": bars(lambda row: row.cost),
    }


def _funnel(suite: Suite, totals: Sequence[views.StatusTotal]) -> list[dict[str, Any]]:
    rows = []
    for position, tier in enumerate(suite.tiers):
        own = [row for row in totals if row.position == position and row.status != "skipped"]
        counts = Counter({row.status: row.results for row in own})
        spent = {"cost": sum(row.cost for row in own), "avoided": (totals[0].jobs - counts.total()) * tier.cost}
        rows.append({"name": tier.name, "reached": counts.total(), "counts": counts, **spent})
    return rows


@router.get("/")
def overview(viewer: Signed, suite: Filter = None, days: Annotated[int, Query(ge=1, le=365)] = 30) -> Response:
    db, scope, unit = viewer.db, viewer.caller.scope, "hour" if days == 1 else "day"
    rows = views.over_time(db, scope, days, unit)
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        totals[row.suite].update({name: getattr(row, name) for name in _SUMMED})
    used = next((each for each in views.versions_in_use(db, scope) if suite in (None, each.name)), None)
    stops = views.funnel(db, scope, used.version) if used else []
    return viewer.page(
        "overview.html",
        days=days,
        totals=dict(sorted(totals.items())),
        used=used,
        charts=_charts([row for row in rows if used and row.suite == used.name], days, unit),
        funnel=_funnel(suite_at(db, used.version), stops) if used and stops else [],
        judged=stops[0].jobs if stops else 0,
        runs=list_runs(db, scope, {}, 5).items,
        fleet=fleet(db) if viewer.admin else None,
        flower=viewer.parts.settings.flower_url,
    )
