"""Collecting every judge's vote on labelled items, and laying them out for fitting."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tiergate_config.suites.load import resolve_suite
from tiergate_models.errors import Error
from tiergate_models.item.item import Item, holds
from tiergate_models.scoring.calibrated import source_of
from tiergate_models.scoring.numbers import below
from tiergate_models.scoring.panel import capped_scores, weigh
from tiergate_models.scoring.tiers import broken_floors
from tiergate_models.scoring.votes import all_votes
from tiergate_models.suite import Dimension, PanelTier, Suite
from tiergate_models.verdict import CheckResult, Verdict, Vote

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Samples:
    columns: list[tuple[str, str]]
    """The judge and the dimension of each column of `scores`."""
    senior: str | None
    scores: Floats
    """NaN where a judge gave no vote."""
    labels: Mask
    groups: NDArray[np.int64]
    stopped: Mask
    """An earlier tier failed the item, so no judge saw it."""
    overruled: Mask
    """A later tier fails the item, whatever the panel says."""
    floored: Mask | None = None
    """The panel's votes break a floor."""
    floored_by_senior: Mask | None = None
    labelled_by_senior: bool = False
    """The labels are the escalation judge's answers, and not people's."""
    pairwise: bool = False
    """Every vote is on a pair, whose two answers must be treated alike."""

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def quorate(self) -> Mask:
        """More than half of the panel voted."""
        first_columns = {judge: n for n, (judge, _) in enumerate(self.columns) if judge != self.senior}
        enough: Mask = (~np.isnan(self.scores[:, list(first_columns.values())])).sum(axis=1) * 2 > len(first_columns)
        return enough

    @property
    def of_rarer_label(self) -> int:
        """How many of the items that reached the judges have the rarer label."""
        return int(min(self.labels[~self.stopped].sum(), (~self.labels[~self.stopped]).sum()))

    def where(self, rows: Mask) -> "Samples":
        arrays = {name: value[rows] for name, value in vars(self).items() if isinstance(value, np.ndarray)}
        return replace(self, **arrays)  # type: ignore[arg-type]


def panel_of(suite: Suite) -> PanelTier:
    """The one panel, which must be what decides a job."""
    if len(panels := list(suite.panels.values())) != 1:
        raise Error(f"calibration needs a suite with one panel, and this has {len(panels)}")
    if not panels[0].required or suite.pass_threshold is not None:
        raise Error("a calibrated panel decides the job: make it required, and remove the suite's own pass_threshold")
    return panels[0]


def unconditional(suite: Suite, items: Sequence[Item]) -> tuple[Suite, list[str]]:
    """The suite without the panel's conditions that these items all meet, or all miss, and a note on each."""
    tiers, notes = list(suite.tiers), []
    for position, tier in suite.panels.items():
        for name, when in tier.conditions.items():
            met = sum(holds(item, when) for item in items)
            if 0 < met < len(items):
                raise Error(
                    f'"{name}" is judged only when `{when}` holds, as it does for {met} of {len(items)} items;'
                    " a panel is fitted on the same votes for every item, so calibrate each kind of item on its own"
                )
            plain = Dimension(weight=tier.weights[name], min=tier.floors.get(name))
            tier = tier.model_copy(update={"dimensions": tier.dimensions | {name: plain}})
            tier = tier if met else tier.with_dimensions(tier.weights.keys() - {name})
            notes.append(
                f"`{when}` holds for {'every' if met else 'no'} item, so the fitted suite"
                f' {"always" if met else "never"} judges "{name}"'
            )
        tiers[position] = tier
    return (resolve_suite(suite.model_copy(update={"tiers": tiers}).content()) if notes else suite), notes


def collecting(suite: Suite) -> Suite:
    """The suite changed so that every item reaches every judge, and asks each as the calibrated suite will."""
    tier = panel_of(suite)
    always = tier.escalation and tier.escalation.model_copy(update={"borderline": 1.0})  # Every score is this near.
    changes = {"calibration": None, "escalation": always, "pass_threshold": 0.5, "required": False, "weight": 1.0}
    return suite.replaced(
        name=f"{suite.name[:50]} calibration",
        tiers=[tier.model_copy(update=changes) if each is tier else each for each in suite.tiers],
        critique=suite.critique if always and always.judge.model else "never",  # Only such a judge reads critiques.
        pass_threshold=0,
        partial=True,
    )


@dataclass(frozen=True)
class Collected:
    samples: Samples
    votes: dict[str, list[Vote]]
    """Each judge's usable ones."""
    sources: dict[str, str]
    errors: dict[str, list[str]]
    """For each judge, why its own model gave no vote, each time that it did not."""


def _group(item: Item, group_by: str | None, number: int) -> str:
    if group_by is None:  # Exported labels repeat an item that was in several runs.
        return json.dumps([item.get("item_id", number), item.input, item.output], sort_keys=True)
    return json.dumps(value, sort_keys=True) if (value := item.get(group_by)) is not None else f"alone {number}"


def _breaks_a_floor(tier: PanelTier, votes: Sequence[Vote], checks: Sequence[CheckResult]) -> bool:
    panel = weigh(tier, votes, checks) if tier.floors else None
    return panel is not None and bool(broken_floors(tier, panel.dimensions))


def seniors_answer(suite: Suite, verdict: Verdict) -> bool | None:
    """Whether the item would pass with the escalation judge in the panel's place. None if it gave no vote."""
    if verdict.failed_at is not None:
        return False
    tier = panel_of(suite)
    result = verdict.tiers[suite.tiers.index(tier)]
    if result.escalation is None or result.escalation.vote.fallback:
        return None
    if (alone := weigh(tier, [result.escalation.vote], result.checks)) is None:
        return None
    return not (below(alone.score, tier.judges_pass_from) or broken_floors(tier, alone.dimensions))


def lay_out(
    suite: Suite, judged: Iterable[tuple[Item, Verdict]], group_by: str | None, *, labelled_by_senior: bool = False
) -> Collected:
    tier = panel_of(suite)
    position = suite.tiers.index(tier)
    columns = [(judge.name, name) for judge in tier.all_judges for name in tier.dimensions_of(judge)]
    votes: dict[str, list[Vote]] = {judge.name: [] for judge in tier.all_judges}
    errors: dict[str, list[str]] = {name: [] for name in votes}
    rows, labels, groups, fates = [], [], [], []
    for number, (item, verdict) in enumerate(judged):
        result = verdict.tiers[position]
        own = []
        for vote in all_votes(result.votes, result.escalation):
            if vote.error or vote.fallback:
                errors[vote.judge].append(vote.error or "its model failed, and its fallback's vote cannot be fitted")
            else:
                own.append(vote)
                votes[vote.judge].append(vote)
        scores = capped_scores(own, result.checks)
        rows.append([scores.get(judge, {}).get(name, np.nan) for judge, name in columns])
        labels.append(bool(seniors_answer(suite, verdict) if labelled_by_senior else item.label))
        groups.append(_group(item, group_by, number))
        failed, cast_by = verdict.failed_at is not None, (result.votes, all_votes([], result.escalation))
        floors = (_breaks_a_floor(tier, each, result.checks) for each in cast_by)
        fates.append([failed and not result.votes, failed, *floors])
    sources = {}
    for judge, cast in votes.items():
        if len(seen := Counter(map(source_of, cast))) > 1:
            raise Error(
                f'the votes of judge "{judge}" come from {len(seen)} versions of its model; see `tiergate doctor`'
            )
        if source := next(iter(seen), None):
            sources[judge] = source
    senior = tier.escalation.judge.name if tier.escalation else None
    numbered = np.unique(groups, return_inverse=True)[1]
    table, passes = np.array(rows, dtype=float), np.array(labels)
    stopped, overruled, floored, floored_by_senior = np.array(fates).reshape(-1, 4).T
    pairwise = {name for cast in votes.values() for vote in cast for name in vote.orders} == tier.dimensions.keys()
    fates_of = stopped, overruled, floored, floored_by_senior
    samples = Samples(columns, senior, table, passes, numbered, *fates_of, labelled_by_senior, pairwise)
    return Collected(samples, votes, sources, errors)
