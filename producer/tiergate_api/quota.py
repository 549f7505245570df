"""The limit on how many jobs one team may have open."""

import time
from dataclasses import dataclass
from typing import Literal

from fastapi import HTTPException

from tiergate_store.db.database import Database
from tiergate_store.jobs.submission import Submission, count_open, earlier_submission

RECOUNT_EVERY = 5.0


@dataclass
class _Count:
    jobs: int
    taken: float


class Quota:
    """Single jobs and runs' jobs are counted apart, so that a large run cannot shut a service out.

    Counting is a scan, so between counts each replica only adds what it has accepted itself.
    """

    def __init__(self, db: Database, limit: int) -> None:
        self._db, self._limit = db, limit
        self._counts: dict[tuple[str, str], _Count] = {}

    def admits(self, request: Submission, jobs: int, table: Literal["jobs", "runs"]) -> bool:
        """True if the jobs fit. Past the limit: False for a repeat of an accepted request, and otherwise a 429."""
        count = self._counts.get((request.owner, table))
        if count is None or count.jobs + jobs > self._limit or time.monotonic() - count.taken > RECOUNT_EVERY:
            count = _Count(count_open(self._db, request.owner, in_run=table == "runs"), time.monotonic())
            self._counts[request.owner, table] = count
        if count.jobs + jobs <= self._limit:
            count.jobs += jobs
            return True
        if earlier_submission(self._db, table, request):
            return False
        detail = f"this team has {count.jobs} jobs open; {jobs} more would pass TIERGATE_MAX_OPEN_JOBS ({self._limit})"
        raise HTTPException(429, detail, {"Retry-After": "5"})
