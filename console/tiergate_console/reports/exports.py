"""Verdicts as files for other programs."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence

from tiergate_console.reports.judged import Judged
from tiergate_console.reports.junit import junit_lines
from tiergate_models.suite import Suite

_COLUMNS = [
    "item_id",
    "outcome",
    "score",
    "grade",
    "confidence",
    "needs_review",
    "failed_at",
    "reason_code",
    "reason",
    "total_cost",
    "cost_avoided",
    "duration_ms",
    "job_id",
]


def json_lines(runs: Sequence[Judged]) -> Iterator[str]:
    """Among several runs, each verdict also says which `app` it is of."""
    for run, verdicts in runs:
        app = f',"app":{json.dumps(run.app, ensure_ascii=False)}' * (len(runs) > 1)
        yield from (f"{verdict.model_dump_json()[:-1]}{app}}}\n" for verdict in verdicts)


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    risky = isinstance(cell, str) and (cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")))
    return f"'{cell}" if risky else cell


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_inert, cells))
    return line.getvalue()


def csv_lines(suite: Suite, runs: Sequence[Judged]) -> Iterator[str]:
    """A column for each tier's score, and for each dimension of a panel."""
    scores = [
        (n, name)
        for n, tier in enumerate(suite.tiers)
        for name in (None, *(tier.dimension_names if n in suite.panels else ()))
    ]
    headings = [f"{suite.tiers[n].name}.{name or 'score'}" for n, name in scores]
    # Later columns come last, so that the earlier ones keep their places.
    later = ["repeat"] * (runs[0].run.summary.repeats > 1) + ["app"] * (len(runs) > 1)
    tags = list(dict.fromkeys([*suite.slices, *runs[0].run.tags]))
    headings += [*later, *(f"tag:{name}" for name in tags)]
    yield "\ufeff" + _csv_line([*_COLUMNS, *headings])  # Without the mark, Excel does not take it for UTF-8.
    for run, verdicts in runs:
        for verdict in verdicts:
            values = [verdict.tiers[n].dimensions.get(name) if name else verdict.tiers[n].score for n, name in scores]
            place = [run.app if name == "app" else verdict.repeat for name in later]
            yield _csv_line(
                [*(getattr(verdict, name) for name in _COLUMNS), *values, *place, *map(verdict.tags.get, tags)]
            )


def lines_of(form: str, suite: Suite, runs: Sequence[Judged]) -> Iterator[str]:
    if form == "junit":
        return junit_lines(runs)
    return csv_lines(suite, runs) if form == "csv" else json_lines(runs)
