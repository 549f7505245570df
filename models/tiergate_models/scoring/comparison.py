"""Two sets of verdicts, paired by item: what changed, and whether chance could explain a drop."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from tiergate_models.errors import Error
from tiergate_models.scoring.intervals import Estimate, mean_change, share_change
from tiergate_models.scoring.numbers import below
from tiergate_models.verdict import Verdict

PASS_RATE = "pass rate"
LEAST_PAIRS = 10
# The chance of a false alarm, shared out over all that is compared.
RISK = 0.025
# A drop of this size is worth a word even where chance could explain it.
NOTABLE_DROP = 0.05


def named_scores(verdict: Verdict) -> dict[str, float]:
    """The overall score and each dimension's, where there is one."""
    overall = {} if verdict.score is None else {"score": verdict.score}
    return overall | {f"{tier.name}.{name}": score for tier in verdict.tiers for name, score in tier.dimensions.items()}


class _Outcome(NamedTuple):
    outcome: str
    scores: dict[str, float]


class Side:
    """What a comparison needs of one run's verdicts."""

    def __init__(self, name: str, verdicts: Iterable[Verdict]) -> None:
        self.items: dict[str, _Outcome] = {}
        self.suites: set[str] = set()
        self.without_id = 0
        for verdict in verdicts:
            self.suites.add(f"{verdict.suite}@{verdict.suite_version}")
            if verdict.item_id is None:
                self.without_id += 1
                continue
            if verdict.item_id in self.items:
                raise Error(f'{name}: the item "{verdict.item_id}" has two verdicts, so it cannot be paired')
            self.items[verdict.item_id] = _Outcome(verdict.outcome, named_scores(verdict))

    def __len__(self) -> int:
        return len(self.items) + self.without_id


@dataclass(frozen=True)
class Change:
    name: str
    pairs: int
    before: float
    after: float
    change: Estimate
    regression: bool
    unsettled: bool
    """It has dropped notably, but the items are too few to tell that from chance."""


@dataclass(frozen=True)
class Comparison:
    pairs: int
    changes: list[Change]
    now_failing: list[str]
    now_passing: list[str]
    inconclusive: int
    only_before: int
    only_after: int
    too_few: bool
    suites_before: list[str]
    suites_after: list[str]

    @property
    def regressed(self) -> bool:
        return any(change.regression for change in self.changes)


def compare(before: Side, after: Side, min_drop: float = 0.0) -> Comparison:
    both = {name: (old, after.items[name]) for name, old in before.items.items() if name in after.items}
    paired = {name: pair for name, pair in both.items() if all(each.outcome != "inconclusive" for each in pair)}
    series: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    for old, new in paired.values():
        series[PASS_RATE].append((old.outcome == "pass", new.outcome == "pass"))
        for name, score in old.scores.items():
            if name in new.scores:
                series[name].append((score, new.scores[name]))
    failing, passing = (
        [name for name, (old, new) in paired.items() if old.outcome != new.outcome == now] for now in ("fail", "pass")
    )

    changes = []
    for name, pairs in series.items():
        if name == PASS_RATE:
            change = share_change(len(passing), len(failing), len(pairs), RISK / len(series))
        else:
            change = mean_change([new - old for old, new in pairs], RISK / len(series))
        means = fmean(old for old, _ in pairs), fmean(new for _, new in pairs)
        counts, sure = below(min_drop, -change.value), below(change.high, 0)
        unsettled = counts and not sure and not below(-change.value, NOTABLE_DROP)
        changes.append(Change(name, len(pairs), *means, change, counts and sure, unsettled))
    return Comparison(
        pairs=len(paired),
        changes=changes,
        now_failing=failing,
        now_passing=passing,
        inconclusive=len(both) - len(paired),
        only_before=len(before) - len(both),
        only_after=len(after) - len(both),
        too_few=len(paired) < max(LEAST_PAIRS, min(len(before), len(after)) / 2),
        suites_before=sorted(before.suites),
        suites_after=sorted(after.suites),
    )
