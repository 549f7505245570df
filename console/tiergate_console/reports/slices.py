"""A summary by tag, for a terminal or a pull request."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Console

from tiergate_console.runs.connection import Connection
from tiergate_console.terminal import out, table
from tiergate_models.api.jobs import Slice
from tiergate_models.text.printing import plain
from tiergate_reports import markdown
from tiergate_reports.figures import MAX_ROWS, as_rate

_HEADINGS = ("jobs", "pass", "fail", "inconclusive", "pass rate, with 95% interval", "inconclusive rate", "mean score")


def fetch(connection: Connection, by: str | None, **filters: Any) -> Iterator[Slice]:
    return map(Slice.model_validate, connection.entries("summary", by=by, limit=1000, **filters))


def _figures(row: Slice) -> list[str]:
    counts = map(str, (row.total, row.passed, row.failed, row.inconclusive))
    mean = "" if row.mean_score is None else f"{row.mean_score:.3f}"
    return [*counts, as_rate(row.pass_rate), as_rate(row.inconclusive_rate), mean]


def _remark(by: str | None, rows: Sequence[Slice]) -> str:
    if not rows:
        return (
            "No job matches."
            if by is None
            else "No job that matches has this tag. A suite's `slices` make tags of fields."
        )
    return f"Only the {MAX_ROWS} largest are listed." * (len(rows) > MAX_ROWS)


def print_slices(by: str | None, rows: Sequence[Slice], to: Console = out) -> None:
    shown = table(by or "", *_HEADINGS)
    for row in rows[:MAX_ROWS]:
        shown.add_row(plain(row.value or "all"), *_figures(row))
    to.print(*[shown] * bool(rows), *filter(None, [_remark(by, rows)]))


def as_markdown(by: str | None, rows: Sequence[Slice]) -> Iterator[str]:
    if rows:
        yield from (f"| {markdown.cell(by or 'tag')} | {' | '.join(_HEADINGS)} |", "|---" * (len(_HEADINGS) + 1) + "|")
        yield from (f"| {' | '.join([markdown.cell(row.value or 'all'), *_figures(row)])} |" for row in rows[:MAX_ROWS])
    yield from ("", _remark(by, rows), "")
