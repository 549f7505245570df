"""Verdicts as files for other programs."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator, Sequence

from tiergate_models.api.jobs import Run, unfinished
from tiergate_models.suite import Suite
from tiergate_models.verdict import Verdict
from tiergate_reports.judged import Judged
from tiergate_reports.junit import junit_lines

Column = tuple[str, Callable[[Run, Verdict], object]]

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
    """Each verdict also says if its run is `unfinished`, and among several runs which `app` it is of."""
    for run, verdicts in runs:
        more = f',"app":{json.dumps(run.app, ensure_ascii=False)}' * (len(runs) > 1)
        more += f',"unfinished":"{done}"' if (done := unfinished(run)) else ""
        yield from (f"{verdict.model_dump_json()[:-1]}{more}}}\n" for verdict in verdicts)


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    risky = isinstance(cell, str) and (cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")))
    return f"'{cell}" if risky else cell


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_inert, cells))
    return line.getvalue()


def _field(name: str) -> Column:
    return name, lambda _, verdict: getattr(verdict, name)


def _tag(name: str) -> Column:
    return f"tag:{name}", lambda _, verdict: verdict.tags.get(name)


def _score(suite: Suite, position: int, dimension: str | None) -> Column:
    def read(_: Run, verdict: Verdict) -> float | None:
        results = verdict.tiers[position : position + 1]  # A job whose record could not be read has none.
        return next((each.dimensions.get(dimension) if dimension else each.score for each in results), None)

    return f"{suite.tiers[position].name}.{dimension or 'score'}", read


def _columns(suite: Suite, runs: Sequence[Run]) -> Iterator[Column]:
    """New columns go last, so that programs which read by position keep working."""
    yield from map(_field, _COLUMNS)
    for at, tier in enumerate(suite.tiers):
        yield from (_score(suite, at, name) for name in (None, *(tier.dimension_names if at in suite.panels else ())))
    if runs[0].summary.repeats > 1:
        yield _field("repeat")
    if runs[1:]:
        yield "app", lambda run, _: run.app
    yield from map(_tag, dict.fromkeys([*suite.slices, *runs[0].tags]))
    for at, tier in enumerate(suite.tiers):
        yield from (_score(suite, at, name) for name in tier.dimension_names if at not in suite.panels)
    yield "trigger", lambda _, verdict: ", ".join(tier.escalation.trigger for tier in verdict.tiers if tier.escalation)
    yield "flags", lambda _, verdict: ", ".join(verdict.flags)
    yield from map(_field, ("action", "partial", "row"))
    if any(map(unfinished, runs)):
        yield "unfinished", lambda run, _: unfinished(run)


def csv_lines(suite: Suite, runs: Sequence[Judged]) -> Iterator[str]:
    columns = list(_columns(suite, [each.run for each in runs]))
    yield "\ufeff" + _csv_line(name for name, _ in columns)  # Without the mark, Excel does not take it for UTF-8.
    for run, verdicts in runs:
        yield from (_csv_line(read(run, verdict) for _, read in columns) for verdict in verdicts)


def lines_of(form: str, suite: Suite, runs: Sequence[Judged]) -> Iterator[str]:
    if form == "junit":
        return junit_lines(runs)
    return csv_lines(suite, runs) if form == "csv" else json_lines(runs)
