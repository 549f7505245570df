"""Verdicts as files for other programs."""

import csv
import io
from collections.abc import Iterable, Iterator

from tiergate_models.suite import PanelTier, Suite
from tiergate_models.verdict import Verdict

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


def json_lines(verdicts: Iterable[Verdict]) -> Iterator[str]:
    return (f"{verdict.model_dump_json()}\n" for verdict in verdicts)


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    risky = isinstance(cell, str) and (cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")))
    return f"'{cell}" if risky else cell


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_inert, cells))
    return line.getvalue()


def csv_lines(suite: Suite, verdicts: Iterable[Verdict]) -> Iterator[str]:
    """A column for each tier's score, and for each dimension of a panel."""
    scores = [
        (n, name)
        for n, tier in enumerate(suite.tiers)
        for name in (None, *(tier.dimensions if isinstance(tier, PanelTier) else ()))
    ]
    headings = [f"{suite.tiers[n].name}.{name or 'score'}" for n, name in scores]
    yield "\ufeff" + _csv_line([*_COLUMNS, *headings])  # Without the mark, Excel does not take it for UTF-8.
    for verdict in verdicts:
        values = [verdict.tiers[n].dimensions.get(name) if name else verdict.tiers[n].score for n, name in scores]
        yield _csv_line([*(getattr(verdict, name) for name in _COLUMNS), *values])
