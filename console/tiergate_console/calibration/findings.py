"""The figures of a calibration report, for the terminal and for the page alike."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from sklearn.metrics import cohen_kappa_score, roc_auc_score

from tiergate_console.calibration.promise import Fit, calls, decisions, labels_needed
from tiergate_console.calibration.regression import LEAST_OF_A_LABEL
from tiergate_console.calibration.samples import Collected, Samples
from tiergate_models.scoring.intervals import as_percent, share
from tiergate_models.suite import Judge, PanelTier

BINS = 5
FEW_ERRORS = 0.1
FEW_LABELS = 20
CURVE = (0.5, 0.6, 0.7, 0.8, 0.9, 0.95)


@dataclass(frozen=True)
class Table:
    title: str
    headings: list[str]
    rows: list[list[str]]
    points: list[tuple[float, float]] | None = None
    """For a chart of the second figure against the first."""
    axes: tuple[str, str] = ("", "")


def _standard(samples: Samples) -> str:
    """Whose answers the panel is held against."""
    return f'the judge "{samples.senior}"' if samples.labelled_by_senior else "people"


def _price(judge: Judge, collected: Collected) -> float:
    """Cached votes cost nothing now, but a new item's would."""
    paid = [vote.cost for vote in collected.votes[judge.name] if not vote.cached]
    return fmean(paid) if paid else judge.cost


def headline(fit: Fit) -> Table:
    made, labels = decisions(fit.panel, fit.senior, fit.test), fit.test.labels
    heard = ~np.isnan(made.chance)

    def row(name: str, passes: np.ndarray, rows: np.ndarray) -> list[str]:
        shares = [(~passes, ~labels), (~passes, labels), (passes == labels, rows)]
        return [
            name,
            str(rows.sum()),
            *(as_percent(share(int((hit & among & rows).sum()), int((among & rows).sum()))) for hit, among in shares),
        ]

    always = row("always pass", np.ones_like(labels), heard)
    if fit.test.labelled_by_senior:
        rows = [row("the panel alone", calls(fit.panel, fit.test).passes, heard), always]
    else:
        rows = [row("calibrated, best guess", made.passes, heard), always]
    if fit.certified:
        name = "the whole cascade" if fit.test.labelled_by_senior else "calibrated, without review"
        rows.insert(1, row(name, made.passes, made.decided))
    headings = ["", "items", "bad items caught", "good items rejected", "agreement"]
    return Table("On items that the weights were not fitted on, with 95% intervals", headings, rows)


def judges(tier: PanelTier, collected: Collected, fit: Fit) -> Table:
    samples, rows = collected.samples, []
    too_few = len(fit.fitted_on) < FEW_LABELS or fit.fitted_on.of_rarer_label < LEAST_OF_A_LABEL
    for judge in tier.judges if samples.labelled_by_senior else tier.all_judges:
        own = [n for n, (name, _) in enumerate(samples.columns) if name == judge.name]
        scores = np.average(
            samples.scores[:, own], axis=1, weights=[tier.weights[samples.columns[n][1]] + 1e-9 for n in own]
        )
        scores, labels = scores[~np.isnan(scores)], samples.labels[~np.isnan(scores)]
        passes = np.round(scores, 9) >= tier.judges_pass_from
        figures = ["n/a"] * 4
        if 0 < labels.sum() < len(labels):
            figures = [f"{roc_auc_score(labels, scores):.3f}", f"{(passes == labels).mean():.1%}"]
            figures += [f"{cohen_kappa_score(labels, passes):.2f}", f"{passes.mean() - labels.mean():+.1%}"]
        seconds = [vote.duration_ms / 1000 for vote in collected.votes[judge.name] if not vote.cached]
        weighed = any(level and judge.name in level.weights for level in (fit.panel, fit.senior))
        spent = [f"{_price(judge, collected):.3g}", f"{fmean(seconds):.2f}" if seconds else "cached"]
        errors = len(collected.errors[judge.name])
        unweighed = "too few labels to tell" if too_few else "adds nothing"
        unweighed = "too many errors to tell" if errors > FEW_ERRORS * (errors + len(labels)) else unweighed
        rows.append([judge.name, str(len(labels)), str(errors), *figures, *spent, "" if weighed else unweighed])
    title = (
        f"Each judge alone, passing from {tier.judges_pass_from:g}."
        f" Bias is its pass rate less that of {_standard(samples)}"
    )
    return Table(title, ["judge", "votes", "errors", "AUC", "agreement", "kappa", "bias", "cost", "seconds", ""], rows)


def failing_judges(collected: Collected) -> list[str]:
    return [
        f'The judge "{name}" gave no vote on {len(errors)} of {len(errors) + len(collected.votes[name])} items.'
        f" Most often: {Counter(errors).most_common(1)[0][0][:300]}"
        for name, errors in collected.errors.items()
        if errors
    ]


def reliability(fit: Fit) -> Table:
    chance, rows, points = decisions(fit.panel, fit.senior, fit.test).chance, [], []
    bins = np.where(fit.test.stopped, np.nan, np.minimum(np.floor(chance * BINS), BINS - 1))
    for n in range(BINS):
        if (inside := bins == n).any():
            points.append((float(chance[inside].mean()), float(fit.test.labels[inside].mean())))
            seen = share(int(fit.test.labels[inside].sum()), int(inside.sum()))
            rows.append([f"{points[-1][0]:.1%}", as_percent(seen), str(inside.sum())])
    axes = ("predicted chance of a pass", f"passed by {_standard(fit.test)}")
    return Table("Reliability", [*axes, "items"], rows, points, axes)


def trade_off(tier: PanelTier, collected: Collected, fit: Fit) -> Table:
    """As observed with one threshold for both levels. Only the fitted thresholds carry the promise."""
    panel_price = tier.cost + sum(_price(judge, collected) for judge in tier.judges)
    senior_price = _price(tier.escalation.judge, collected) if tier.escalation else 0
    settings = {
        f"{value:g}": [level and level.model_copy(update={"threshold": value}) for level in (fit.panel, fit.senior)]
        for value in CURVE
    }
    rows, points = [], []
    for name, (panel, senior) in (settings | ({"as fitted": [fit.panel, fit.senior]} if fit.certified else {})).items():
        assert panel is not None
        made = decisions(panel, senior, fit.test)
        if agreement := share(int((made.passes == fit.test.labels)[made.decided].sum()), int(made.decided.sum())):
            cost = panel_price * (~fit.test.stopped).mean() + senior_price * made.escalated.mean()
            decided = float((~made.escalated if fit.test.labelled_by_senior else made.decided).mean())
            rows.append([name, f"{decided:.1%}", as_percent(agreement), f"{made.escalated.mean():.1%}", f"{cost:.3g}"])
            points.append((decided, agreement.value))
    coverage = "decided by the panel" if fit.test.labelled_by_senior else "decided"
    headings = ["threshold", coverage, "agreement", "escalated", "cost per item"]
    return Table("Agreement against coverage and cost", headings, rows, sorted(points), (coverage, "agreement"))


def _promise(fit: Fit, target: float | None, sure: str) -> list[str]:
    made = decisions(fit.panel, fit.senior, fit.test)
    if fit.test.labelled_by_senior:
        return [
            f"Promised: {sure}, the cascade gives the answer of {_standard(fit.test)}"
            f" at least {target:.1%} of the time.",
            f"About {made.escalated.mean():.0%} of items are escalated to it.",
        ]
    return [
        f"Promised: {sure}, items that need no review agree with people at least {target:.1%} of the time.",
        f"About {made.decided.mean():.0%} of items need no review, and {made.escalated.mean():.0%} are escalated.",
    ]


def conclusion(fit: Fit, total: int, target: float | None, risk: float, *, grouped: bool) -> list[str]:
    sure = f"with probability {1 - risk:g}" + " (approximate, since items come in groups)" * grouped
    lines = _promise(fit, target, sure) if fit.certified else _shortfall(fit, total, target, sure)
    if fit.test.labelled_by_senior:
        lines.append(
            f"This is agreement with {_standard(fit.test)}, not with people."
            " Where that judge is wrong, so is the cascade."
        )
    return lines


def _shortfall(fit: Fit, total: int, target: float | None, sure: str) -> list[str]:
    by_senior = fit.test.labelled_by_senior
    instead, items = (
        ("escalates every item", "items") if by_senior else ("marks every item for review", "labelled items")
    )
    lines = [f"{target:.1%} cannot be promised, so the fitted suite {instead}."] if target else []
    if (rarer := fit.fitted_on.of_rarer_label) < LEAST_OF_A_LABEL:
        return [
            *lines,
            f"No judge was weighed: that takes {LEAST_OF_A_LABEL} good and {LEAST_OF_A_LABEL} bad items among those to"
            f" fit on, and the judges saw {rarer} of the rarer kind. Add more {items}.",
        ]
    beats = f"the {fit.baseline:.1%} of always giving the commoner label"
    if not fit.better_than_chance or fit.strongest is None:
        return [*lines, f"On these items, the judges are not shown to beat {beats}."]
    if fit.strongest.bound > fit.baseline:
        lines.append(
            f"The most that could be promised, {sure}, is about {np.floor(fit.strongest.bound * 1000) / 1000:.1%}."
        )
    else:
        lines.append(f"Nothing can be promised yet: the judges are not shown to beat {beats}.")
    seen = fit.strongest.agreement
    if target and (needed := labels_needed(fit, total, target, seen)):
        lines.append(f"It would take roughly {needed:,} {items}, not {total:,}.")
    elif target:
        least = labels_needed(fit, total, target, 1.0) or total
        lines.append(
            f"On their surest items these judges agree {seen:.1%} of the time, so more {items} may not be enough;"
            f" even without an error it would take roughly {least:,}."
        )
    return lines


def unheard(fit: Fit) -> int:
    return int(np.isnan(calls(fit.panel, fit.test).chance).sum())
