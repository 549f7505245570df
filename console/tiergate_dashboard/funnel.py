"""Where a suite's jobs stop, and what each tier cost or saved. The sums are those of the verdicts."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from tiergate_store.db.database import Database
from tiergate_store.stats.figures import ResultTotal, result_totals
from tiergate_store.suites import suite_at


@dataclass
class TierTotal:
    statuses: Counter[str] = field(default_factory=Counter)
    cut_off: int = 0
    """Jobs that were due to come here from the tier before, and were stopped by a budget, a cancel or a deadline."""
    cost: float = 0.0
    avoided: float = 0.0
    """A job avoids the tiers that it never reaches. One that does not apply to its item was reached."""


@dataclass
class Funnel:
    outcomes: Counter[str] = field(default_factory=Counter)
    tiers: defaultdict[str, TierTotal] = field(default_factory=lambda: defaultdict(TierTotal))
    """By name, so that the suite's versions add up."""
    below_threshold: int = 0
    """Jobs that no tier stopped, and whose overall score was too low."""
    not_begun: int = 0


def funnel_of(db: Database, scope: str | None, name: str, source: str, since: datetime) -> Funnel:
    by_version: defaultdict[str, list[ResultTotal]] = defaultdict(list)
    for row in result_totals(db, scope, name, source, since):
        by_version[row.version].append(row)
    funnel = Funnel()
    for version, rows in by_version.items():
        outcomes = Counter({row.status: row.jobs for row in rows if row.position is None})
        funnel.outcomes += outcomes
        funnel.below_threshold += outcomes["fail"]
        funnel.not_begun += outcomes.total() - sum(row.jobs for row in rows if row.position == 0)
        cut_off = 0
        for position, tier in enumerate(suite_at(db, version).tiers):
            own, total = [row for row in rows if row.position == position], funnel.tiers[tier.name]
            statuses = Counter({row.status: row.jobs for row in own})
            total.statuses += statuses
            total.cut_off += cut_off
            cut_off = sum(row.undecided for row in own if not (tier.required and row.status == "error"))
            total.cost += sum(row.cost for row in own)
            total.avoided += (outcomes.total() - statuses.total()) * tier.cost
            funnel.below_threshold -= statuses["failed"] * tier.required
    return funnel
