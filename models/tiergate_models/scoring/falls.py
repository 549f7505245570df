"""Has a slice's pass rate really fallen? A test that stays valid however often it is looked at.

It bets on each job failing more often than the slice's jobs have so far. While nothing changes, any of them was as
likely to come last, so the bet is fair whatever the rate is (a conformal e-value). A little is staked anew on each
job, and all slices together stake at most 1 a month. By Ville's inequality, winnings of 1 / RISK are then that rare.
"""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

RISK = 0.05
MONTH = 30 * 86400
BETS = {2: 0.2, 4: 0.6, 12: 0.2}
"""How many times higher the odds of failing may have become, each with its share of the stake."""
EARLY_JOBS = 2000
# Older jobs fade, so that a fall is measured from the recent rate.
MOST_REMEMBERED = 10_000


class Fall(NamedTuple):
    before: float
    now: float
    jobs: int
    """Those since the fall most likely began."""


@dataclass
class Watch:
    jobs: float = 0
    failed: float = 0
    winnings: list[float] = field(default_factory=lambda: [0.0] * len(BETS))
    last_at: float = 0
    month_began: float = 0
    jobs_in_month: int = 0
    # The latest stretch that looks like a fall, by a CUSUM. It only words the alert.
    lead: float = 0
    recent: int = 0
    recent_failed: int = 0

    def _stake(self, at: float) -> float:
        """Half goes by the clock, and half by the count, so that a burst of jobs is watched as well as a trickle."""
        if at - self.month_began > MONTH:
            self.month_began, self.jobs_in_month = at, 0
        self.jobs_in_month += 1
        elapsed, self.last_at = min(max(at - self.last_at, 0), 86400) if self.jobs else 0, max(at, self.last_at)
        return (elapsed / MONTH + EARLY_JOBS / (EARLY_JOBS + self.jobs_in_month) ** 2) / 2

    def add(self, failed: bool, at: float, slices: int) -> Fall | None:
        """`at` is in seconds, and `slices` is how many share the risk. After a fall, the new rate is the usual one."""
        stake = self._stake(at) / slices
        self.jobs, self.failed = self.jobs + 1, self.failed + failed
        gains = [(odds if failed else 1) / (1 + (odds - 1) * self.failed / self.jobs) for odds in BETS]
        self.winnings = [
            (won + stake * share) * gain for won, share, gain in zip(self.winnings, BETS.values(), gains, strict=True)
        ]
        self.lead = max(self.lead + math.log(gains[0]), 0)
        self.recent, self.recent_failed = (self.recent + 1, self.recent_failed + failed) if self.lead else (0, 0)
        if sum(self.winnings) >= 1 / RISK and 0 < self.recent < self.jobs:
            before = 1 - max(self.failed - self.recent_failed, 0) / (self.jobs - self.recent)
            fall = Fall(round(before, 3), round(1 - self.recent_failed / self.recent, 3), self.recent)
            self.jobs, self.failed, self.winnings = self.recent, self.recent_failed, [0.0] * len(BETS)
            self.lead = self.recent = self.recent_failed = 0
            return fall
        if self.jobs >= MOST_REMEMBERED:
            self.jobs, self.failed = self.jobs / 2, self.failed / 2
        return None
