"""How each of a suite's dimensions has scored: over time for single jobs, and from run to run."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from statistics import fmean

from fastapi import Response

from tiergate_api.dependencies import Filter
from tiergate_dashboard.access import Signed
from tiergate_dashboard.frame import page_router
from tiergate_dashboard.listings import Days
from tiergate_dashboard.rendering import Bar
from tiergate_models.scoring.comparison import Scores, named_scores
from tiergate_store.jobs.runs import run_names
from tiergate_store.stats import dashboard
from tiergate_store.stats.trends import SAMPLE, samples_over_time

router = page_router()

RUNS = 20


def _charts(samples: Sequence[tuple[str, Sequence[Scores]]]) -> dict[str, list[Bar]]:
    """A bar for each sample. One that lacks the dimension has none, rather than one of zero."""
    scores = defaultdict[str, list[list[float]]](lambda: [[] for _ in samples])
    for at, (_, sample) in enumerate(samples):
        for name, score in (entry for verdict in sample for entry in named_scores(verdict).items()):
            scores[name][at].append(score)
    return {
        name: [Bar(label, round(fmean(own), 3) if own else None) for (label, _), own in zip(samples, row, strict=True)]
        for name, row in scores.items()
    }


@router.get("/trends")
def trends_page(viewer: Signed, suite: Filter = None, days: Days = 30) -> Response:
    viewer.refuse_unknown_suite(suite)
    db, scope = viewer.db, viewer.caller.scope
    suites = list(
        dict.fromkeys([*(each.name for each in dashboard.versions_in_use(db, scope)), *filter(None, [suite])])
    )
    suite = suite or next(iter(suites), "")
    hour = datetime.now(UTC).replace(minute=0, second=0, microsecond=0)
    last, step = (hour, timedelta(hours=1)) if days == 1 else (hour.replace(hour=0), timedelta(7 if days > 60 else 1))
    periods = [last - step * n for n in range(timedelta(days) // step, -1, -1)]
    found, form = samples_over_time(db, scope, suite, periods[0], step), "%b %d, %H:%M" if days == 1 else "%b %d, %Y"
    runs = [run for run in run_names(db, scope, suite, RUNS)[::-1] if not run.partial]
    return viewer.page(
        "trends.html",
        suites=suites,
        about=suite,
        days=days,
        sample=SAMPLE,
        runs=runs,
        over_time=_charts([(each.strftime(form), found.get(each, [])) for each in periods]),
        over_runs=_charts(
            [((run.name or run.id[:8])[:20], dashboard.sample_of_run(db, run.id, SAMPLE)) for run in runs]
        ),
    )
