"""The figures of a run or a slice, in words."""

from collections.abc import Callable
from functools import partial

from tiergate_models.api.jobs import Run, Summary, cut_short
from tiergate_models.scoring.comparison import LEAST_PAIRS, Comparison
from tiergate_models.scoring.intervals import Estimate, as_percent, share
from tiergate_models.scoring.numbers import below

MAX_ROWS = 100


def as_rate(rate: dict[str, float] | None) -> str:
    return as_percent(Estimate(**rate) if rate else None)


def _rates(summary: Summary) -> list[str]:
    rate = partial(share, repeats=summary.repeats)
    rates = [
        f"pass rate {as_percent(rate(summary.passed, summary.passed + summary.failed))};"
        f" {summary.not_scored} not scored"
    ]
    if summary.labelled:
        rates.append(f"agreement with {summary.labelled} labels: {as_percent(rate(summary.agreed, summary.labelled))}")
    if 0 < (sure := summary.labelled_without_review) < summary.labelled:
        rates[-1] += f"; on the {sure} that need no review: {as_percent(rate(summary.agreed_without_review, sure))}"
    if summary.repeats > 1:
        items = summary.total // summary.repeats
        rates.append(f"{items} items, {summary.repeats} times each; {summary.flaky} flaky")
    return rates


def summary_lines(run: Run, *, rates: bool = True) -> list[str]:
    summary = run.summary
    missing = "never submitted" if run.cancelled else "not submitted yet"
    unfinished = {"still open": summary.submitted - summary.done, missing: summary.total - summary.submitted}
    counts = unfinished | {
        "with no output from the app": summary.app_errors,
        "escalated": summary.escalated,
        "need review": summary.needs_review,
        "fallback votes": summary.fallbacks,
    }
    mean = "" if summary.mean_score is None else f", mean {summary.mean_score:.3f}"
    return [
        f"{summary.passed} passed, {summary.failed} failed, {summary.inconclusive} inconclusive of {summary.total}; "
        + ", ".join(f"{count} {what}" for what, count in counts.items() if count or what == "escalated"),
        f"{summary.scored} of {summary.total} scored{mean};"
        f" cost {summary.total_cost:g}, cost avoided {summary.cost_avoided:g}",
        *(_rates(summary) if rates else ()),
        *[f"{summary.erased} more have been erased"] * bool(summary.erased),
        *["cancelled before all of its items were decided"] * cut_short(run),
        *["partial: only a part of the suite was run, so this counts in no other figure"] * run.partial,
    ]


def _conclusion(found: Comparison, quote: Callable[[str], str]) -> str:
    lacking = " and ".join(f'the "{side}" run is unfinished ({quote(done)})' for side, done in found.unfinished.items())
    if worse := [quote(each.name) for each in found.changes if each.regression]:
        return f"Regression in {', '.join(worse)}{lacking and f' so far, though {lacking}'}."
    if lacking:
        return f"Too little is known to tell: {lacking}."
    if found.too_few:
        return (
            f"Too few items pair to tell. It takes {LEAST_PAIRS}, and half of the smaller run."
            " Items pair if they have the same `id`, and neither is inconclusive."
        )
    if unsettled := [quote(each.name) for each in found.changes if each.unsettled]:
        return f"A drop in {', '.join(unsettled)}, but there are too few items to tell it from chance."
    if slight := [quote(each.name) for each in found.changes if below(each.change.high, 0)]:
        return f"A significant drop in {', '.join(slight)}, but none larger than --min-drop."
    if lost := len(found.now_inconclusive):
        return f"No significant regression among those that pair, but {lost} that passed are now inconclusive."
    return "No significant regression."


def remarks(found: Comparison, quote: Callable[[str], str] = str) -> list[str]:
    lines = [
        f"{found.pairs} items pair. Left out: {found.inconclusive} inconclusive,"
        f" {found.only_before} only in the first, {found.only_after} only in the second."
    ]
    if found.suites_before != found.suites_after:
        versions = f"{quote(', '.join(found.suites_before))} and {quote(', '.join(found.suites_after))}"
        lines.append(f"The suite versions differ ({versions}), so a change may lie in the judging.")
    if found.partial:
        lines.append("A partial run is being compared: it ran only a part of its suite.")
    return [*lines, _conclusion(found, quote)]
