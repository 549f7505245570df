"""Reporting on finished runs: their verdicts, their summaries, how they compare, and the exit status."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from tiergate_console.outputs import write_whole
from tiergate_console.reports import comparison, slices, summaries
from tiergate_console.runs.connection import Connection
from tiergate_console.runs.submission import verdicts
from tiergate_console.terminal import err, out, say, write
from tiergate_models.api.jobs import Run, Slice, Summary, unfinished
from tiergate_models.scoring.calibrated import staleness
from tiergate_models.scoring.comparison import Side, compare
from tiergate_models.scoring.numbers import below
from tiergate_models.scoring.votes import all_votes
from tiergate_models.suite import Suite
from tiergate_models.text.printing import plain
from tiergate_reports import exports, figures, markdown
from tiergate_reports.judged import Judged, flaky_items


@dataclass(frozen=True)
class Reporting:
    """How a finished run is shown, and what it must reach."""

    form: str = "table"
    summary: Path | None = None
    min_pass_rate: float = 1.0
    max_inconclusive: float = 0.0
    max_review: int | None = None
    by: str | None = None


def exit_status(summary: Summary, how: Reporting, unconfirmed: int) -> int:
    """The pass rate is of the items that were decided; the rest are held against their own limit."""
    decided = summary.passed + summary.failed
    if decided and below(summary.passed / decided, how.min_pass_rate):
        return 1
    allowed = how.max_inconclusive * summary.total if how.max_inconclusive < 1 else how.max_inconclusive
    doubted = unconfirmed > 0 if how.max_review is None else summary.needs_review > how.max_review
    return 3 if not decided or doubted or below(allowed, summary.total - decided) else 0


def _write_summary(path: Path, runs: Sequence[Run]) -> bool:
    """Whether it was written. If not, the verdicts are still worth showing."""
    listed = [run.model_dump(mode="json") for run in runs]
    try:
        write_whole(path, f"{json.dumps(listed if runs[1:] else listed[0], indent=2, ensure_ascii=False)}\n")
    except OSError as error:
        say(f"{path}: {error.strerror}; the summary was not written", "red")
        return False
    return True


def _flaky(connection: Connection, run: Run) -> Iterator[tuple[str, str]]:
    return flaky_items(verdicts(connection, run) if run.summary.flaky else ())


def _slices(connection: Connection, run: Run, by: str) -> list[Slice]:
    return list(islice(slices.fetch(connection, by, run_id=run.id), figures.MAX_ROWS + 1))


def _as_markdown(connection: Connection, run: Run, by: str | None) -> Iterator[str]:
    yield from summaries.as_markdown(run, verdicts(connection, run), _flaky(connection, run))
    yield from slices.as_markdown(by, _slices(connection, run, by)) if by else ()


def _print_run(connection: Connection, run: Run, by: str | None, *, as_table: bool, titled: bool) -> None:
    to = out if as_table else err
    if titled:
        to.print(plain(run.app), style="bold", soft_wrap=True)
    if as_table:
        summaries.print_table(verdicts(connection, run), run.summary.done)
        if run.summary.failed or run.summary.inconclusive:
            out.print("For the evidence: tiergate show ITEM", style="dim")
        out.print()
    if by:
        slices.print_slices(by, _slices(connection, run, by), to)
    flaky = [f"flaky: {name} {how}" for name, how in islice(_flaky(connection, run), summaries.MAX_ROWS)]
    to.print(plain("\n".join([*figures.summary_lines(run), *flaky, *[""] * titled])), soft_wrap=True)


def _warn_if_stale(connection: Connection, suite: Suite, run: Run) -> None:
    """A changed model shows in any of its votes, so the first verdicts are enough."""
    for at, fitted in ((at, tier.calibration) for at, tier in suite.panels.items() if tier.calibration):
        panels = (result for each in islice(verdicts(connection, run), 50) for result in each.tiers[at : at + 1])
        found = (staleness(fitted, all_votes(result.votes, result.escalation)) for result in panels)
        if stale := next(filter(None, found), None):
            say(f"warning: {stale}", "yellow")


def _unconfirmed(connection: Connection, run: Run) -> int:
    """Says why the first such pass is unconfirmed, and returns how many there are."""
    if not run.summary.needs_review:
        return 0
    doubted = connection.entries("runs", run.id, "jobs", outcome="pass", needs_review=True)
    found = [(job["item_id"] or job["id"], why) for job in doubted if (why := job["verdict"].get("unconfirmed"))]
    if found:
        say(f"Unconfirmed passes: {len(found)}. The first is {found[0][0]}, in {found[0][1]}", "yellow")
    return len(found)


def report(
    connection: Connection, suite: Suite, runs: Sequence[Run], how: Reporting, opening: Iterable[str] = ()
) -> int:
    """Each later run is compared with the first. Returns the worst exit status, and 1 for a regression.

    `opening` goes at the top of the Markdown.
    """
    written = not how.summary or _write_summary(how.summary, runs)
    sides = [Side(run.app or run.id, verdicts(connection, run), unfinished(run)) for run in runs] if runs[1:] else []
    comparisons = [(compare(sides[0], side), sides[0], side) for side in sides[1:]]
    if how.form == "markdown":
        each = (_as_markdown(connection, run, how.by) for run in runs)
        write([markdown.comment(chain(opening, *(comparison.as_markdown(*found) for found in comparisons), *each))])
    elif how.form != "table":
        write(exports.lines_of(how.form, suite, [Judged(run, verdicts(connection, run)) for run in runs]))
    for run in runs:
        _print_run(connection, run, how.by, as_table=how.form == "table", titled=len(runs) > 1)
    for found, before, after in comparisons if how.form != "markdown" else ():
        to = out if how.form == "table" else err
        to.print(plain(f"From {before.name} to {after.name}"), style="bold", soft_wrap=True)
        comparison.print_comparison(found, to=to)
    _warn_if_stale(connection, suite, runs[0])
    statuses = {exit_status(run.summary, how, _unconfirmed(connection, run)) for run in runs} | {0 if written else 2}
    return 1 if 1 in statuses or any(found.regressed for found, _, _ in comparisons) else max(statuses)
