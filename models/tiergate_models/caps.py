"""The caps on spending that hold for a job. Each is counted in an account, which all workers share."""

from datetime import UTC, datetime
from typing import NamedTuple

from tiergate_models.errors import Error
from tiergate_models.scoring.numbers import below

RUN = "run "


class OverBudget(Error):
    """A cap allows no more. The job is inconclusive."""


class Cap(NamedTuple):
    account: str
    limit: float
    reason: str
    """For the verdict of a job that it stops."""

    def allows(self, spent: float, more: float) -> bool:
        return below(spent, self.limit) and not below(self.limit, spent + more)


def of_run(run_id: str, limit: float) -> Cap:
    return Cap(RUN + run_id, limit, f"the run's max cost of {limit:g} allows no more; `tiergate runs retry` lifts it")


def of_today(team: str, limit: float) -> Cap:
    reason = f'the daily budget of {limit:g} for "{team}" allows no more; it starts again at 00:00 UTC'
    return Cap(f"day {datetime.now(UTC):%Y-%m-%d} {team}", limit, reason)


def of_panel(job_id: str, position: int, budget: float, spent: float) -> Cap:
    """What a suite's `budget` leaves for the votes of one panel, after its tiers have `spent` this much."""
    return Cap(f"job {job_id} {position}", budget - spent, f"the suite's budget of {budget:g} allows no more")
