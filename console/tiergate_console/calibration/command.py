"""`tiergate calibrate` from end to end: collect the votes, fit, report, and write the suite."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import yaml

from tiergate_config.suites.load import resolve_suite
from tiergate_config.yaml_file import FileError
from tiergate_console.calibration import findings
from tiergate_console.calibration.escalation_fit import follow_senior
from tiergate_console.calibration.promise import Fit, calibrate
from tiergate_console.calibration.samples import Collected, collecting, lay_out, panel_of, seniors_answer, unconditional
from tiergate_console.calibration.unseen import unseen
from tiergate_console.outputs import refuse_overwriting, write_whole
from tiergate_console.runs import submission
from tiergate_console.runs.inputs import Work
from tiergate_console.terminal import out, say, table
from tiergate_dashboard.rendering import render
from tiergate_models.errors import Error
from tiergate_models.item.item import Item, fields_of, unlabelled
from tiergate_models.item.tags import CHOSEN_BY, EXPORTED_FROM
from tiergate_models.scoring.calibrated import setup_hash
from tiergate_models.suite import Calibration, FittedOn, Suite
from tiergate_models.text.printing import plain
from tiergate_models.verdict import Verdict

LEAST_LABELS = 20

Warn = Callable[[str], None]


@dataclass(frozen=True)
class Goal:
    target: float | None
    risk: float
    group_by: str | None
    out: Path | None
    report: Path
    cache: bool
    against_escalation: bool = False


def _labelled(work: Work) -> list[Item]:
    items = [item for item in work.items if item.label is not None]
    counts = Counter(item.label for item in items)
    if len(items) < LEAST_LABELS or len(counts) < 2:
        raise FileError(
            f"{work.items.path}: calibration needs {LEAST_LABELS} labelled items at least, both good and bad;"
            f" this has {counts[1]} passed and {counts[0]} failed in `label`."
            " Without labels, --against escalation fits the panel to its escalation judge"
        )
    if len(items) < work.items.count:
        say(f"{work.items.count - len(items)} items have no label, and are left out")
    return items


def _unlabelled(work: Work) -> list[Item]:
    if panel_of(work.suite).escalation is None:
        raise Error(
            "--against escalation needs a panel with an `escalation` judge; add one, with `extend` for a built-in suite"
        )
    if work.items.count < LEAST_LABELS:
        raise FileError(
            f"{work.items.path}: calibration needs {LEAST_LABELS} items at least; this has {work.items.count}"
        )
    return [unlabelled(item) for item in work.items]


def _check_groups(work: Work, items: list[Item], group_by: str | None, warn: Warn) -> None:
    values = [json.dumps(value) for item in items if (value := item.get(group_by or "input")) is not None]
    if group_by and (not values or len(set(values)) + len(items) - len(values) < 4):
        raise FileError(f'{work.items.path}: --group-by "{group_by}" gives {len(set(values))} groups, which is too few')
    if not group_by and len(set(values)) < 0.9 * len(values):
        warn("warning: many items share an input, so they are not independent; pass --group-by input")


def _answered(suite: Suite, judged: list[tuple[Item, Verdict]], warn: Warn) -> list[tuple[Item, Verdict]]:
    """The items on which the escalation judge gave an answer, with their verdicts."""
    kept = [(item, verdict) for item, verdict in judged if seniors_answer(suite, verdict) is not None]
    if len(kept) < len(judged):
        tiers = (tier for _, verdict in judged for tier in verdict.tiers)
        why = next(
            (tier.escalation.vote.error for tier in tiers if tier.escalation and tier.escalation.vote.error), None
        )
        said = f"{len(judged) - len(kept)} of {len(judged)} items have no vote from the escalation judge"
        warn(f"{said}, and are left out{f': {why}' if why else ''}")
    return kept


def calibrated(suite: Suite, fit: Fit, collected: Collected, target: float, risk: float, fitted_on: FittedOn) -> Suite:
    document = suite.content()
    panel = next(tier for tier in document["tiers"] if tier["name"] == panel_of(suite).name)
    fitted = Calibration(
        target=target,
        risk=risk,
        fitted_on=fitted_on,
        sources=collected.sources,
        panel=fit.panel,
        escalated=fit.senior,
        escalation_passes_from=panel_of(suite).judges_pass_from if fit.test.labelled_by_senior else None,
    )
    panel |= {"pass_threshold": 0.5, "calibration": fitted.model_dump(exclude_defaults=True)}
    return resolve_suite(document)


def _suite_text(suite: Suite, work: Work, path: Path) -> str:
    document = suite.content("python")
    if work.file and work.file.source.path.resolve().parent == path.resolve().parent:
        # Beside the original, its relative paths still hold, and are fit to be shared.
        document |= {key: value for key, value in work.file.source.data.items() if key in ("plugins", "repo")}
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=120)


def _write(path: Path, text: str) -> None:
    try:
        write_whole(path, text)
    except OSError as error:
        raise Error(f"{path}: {error.strerror}") from None
    say(f"Wrote {path}")


def _refuse_a_biased_sample(work: Work, items: list[Item], target: float | None, warn: Warn) -> None:
    """A promise holds for items like those that it was tested on."""
    if chosen := sum(item.get(f"{EXPORTED_FROM}.{CHOSEN_BY}") is not None for item in items):
        said = f"{work.items.path}: {chosen} of its items were picked for review or by their verdicts, not at random"
        if target:
            raise FileError(f"{said}, so no promise would hold for new ones; use a random sample of your traffic")
        warn(f"warning: {said}, so these figures do not hold for new ones")


def calibrate_suite(work: Work, goal: Goal) -> int:
    """Returns the exit status: 3 if there is a target, and it cannot be promised."""
    by_senior, warnings = goal.against_escalation, list[str]()

    def warn(text: str) -> None:
        """The HTML report is what gets passed on, so it repeats them."""
        warnings.append(text)
        say(text, "yellow")

    panel_of(work.suite)
    items = _unlabelled(work) if by_senior else _labelled(work)
    refuse_overwriting({"--out": goal.out, "--report": goal.report}, work.files)
    _refuse_a_biased_sample(work, items, goal.target, warn)
    items = unseen(work, items, warn)
    if len(items) < LEAST_LABELS or (not by_senior and len({item.label for item in items}) < 2):
        say("Too few items are left, so nothing can be promised. Calibrate on items that are new to the judge.", "red")
        return 3
    _check_groups(work, items, goal.group_by, warn)
    suite, notes = unconditional(work.suite, items)
    for note in notes:
        warn(note)
    tier = panel_of(suite)
    run = submission.start(
        work.connection, collecting(suite), items, len(items), "calibration", file=work.file, cache=goal.cache
    )
    verdicts = list(submission.verdicts(work.connection, submission.follow(work.connection, run)))
    judged = list(zip(items, verdicts, strict=True))
    if by_senior and len(judged := _answered(suite, judged, warn)) < LEAST_LABELS:
        say(f"Fewer than {LEAST_LABELS} items are left, so there is nothing to fit", "red")
        return 3
    items = [item for item, _ in judged]
    collected = lay_out(suite, judged, goal.group_by, labelled_by_senior=by_senior)
    if not any(collected.votes.values()):
        say(f"No judge gave a vote, so there is nothing to fit: {verdicts[0].reason}", "red")
        return 3
    fit = (follow_senior if by_senior else calibrate)(collected.samples, goal.target, goal.risk)

    tables = [
        findings.headline(fit),
        findings.judges(tier, collected, fit),
        findings.reliability(fit),
        findings.trade_off(tier, collected, fit),
    ]
    bad = int((~collected.samples.labels).sum())
    parts = f"{len(items) - len(fit.test)} to fit and {len(fit.test)} to test"
    which = f"items, {bad} of them bad by the escalation judge" if by_senior else f"labelled items, {bad} of them bad"
    basis = f"{len(items)} {which}: {parts}."
    if unheard := findings.unheard(fit):
        basis += f" {unheard} of those lack a vote, and would {'be escalated' if by_senior else 'go to review'}."
    lines = findings.conclusion(fit, len(items), goal.target, goal.risk, grouped=goal.group_by is not None)
    lines += findings.failing_judges(collected)
    out.print(basis)
    for each in tables:
        rows = table(*each.headings)
        for row in each.rows:
            rows.add_row(*map(plain, row))
        out.print(f"\n{each.title}", style="bold")
        out.print(rows)
    out.print(plain("\n" + "\n".join(lines)), soft_wrap=True)
    said = {"basis": basis, "warnings": warnings, "lines": lines, "tables": tables}
    _write(goal.report, render("calibration.html", suite=suite, file=work.items.path.name, **said))

    if goal.out and goal.target:
        data = hashlib.sha256(json.dumps([fields_of(item) for item in items], sort_keys=True).encode()).hexdigest()[:16]
        fitted_on = FittedOn(
            file=work.items.path.name,
            items=len(items),
            data=f"sha256:{data}",
            group_by=goal.group_by,
            setup=setup_hash(suite, tier),
        )
        fitted = calibrated(suite, fit, collected, goal.target, goal.risk, fitted_on)
        _write(goal.out, _suite_text(fitted, work, goal.out))
    return 3 if goal.target and not fit.certified else 0
