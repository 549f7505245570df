"""Verdicts as files for other programs."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.sax.saxutils import quoteattr

from tiergate_models.jobs import Run
from tiergate_models.suite import Suite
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
        for name in (None, *(tier.dimension_names if n in suite.panels else ()))
    ]
    headings = [f"{suite.tiers[n].name}.{name or 'score'}" for n, name in scores]
    yield "\ufeff" + _csv_line([*_COLUMNS, *headings])  # Without the mark, Excel does not take it for UTF-8.
    for verdict in verdicts:
        values = [verdict.tiers[n].dimensions.get(name) if name else verdict.tiers[n].score for n, name in scores]
        yield _csv_line([*(getattr(verdict, name) for name in _COLUMNS), *values])


_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def _details(verdict: Verdict) -> Iterator[str]:
    if verdict.feedback:
        yield verdict.feedback.text
    for tier in verdict.tiers:
        if tier.status != "passed" and isinstance(tier.evidence, dict) and "output" in tier.evidence:
            failing = tier.evidence.get("failing")
            yield from map(str, [*(failing if isinstance(failing, list) else ()), tier.evidence["output"]])


def junit_lines(run: Run, verdicts: Iterable[Verdict]) -> Iterator[str]:
    """A test case for each item. An inconclusive one is an error, which CI does not take for a pass."""
    summary = run.summary
    counts = f'tests="{summary.done}" failures="{summary.failed}" errors="{summary.inconclusive}" skipped="0"'
    yield f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites {counts}>\n'
    yield f"<testsuite name={quoteattr(run.suite)} {counts}>\n"
    for number, verdict in enumerate(verdicts, 1):
        seconds = f"{sum(tier.duration_ms for tier in verdict.tiers) / 1000:.3f}"
        case = Element("testcase", classname=run.suite, name=verdict.item_id or f"item {number}", time=seconds)
        if verdict.outcome != "pass":
            tag = "failure" if verdict.outcome == "fail" else "error"
            SubElement(case, tag, message=verdict.reason or "", type=verdict.reason_code or "").text = "\n".join(
                _details(verdict)
            )
        elif verdict.needs_review:
            doubts = [f"{tier.name}: {tier.message}" for tier in verdict.tiers if tier.message]
            SubElement(case, "system-out").text = "\n".join(["It needs review.", *doubts])
        yield _NOT_XML.sub("\ufffd", tostring(case, encoding="unicode")) + "\n"
    yield "</testsuite></testsuites>\n"


def lines_of(form: str, suite: Suite, run: Run, verdicts: Iterable[Verdict]) -> Iterator[str]:
    if form == "junit":
        return junit_lines(run, verdicts)
    return csv_lines(suite, verdicts) if form == "csv" else json_lines(verdicts)
