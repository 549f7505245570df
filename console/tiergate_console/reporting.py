"""A run's verdicts and summary, for people and for programs."""

from collections.abc import Iterable

from rich.text import Text

from tiergate_console.terminal import err, out, plain, table
from tiergate_models.jobs import Run, Summary
from tiergate_models.verdict import Verdict

MAX_ROWS = 200
STYLES = {"pass": "green", "fail": "red", "inconclusive": "yellow"}


def _notes(verdict: Verdict) -> str:
    escalations = [f"escalated on {tier.escalation.trigger}" for tier in verdict.tiers if tier.escalation]
    notes = [*escalations, *(["needs review"] if verdict.needs_review else []), verdict.reason]
    return plain("; ".join(filter(None, notes)))


def print_table(verdicts: Iterable[Verdict], total: int) -> None:
    """A long run lists only the first of the items that did not pass."""
    rows = table("item", "outcome", "score", "stopped at", "cost", "notes")
    for number, verdict in enumerate(verdicts, 1):
        if total > MAX_ROWS and verdict.outcome == "pass":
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
    counts = {"escalated": summary.escalated, "need review": summary.needs_review, "fallback votes": summary.fallbacks}
    mean = "" if summary.mean_score is None else f", mean {summary.mean_score:.3f}"
    return [
        f"{summary.passed} passed, {summary.failed} failed, {summary.inconclusive} inconclusive of {summary.total}; "
        + ", ".join(f"{count} {what}" for what, count in counts.items() if count or what == "escalated"),
        f"{summary.scored} of {summary.total} scored{mean};"
        f" cost {summary.total_cost:g}, cost avoided {summary.cost_avoided:g}",
    ]


def report(run: Run, verdicts: Iterable[Verdict], form: str) -> None:
    if form == "table":
        print_table(verdicts, run.summary.done)
        out.print()
    else:
        for verdict in verdicts:
            print(verdict.model_dump_json())
    (out if form == "table" else err).print("\n".join(summary_lines(run)), soft_wrap=True)


def exit_status(summary: Summary) -> int:
    if summary.failed:
        return 1
    return 3 if summary.passed < summary.total else 0
