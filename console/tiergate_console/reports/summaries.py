"""A run for people to read: as a table on a terminal, or as Markdown."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from rich.text import Text

from tiergate_console.terminal import STYLES, out, table
from tiergate_models.api.jobs import Run
from tiergate_models.text.printing import plain
from tiergate_models.verdict import Verdict, restored_paths
from tiergate_reports.figures import summary_lines
from tiergate_reports.judged import failing_tests, item_name
from tiergate_reports.markdown import MOST_LISTED, code, listing

MAX_ROWS = 200
MAX_PATHS = 5
MAX_TESTS = 10


def _notes(verdict: Verdict) -> str:
    escalations = [f"escalated on {tier.escalation.trigger}" for tier in verdict.tiers if tier.escalation]
    restored = list(dict.fromkeys(path for tier in verdict.tiers for path in restored_paths(tier)))
    notes = [
        "partial" * verdict.partial,
        *verdict.flags,
        *escalations,
        *(["needs review"] if verdict.needs_review else []),
        f"restored {', '.join(restored[:MAX_PATHS])}{', …' * (len(restored) > MAX_PATHS)}" if restored else None,
        verdict.reason or (None if restored else verdict.unconfirmed),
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
        name = plain(item_name(verdict, number))
        rows.add_row(name, outcome, score, verdict.failed_at, f"{verdict.total_cost:g}", _notes(verdict))
        if rows.row_count == MAX_ROWS:
            break
    if rows.row_count:
        out.print(rows)
    if rows.row_count < total:
        out.print(f"Listed: {rows.row_count} of {total} items, passes left out. --format jsonl gives them all.")


def _entry(verdict: Verdict, number: int) -> str:
    tests = list(failing_tests(verdict))
    named = [": ".join(map(code, filter(None, [test.name, test.cause]))) for test in tests[:MAX_TESTS]]
    entry = f"{code(item_name(verdict, number))}: {code(_notes(verdict))}"
    return "\n  - ".join([entry, *named, *[f"and at least {len(tests) - MAX_TESTS} more"] * (len(tests) > MAX_TESTS)])


def as_markdown(run: Run, verdicts: Iterable[Verdict], flaky: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Passes are only counted."""
    counts, *figures = summary_lines(run)
    yield from (f"### {' with '.join(map(code, filter(None, [run.suite, run.app])))}", "", f"**{counts}**", "")
    yield from (*(f"- {line}" for line in figures), f"- run {code(run.id)}", "")
    entries: defaultdict[str, list[str]] = defaultdict(list)
    doubted = 0
    for number, verdict in enumerate(verdicts, 1):
        doubted += verdict.outcome == "pass" and verdict.needs_review
        if (verdict.outcome != "pass" or verdict.needs_review) and len(entries[verdict.outcome]) < MOST_LISTED:
            entries[verdict.outcome].append(_entry(verdict, number))
    yield from listing("Flaky", [f"{code(name)}: {how}" for name, how in islice(flaky, MOST_LISTED)], run.summary.flaky)
    yield from listing("Failed", entries["fail"], run.summary.failed)
    yield from listing("Inconclusive", entries["inconclusive"], run.summary.inconclusive)
    yield from listing("Passed, but in need of review", entries["pass"], doubted)
