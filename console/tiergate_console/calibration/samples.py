"""Collecting every judge's vote on labelled items, and laying them out for fitting."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tiergate_config.suite_loading import resolve_suite
from tiergate_models.errors import Error
from tiergate_models.item import Item
from tiergate_models.scoring.calibrated import source_of
from tiergate_models.scoring.panel import capped_scores
from tiergate_models.scoring.votes import all_votes
from tiergate_models.suite import PanelTier, Suite
from tiergate_models.verdict import Verdict, Vote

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

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def quorate(self) -> Mask:
        """More than half of the panel voted."""
        first_columns = {judge: n for n, (judge, _) in enumerate(self.columns) if judge != self.senior}
        enough: Mask = (~np.isnan(self.scores[:, list(first_columns.values())])).sum(axis=1) * 2 > len(first_columns)
        return enough

    def where(self, rows: Mask) -> "Samples":
        arrays = {name: value[rows] for name, value in vars(self).items() if isinstance(value, np.ndarray)}
        return replace(self, **arrays)  # type: ignore[arg-type]


def panel_of(suite: Suite) -> PanelTier:
    """The one panel, which must be what decides a job."""
    if len(panels := list(suite.panels.values())) != 1:
        raise Error(f"calibration needs a suite with one panel, and this has {len(panels)}")
    if not panels[0].required or suite.pass_threshold is not None:
        raise Error("a calibrated panel decides the job: make it required, and remove the suite's own pass_threshold")
    if panels[0].conditions:
        raise Error("a panel with `when` conditions cannot be calibrated, since its items get different votes")
    return panels[0]


def collecting(suite: Suite) -> Suite:
    """The suite changed so that every item reaches every judge, and asks each as the calibrated suite will."""
    tier, document = panel_of(suite), suite.content()
    panel = next(each for each in document["tiers"] if each["name"] == tier.name)
    panel.pop("calibration", None)
    panel |= {"pass_threshold": 0.5, "required": False, "weight": 1}
    if tier.escalation:
        panel["escalation"]["borderline"] = 1  # Every score is nearer than this to 0.5.
    if not (tier.escalation and tier.escalation.judge.model):  # Only such a judge reads the critiques.
        document["critique"] = "never"
    return resolve_suite(document | {"name": f"{suite.name[:50]} calibration", "pass_threshold": 0, "partial": True})


@dataclass(frozen=True)
class Collected:
    samples: Samples
    votes: dict[str, list[Vote]]
    """Each judge's usable ones."""
    sources: dict[str, str]


def _group(item: Item, group_by: str | None, number: int) -> str:
    if group_by is None:  # Exported labels repeat an item that was in several runs.
        return json.dumps([item.get("item_id", number), item.input, item.output], sort_keys=True)
    return json.dumps(value, sort_keys=True) if (value := item.get(group_by)) is not None else f"alone {number}"


def lay_out(suite: Suite, judged: Iterable[tuple[Item, Verdict]], group_by: str | None) -> Collected:
    tier = panel_of(suite)
    position = suite.tiers.index(tier)
    columns = [(judge.name, name) for judge in tier.all_judges for name in tier.dimensions_of(judge)]
    votes: dict[str, list[Vote]] = {judge.name: [] for judge in tier.all_judges}
    rows, labels, groups, stopped, overruled = [], [], [], [], []
    for number, (item, verdict) in enumerate(judged):
        result = verdict.tiers[position]
        own = [vote for vote in all_votes(result.votes, result.escalation) if not vote.error and not vote.fallback]
        for vote in own:
            votes[vote.judge].append(vote)
        scores = capped_scores(own, result.checks)
        rows.append([scores.get(judge, {}).get(name, np.nan) for judge, name in columns])
        labels.append(bool(item.label))
        groups.append(_group(item, group_by, number))
        stopped.append(verdict.failed_at is not None and result.status == "skipped")
        overruled.append(verdict.failed_at is not None)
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
    samples = Samples(
        columns, senior, np.array(rows, dtype=float), np.array(labels), numbered, np.array(stopped), np.array(overruled)
    )
    return Collected(samples, votes, sources)
