"""Samples of the scores of a suite's single jobs, period by period."""

from collections import defaultdict
from datetime import datetime, timedelta

from tiergate_models.scoring.comparison import Scores
from tiergate_store.db.database import Database
from tiergate_store.db.documents import BODY_IF_ROOM, read_back
from tiergate_store.stats.figures import COUNTED, of_suite

SAMPLE = 100


def samples_over_time(
    db: Database, scope: str | None, suite: str, since: datetime, step: timedelta
) -> dict[datetime, list[Scores]]:
    """By the start of each period. Job ids are random, so a period's first few are a random sample."""
    sql = f"""
        SELECT period, {BODY_IF_ROOM} AS body FROM (
            SELECT *, row_number() OVER (PARTITION BY period ORDER BY id) AS number FROM (
                SELECT id, date_bin(%(step)s, created_at, %(since)s) AS period FROM jobs j
                WHERE {of_suite(scope)} AND run_id IS NULL AND created_at >= %(since)s AND {COUNTED}
            ) dated
        ) drawn JOIN verdicts v ON v.job_id = id WHERE number <= {SAMPLE} WINDOW so_far AS (ORDER BY number, id)
    """
    found = defaultdict[datetime, list[Scores]](list)
    for period, body in db.run(sql, {"scope": scope, "suite": suite, "since": since, "step": step}):
        found[period] += [read_back(Scores, body)] if body else []
    return found
