"""A run's verdicts and summary, for people and for programs."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from rich.text import Text

from tiergate_console.reports import exports
from tiergate_console.runs.connection import Connection
from tiergate_console.runs.running import verdicts
from tiergate_console.terminal import STYLES, err, out, plain, say, table
from tiergate_models.jobs import Run, Summary
from tiergate_models.scoring.intervals import as_percent, share
from tiergate_models.scoring.numbers import below
from tiergate_models.suite import Suite
from tiergate_models.verdict import Verdict, restored_paths

MAX_ROWS = 200
MAX_PATHS = 5


@dataclass(frozen=True)
class Reporting:
    """How a finished run is shown, and what it must reach."""

    form: str = "table"
    summary: Path | None = None
    min_pass_rate: float = 1.0
    max_inconclusive: float = 0.0
    max_review: int | None = None


def _notes(verdict: Verdict) -> str:
    escalations = [f"escalated on {tier.escalation.trigger}" for tier in verdict.tiers if tier.escalation]
    restored = list(dict.fromkeys(path for tier in verdict.tiers for path in restored_paths(tier)))
    notes = [
        "partial" * verdict.partial,
        *verdict.flags,
        *escalations,
        *(["needs review"] if verdict.needs_review else []),
        f"restored {', '.join(restored[:MAX_PATHS])}{', …' * (len(restored) > MAX_PATHS)}" if restored else None,
        verdict.reason,
    ]
    return plain("; ".join(filter(None, notes)))


def print_table(verdicts: Iterable[Verdict], total: int) -> None:
    """A long run lists only the first of the items that did not pass, or passed only with paths restored."""
    rows = table("item", "outcome", "score", "stopped at", "cost", "notes")
    for number, verdict in enumerate(verdicts, 1):
        if total > MAX_ROWS and verdict.outcome == "pass" and not any(map(restored_paths, verdict.tiers)):
            continue
        score = "" if verdict.score is None else f"{verdict.score:.2f}"
        outcome = Text(verdict.outcome, STYLES[verdict.outcome])
        name = plain(verdict.item_id or f"#{number}")
        rows.add_row(name, outcome, score, verdict.failed_at, f"{verdict.total_cost:g}", _notes(verdict))
        if rows.row_count == MAX_ROWS:
            break
    if rows.row_count:
        out.print(rows)
    if rows.row_count < total:
        out.print(f"Listed: {rows.row_count} of {total} items, passes left out. --format jsonl gives them all.")


def summary_lines(run: Run) -> list[str]:
    summary = run.summary
    unfinished = {"still open": summary.submitted - summary.done, "never submitted": summary.total - summary.submitted}
    counts = unfinished | {
        "escalated": summary.escalated,
        "need review": summary.needs_review,
        "fallback votes": summary.fallbacks,
    }
    mean = "" if summary.mean_score is None else f", mean {summary.mean_score:.3f}"
    rates = [
        f"pass rate {as_percent(share(summary.passed, summary.passed + summary.failed))};"
        f" {summary.not_scored} not scored"
    ]
    if summary.labelled:
        rates.append(f"agreement with {summary.labelled} labels: {as_percent(share(summary.agreed, summary.labelled))}")
    if 0 < (sure := summary.labelled_without_review) < summary.labelled:
        rates[-1] += f"; on the {sure} that need no review: {as_percent(share(summary.agreed_without_review, sure))}"
    return [
        f"{summary.passed} passed, {summary.failed} failed, {summary.inconclusive} inconclusive of {summary.total}; "
        + ", ".join(f"{count} {what}" for what, count in counts.items() if count or what == "escalated"),
        f"{summary.scored} of {summary.total} scored{mean};"
        f" cost {summary.total_cost:g}, cost avoided {summary.cost_avoided:g}",
        *rates,
    ]


def exit_status(summary: Summary, how: Reporting) -> int:
    """The pass rate is of the items that were decided; the rest are held against their own limit."""
    decided = summary.passed + summary.failed
    if decided and below(summary.passed / decided, how.min_pass_rate):
        return 1
    allowed = how.max_inconclusive * summary.total if how.max_inconclusive < 1 else how.max_inconclusive
    doubted = how.max_review is not None and summary.needs_review > how.max_review
    return 3 if not decided or doubted or below(allowed, summary.total - decided) else 0


def report(connection: Connection, suite: Suite, run: Run, how: Reporting) -> int:
    """Print the verdicts and the summary, and return the exit status."""
    if how.summary:
        try:
            how.summary.write_text(f"{run.model_dump_json(indent=2)}\n", encoding="utf-8")
        except OSError as error:
            say(f"{how.summary}: {error.strerror}; the summary was not written", "red")
    found = verdicts(connection, run)
    if how.form == "table":
        print_table(found, run.summary.done)
        if run.summary.failed or run.summary.inconclusive:
            out.print("For the evidence: tiergate show ITEM", style="dim")
        out.print()
    else:
        lines = exports.lines_of(how.form, suite, run, found)
        sys.stdout.buffer.writelines(line.encode() for line in lines)
        sys.stdout.buffer.flush()
    (out if how.form == "table" else err).print("\n".join(summary_lines(run)), soft_wrap=True)
    return exit_status(run.summary, how)
