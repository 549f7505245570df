"""Two sets of verdicts, paired by item: what changed, and whether chance could explain a drop."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from pydantic import BaseModel

from tiergate_models.errors import Error
from tiergate_models.scoring.intervals import Estimate, mean_change, share_change
from tiergate_models.scoring.numbers import below
from tiergate_models.verdict import Outcome, Verdict

PASS_RATE = "pass rate"
LEAST_PAIRS = 10
# The chance of a false alarm, shared out over all that is compared.
RISK = 0.025
# A drop of this size is worth a word even where chance could explain it.
NOTABLE_DROP = 0.05


class _TierScores(BaseModel):
    name: str
    dimensions: dict[str, float] = {}


class Scores(BaseModel):
    """A verdict's scores alone, which are much quicker to read than all of it."""

    score: float | None = None
    tiers: list[_TierScores] = []


def named_scores(verdict: Verdict | Scores) -> dict[str, float]:
    """The overall score and each dimension's, where there is one."""
    overall = {} if verdict.score is None else {"score": verdict.score}
    return overall | {f"{tier.name}.{name}": score for tier in verdict.tiers for name, score in tier.dimensions.items()}


class _Repeats:
    """One item's verdicts. They are one draw, so each figure is their mean."""

    def __init__(self) -> None:
        self.seen: set[int | None] = set()
        self.reason = ""
        """Of a failure, or else of an inconclusive verdict."""
        self.scores: defaultdict[str, list[float]] = defaultdict(list)
        self.jobs: dict[Outcome, str | None] = {}
        """One for each outcome that it had."""

    def add(self, verdict: Verdict) -> None:
        self.seen.add(verdict.repeat)
        self.jobs.setdefault(verdict.outcome, verdict.job_id)
        if verdict.outcome == "fail" or (verdict.outcome == "inconclusive" and not self.reason):
            self.reason = (verdict.reason or "")[:500]
        if verdict.outcome != "inconclusive":
            for name, score in ({PASS_RATE: float(verdict.outcome == "pass")} | named_scores(verdict)).items():
                self.scores[name].append(score)

    @property
    def standing(self) -> int:
        """2 if it always passed, 1 if it is flaky, and 0 if it never passed."""
        return any(self.scores[PASS_RATE]) + all(self.scores[PASS_RATE])


class Side:
    """What a comparison needs of one run's verdicts."""

    def __init__(self, name: str, verdicts: Iterable[Verdict], unfinished: str | None = None) -> None:
        """`unfinished` says how far the run has come, if it lacks verdicts."""
        self.name, self.unfinished, self.partial = name, unfinished, False
        self.items: defaultdict[str, _Repeats] = defaultdict(_Repeats)
        self.suites: set[str] = set()
        self.without_id = 0
        for verdict in verdicts:
            self.suites.add(f"{verdict.suite}@{verdict.suite_version}")
            self.partial |= verdict.partial
            if verdict.item_id is None:
                self.without_id += (verdict.repeat or 1) == 1
                continue
            if verdict.repeat in self.items[verdict.item_id].seen:
                raise Error(f'{name}: the item "{verdict.item_id}" has two verdicts, so it cannot be paired')
            self.items[verdict.item_id].add(verdict)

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
    now_inconclusive: list[str]
    """Those that passed before."""
    inconclusive: int
    only_before: int
    only_after: int
    too_few: bool
    suites_before: list[str]
    suites_after: list[str]
    unfinished: dict[str, str]
    """How far each side has come that lacks verdicts, under `before` or `after`."""
    partial: bool
    """A side ran only a part of its suite."""

    @property
    def regressed(self) -> bool:
        return any(change.regression for change in self.changes)


def compare(before: Side, after: Side, min_drop: float = 0.0) -> Comparison:
    both = {name: (old, after.items[name]) for name, old in before.items.items() if name in after.items}
    paired = {name: (old, new) for name, (old, new) in both.items() if old.scores and new.scores}
    series: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    for old, new in paired.values():
        for name, scores in old.scores.items():
            if name in new.scores:
                series[name].append((fmean(scores), fmean(new.scores[name])))
    failing = [name for name, (old, new) in paired.items() if new.standing < old.standing]
    passing = [name for name, (old, new) in paired.items() if new.standing > old.standing]

    changes = []
    for name, pairs in series.items():
        if name == PASS_RATE and all(rate in (0, 1) for pair in pairs for rate in pair):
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
        now_inconclusive=[name for name, (old, new) in both.items() if old.scores and old.standing and not new.scores],
        inconclusive=len(both) - len(paired),
        only_before=len(before) - len(both),
        only_after=len(after) - len(both),
        too_few=len(paired) < max(LEAST_PAIRS, min(len(before), len(after)) / 2),
        suites_before=sorted(before.suites),
        suites_after=sorted(after.suites),
        unfinished={
            name: side.unfinished for name, side in {"before": before, "after": after}.items() if side.unfinished
        },
        partial=before.partial or after.partial,
    )
